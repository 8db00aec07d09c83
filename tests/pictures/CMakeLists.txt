set(sources
    archives.h archives.cpp
    compiledtest.cpp
    iconstest.cpp
    picturestoretest.cpp
    samplestest.cpp
    vpktest.cpp)

hudscope_suite(pictures SOURCES ${sources}
    LIBRARIES hudscope_pictures hudscope_items ZLIB::ZLIB ${SQUISH_LIBRARY} ${LZ4_LIBRARY})
