set(sources
    conversions.h conversions.cpp
    diskqueue.h diskqueue.cpp
    filekinds.h filekinds.cpp
    gameclock.h gameclock.cpp
    inputfile.h inputfile.cpp
    journal.h journal.cpp
    linereader.h linereader.cpp
    pacer.h pacer.cpp
    plainfile.h plainfile.cpp
    reader.h reader.cpp
    recorder.h recorder.cpp
    rollinghistory.h rollinghistory.cpp
    scratchfolder.h scratchfolder.cpp
    segmentedlog.h segmentedlog.cpp
    translatedlog.h translatedlog.cpp
    worker.h worker.cpp
    workingfile.h workingfile.cpp)

qt_add_library(hudscope_recording STATIC ${sources})
target_link_libraries(hudscope_recording PUBLIC hudscope_protocol hudscope_games PRIVATE hudscope_feeds ZLIB::ZLIB)
hudscope_target(hudscope_recording)
