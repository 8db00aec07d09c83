set(sources
    capture.h capture.cpp
    feed.h feed.cpp
    feeddiffer.h feeddiffer.cpp
    feedfiles.h feedfiles.cpp
    feedplan.h feedplan.cpp
    feedscript.h feedscript.cpp
    feedtable.h feedtable.cpp
    feedwriter.h feedwriter.cpp
    jsonstream.h jsonstream.cpp
    luajson.h luajson.cpp
    origin.h origin.cpp
    turnedon.h turnedon.cpp)

qt_add_library(hudscope_feeds STATIC ${sources})
target_link_libraries(hudscope_feeds
    PUBLIC hudscope_scripting hudscope_games
    PRIVATE hudscope_lua hudscope_profiles hudscope_setup Qt6::Network)
hudscope_target(hudscope_feeds)
