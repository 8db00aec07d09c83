#pragma once

#include "basics.h"

namespace hud {

/// Something that a game or the user declared and the HUD does not draw.
struct Hidden
{
    enum Reason { NoUiEntry, Inhibited, NoSuchAttribute, ByProfile, Replaced };

    QString id;
    Reason reason = NoUiEntry;

    QString reasonText() const
    {
        switch (reason) {
        case NoUiEntry:
            return u"no UI entry"_s;
        case Inhibited:
            return u"inhibited"_s;
        case NoSuchAttribute:
            return u"no such attribute"_s;
        case ByProfile:
            return u"hidden by the profile"_s;
        case Replaced:
            break;
        }
        return u"replaced by a later bar"_s;
    }

    bool operator==(const Hidden &) const = default;
};

} // namespace hud
