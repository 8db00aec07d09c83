set(sources
    home.h home.cpp
    folderstest.cpp
    havensourcetest.cpp
    installertest.cpp)

hudscope_suite(setup SOURCES ${sources} LIBRARIES hudscope_setup Qt6::Sql)
