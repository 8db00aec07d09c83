hudscope_suite(output
    SOURCES
        airchoicetest.cpp
        alerttest.cpp
        charactertest.cpp
        containertest.cpp
        documentfoldertest.cpp
        layouteditstest.cpp
        matchscenetest.cpp
        onairstreamtest.cpp
        outputtest.cpp
        overridetest.cpp
        placementtest.cpp
        privacytest.cpp
        profilejsontest.cpp
        props.h props.cpp
        scenetest.cpp
        themetest.cpp
        viewupdatertest.cpp
    LIBRARIES hudscope_output)
