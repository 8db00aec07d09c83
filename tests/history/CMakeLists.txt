hudscope_suite(history
    SOURCES
        journals.h journals.cpp
        randomgame.h randomgame.cpp
        anonymizertest.cpp
        checkertest.cpp
        consoletest.cpp
        exporttest.cpp
        logsearchtest.cpp
        playbacktest.cpp
        readertest.cpp
        recordertest.cpp
        replaypropertytest.cpp
        replayscriptstest.cpp
        reporttest.cpp
        rollinghistorytest.cpp
        seriestest.cpp
    LIBRARIES hudscope_history hudscope_link)
