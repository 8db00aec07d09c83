set(sources
    gamefiles.h gamefiles.cpp
    gamefolders.h gamefolders.cpp
    installer.h installer.cpp
    keyvalues.h keyvalues.cpp
    ledger.h ledger.cpp
    steam.h steam.cpp)

qt_add_library(hudscope_setup STATIC ${sources})
target_link_libraries(hudscope_setup PUBLIC hudscope_games PRIVATE hudscope_protocol)
hudscope_target(hudscope_setup)
