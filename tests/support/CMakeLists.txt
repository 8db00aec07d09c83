set(sources
    fulldisk.h
    scriptedstream.h scriptedstream.cpp
    testcase.h testcase.cpp)

qt_add_library(hudscope_testing OBJECT ${sources})
target_include_directories(hudscope_testing PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(hudscope_testing PUBLIC hudscope_desktop hudscope_protocol Qt6::Gui Qt6::Test)
hudscope_target(hudscope_testing <QTest>)
