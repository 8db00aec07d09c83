set(sources
    actorfacts.h
    alertrule.h
    alerts.h alerts.cpp
    alerttriggers.h alerttriggers.cpp
    attributes.h attributes.cpp
    bars.h bars.cpp
    basics.h basics.cpp
    clock.h
    color.h color.cpp
    condition.h
    conditions.h conditions.cpp
    curve.h curve.cpp
    deaths.h deaths.cpp
    display.h display.cpp
    effect.h effect.cpp
    effectentries.h effectentries.cpp
    effectui.h effectui.cpp
    eventreading.h eventreading.cpp
    events.h events.cpp
    fileerror.h
    health.h health.cpp
    hidden.h
    layout.h layout.cpp
    locallayer.h locallayer.cpp
    look.h look.cpp
    match.h
    matchsetup.h matchsetup.cpp
    matchview.h matchview.cpp
    maximum.h
    meter.h meter.cpp
    namedvalues.h namedvalues.cpp
    namefinder.h namefinder.cpp
    overrides.h overrides.cpp
    owntimers.h owntimers.cpp
    perthread.h
    pet.h pet.cpp
    playernumbers.h playernumbers.cpp
    playerspast.h playerspast.cpp
    privacy.h privacy.cpp
    profile.h profile.cpp
    recap.h recap.cpp
    recentpast.h recentpast.cpp
    scriptlayer.h scriptlayer.cpp
    slot.h
    state.h state.cpp
    statestream.h
    text.h text.cpp
    timed.h timed.cpp
    timetext.h timetext.cpp
    trails.h trails.cpp
    privatefile.h privatefile.cpp
    userfiles.h userfiles.cpp
    valuefields.h valuefields.cpp
    values.h values.cpp
    view.h view.cpp
    viewupdater.h viewupdater.cpp
    weight.h weight.cpp
    widgetkinds.h widgetkinds.cpp)

qt_add_library(hudscope_hud STATIC ${sources})
target_link_libraries(hudscope_hud PUBLIC Qt6::Core)
hudscope_target(hudscope_hud <QtCore>)
hudscope_hot_path(hudscope_hud)

if(MINGW)
    target_sources(hudscope_hud PRIVATE mingwthreads.cpp)
    target_link_options(hudscope_hud INTERFACE LINKER:--require-defined=__wrap_exit,--wrap=exit)
endif()
