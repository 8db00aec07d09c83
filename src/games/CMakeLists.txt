set(sources
    actordiffer.h actordiffer.cpp
    catalog.h catalog.cpp
    cs2.h cs2.cpp
    cs2effects.h cs2effects.cpp
    cs2teams.h cs2teams.cpp
    demo.h demo.cpp
    dota.h dota.cpp
    dotaeffects.h dotaeffects.cpp
    dotanames.h dotanames.cpp
    dotatime.h dotatime.cpp
    gameart.h gameart.cpp
    gamelog.h gamelog.cpp
    gsi.h gsi.cpp
    haven.h haven.cpp
    havenclients.h havenclients.cpp
    havenfolders.h havenfolders.cpp
    havensource.h havensource.cpp
    input.h input.cpp
    wow.h wow.cpp
    wowauras.h wowauras.cpp
    wowevents.h wowevents.cpp
    wowlayouts.h wowlayouts.cpp
    wowmessages.h wowmessages.cpp
    wowpowers.h wowpowers.cpp
    wowtime.h wowtime.cpp
    wowunits.h wowunits.cpp
    havenstore.h havenstore.cpp)

qt_add_library(hudscope_games STATIC ${sources})
target_link_libraries(hudscope_games PUBLIC hudscope_hud hudscope_resources PRIVATE hudscope_protocol Qt6::Sql)
hudscope_target(hudscope_games <QtCore>)
