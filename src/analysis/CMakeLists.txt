set(sources
    anonymizer.h anonymizer.cpp
    checker.h checker.cpp
    console.h console.cpp
    export.h export.cpp
    findings.h findings.cpp
    indexer.h indexer.cpp
    logsearch.h logsearch.cpp
    oddities.h oddities.cpp
    playback.h playback.cpp
    playbackscripts.h playbackscripts.cpp
    report.h report.cpp
    scriptreview.h scriptreview.cpp
    series.h series.cpp
    standins.h standins.cpp
    timeline.h timeline.cpp)

qt_add_library(hudscope_analysis STATIC ${sources})
target_link_libraries(hudscope_analysis PUBLIC hudscope_recording hudscope_scripting)
hudscope_target(hudscope_analysis)
