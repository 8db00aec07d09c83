#pragma once

#include "http.h"
#include "stage/channel.h"

namespace hud {

/// Changes whenever the pages do.
QString pagesBuild();

/// The `profile`, `theme`, `source`, `actor` and `widgets` of a page's address.
ChannelOptions channelOptions(ChannelOptions::Page page, const QUrlQuery &query);

/// A page with its scripts and styles inline, since their own requests would carry no token.
HttpResponse pageResponse(Studio &studio, const ChannelOptions &options);

/// A file for OBS that waits for `address` and then shows it.
QByteArray loaderPage(const QString &address);

} // namespace hud
