# Each packager names it differently, and not all give it a pkg-config file.
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY NAMES qrcodegencpp nayuki-qr-code-generator REQUIRED)

set(sources
    access.h access.cpp
    addresses.h addresses.cpp
    assetroute.h assetroute.cpp
    backlog.h backlog.cpp
    controlroute.h controlroute.cpp
    dialer.h dialer.cpp
    forgottensource.h forgottensource.cpp
    http.h http.cpp
    httpconnection.h httpconnection.cpp
    inputs.h inputs.cpp
    keepalive.h keepalive.cpp
    livestate.h livestate.cpp
    livestatestream.h livestatestream.cpp
    pages.h pages.cpp
    pushqueue.h pushqueue.cpp
    routes.h routes.cpp
    server.h server.cpp
    systemnetwork.h systemnetwork.cpp
    textfragments.h textfragments.cpp
    tokens.h tokens.cpp
    watch.h watch.cpp
    webhook.h webhook.cpp
    websockets.h websockets.cpp
    feeds/feedinput.h feeds/feedinput.cpp
    feeds/feedworker.h feeds/feedworker.cpp
    feeds/filereaders.cpp
    feeds/jsoninput.h feeds/jsoninput.cpp
    feeds/pollreader.cpp
    feeds/reader.h feeds/reader.cpp
    feeds/socketreaders.cpp)

qt_add_library(hudscope_net STATIC ${sources})
target_link_libraries(hudscope_net
    PUBLIC hudscope_feeds hudscope_output hudscope_pictures Qt6::WebSockets
    PRIVATE Boost::headers ${QRCODEGEN_LIBRARY} "$<$<PLATFORM_ID:Windows>:iphlpapi;ws2_32>")
target_include_directories(hudscope_net SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
hudscope_target(hudscope_net <QtNetwork>)
