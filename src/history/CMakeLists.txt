set(sources
    anonymizer.h anonymizer.cpp
    checker.h checker.cpp
    console.h console.cpp
    conversions.h conversions.cpp
    export.h export.cpp
    filekinds.h filekinds.cpp
    findings.h findings.cpp
    indexer.h indexer.cpp
    inputfile.h inputfile.cpp
    journal.h journal.cpp
    logsearch.h logsearch.cpp
    oddities.h oddities.cpp
    pacer.h pacer.cpp
    plainfile.h plainfile.cpp
    playback.h playback.cpp
    playbackscripts.h playbackscripts.cpp
    reader.h reader.cpp
    recorder.h recorder.cpp
    report.h report.cpp
    rollinghistory.h rollinghistory.cpp
    scratchfolder.h scratchfolder.cpp
    scriptreview.h scriptreview.cpp
    segmentedlog.h segmentedlog.cpp
    series.h series.cpp
    timeline.h timeline.cpp
    worker.h worker.cpp)

qt_add_library(hudscope_history STATIC ${sources})
target_link_libraries(hudscope_history PUBLIC hudscope_scripting PRIVATE hudscope_games ZLIB::ZLIB)
hudscope_target(hudscope_history <QtCore>)
