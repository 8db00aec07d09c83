set(sources
    demo.h demo.cpp
    dota.h dota.cpp
    dotaeffects.h dotaeffects.cpp
    dotanames.h dotanames.cpp
    gsi.h gsi.cpp)

qt_add_library(hudscope_games STATIC ${sources})
target_link_libraries(hudscope_games PUBLIC hudscope_hud hudscope_resources)
hudscope_target(hudscope_games <QtCore>)
