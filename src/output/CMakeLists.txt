set(sources
    airchoice.h airchoice.cpp
    airfeed.h airfeed.cpp
    channel.h channel.cpp
    copiedfeed.h copiedfeed.cpp
    panel.h panel.cpp
    scene.h scene.cpp
    scenejson.h scenejson.cpp
    studio.h studio.cpp
    wholeview.h wholeview.cpp)

qt_add_library(hudscope_output STATIC ${sources})
target_link_libraries(hudscope_output PUBLIC hudscope_profiles hudscope_games)
hudscope_target(hudscope_output <QtCore>)
