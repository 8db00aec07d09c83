set(sources
    access.h access.cpp
    dialer.h dialer.cpp
    http.h http.cpp
    httpconnection.h httpconnection.cpp
    hub.h hub.cpp
    routes.h routes.cpp
    server.h server.cpp
    tokens.h tokens.cpp
    websockets.h websockets.cpp)

qt_add_library(hudscope_link STATIC ${sources})
target_link_libraries(hudscope_link PUBLIC hudscope_protocol hudscope_games Qt6::WebSockets PRIVATE Boost::headers)
hudscope_target(hudscope_link <QtNetwork>)
