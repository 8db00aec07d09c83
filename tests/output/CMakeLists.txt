hudscope_suite(output
    SOURCES
        props.h props.cpp
        airchoicetest.cpp
        airfeedtest.cpp
        alerttest.cpp
        channeltest.cpp
        documentfoldertest.cpp
        overridetest.cpp
        placementtest.cpp
        profilejsontest.cpp
        scenetest.cpp
        themetest.cpp
        viewertest.cpp
    LIBRARIES hudscope_output)
