set(sources
    access.h access.cpp
    addresses.h addresses.cpp
    backlog.h backlog.cpp
    dialer.h dialer.cpp
    http.h http.cpp
    httpconnection.h httpconnection.cpp
    hub.h hub.cpp
    hubfeed.h hubfeed.cpp
    lifeline.h lifeline.cpp
    pages.h pages.cpp
    routes.h routes.cpp
    server.h server.cpp
    tokens.h tokens.cpp
    watch.h watch.cpp
    websockets.h websockets.cpp)

qt_add_library(hudscope_link STATIC ${sources})
target_link_libraries(hudscope_link
    PUBLIC hudscope_stage Qt6::WebSockets
    PRIVATE Boost::headers PkgConfig::qrcodegen)
hudscope_target(hudscope_link <QtNetwork>)
