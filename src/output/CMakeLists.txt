set(sources
    airchoice.h airchoice.cpp
    copiedstream.h copiedstream.cpp
    onairstream.h onairstream.cpp
    output.h output.cpp
    outputs.h outputs.cpp
    pagescenes.h pagescenes.cpp
    scenejson.h scenejson.cpp
    wholeview.h wholeview.cpp)

qt_add_library(hudscope_output STATIC ${sources})
target_link_libraries(hudscope_output PUBLIC hudscope_widgets hudscope_games)
hudscope_target(hudscope_output)
