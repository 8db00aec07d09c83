# Not every packager gives these a CMake or pkg-config file.
find_path(SQUISH_INCLUDE_DIR squish.h PATH_SUFFIXES squish REQUIRED)
find_library(SQUISH_LIBRARY squish REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4.h REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)

set(sources
    bytes.h
    compiled.h compiled.cpp
    displaynames.h displaynames.cpp
    gamearchive.h gamearchive.cpp
    imagefiles.h imagefiles.cpp
    picturesource.h picturesource.cpp
    picturestore.h picturestore.cpp
    picturewatcher.h picturewatcher.cpp
    vpk.h vpk.cpp)

qt_add_library(hudscope_pictures STATIC ${sources})
target_link_libraries(hudscope_pictures
    PUBLIC hudscope_profiles hudscope_setup Qt6::Gui
    PRIVATE Qt6::Svg ZLIB::ZLIB ${SQUISH_LIBRARY} ${LZ4_LIBRARY})
target_include_directories(hudscope_pictures SYSTEM PRIVATE ${SQUISH_INCLUDE_DIR} ${LZ4_INCLUDE_DIR})
hudscope_target(hudscope_pictures)
