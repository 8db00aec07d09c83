set(sources
    alertjson.h alertjson.cpp
    display.h display.cpp
    document.h document.cpp
    documentfolder.h documentfolder.cpp
    iconfiles.h iconfiles.cpp
    layoutedits.h layoutedits.cpp
    layoutjson.h layoutjson.cpp
    library.h library.cpp
    migration.h migration.cpp
    names.h names.cpp
    picturelist.h
    placement.h placement.cpp
    profilejson.h profilejson.cpp
    sounds.h sounds.cpp
    standins.h standins.cpp
    theme.h theme.cpp)

qt_add_library(hudscope_profiles STATIC ${sources})
target_link_libraries(hudscope_profiles PUBLIC hudscope_protocol hudscope_resources)
hudscope_target(hudscope_profiles)
