#pragma once

#include "profiles.h"

// Profiles and themes to and from the files that people share. All throw FileError.

struct Imported
{
    QString name;
    bool isTheme = false;
};

/// Whether it is a look, or says that it is a profile or a theme.
bool isImportable(const QString &path);

/// Replaces nothing, never brings a script, and takes over no game until the user says so.
Imported importProfile(Profiles &profiles, const QString &path);

/// The active profile's known fields, with the colours of a theme of the user's own, and with no
/// token.
QByteArray exportedProfile(const Profiles &profiles);

/// Names the user's own pictures and fonts that such an export uses and cannot hold; empty for
/// none.
QString missingIconsNote(const Profiles &profiles);
