#pragma once

#include "games/catalog.h"

#include <QMap>
#include <QTemporaryDir>

/// An empty home folder, which is the user's from now on. Paths are relative to it.
class Home
{
public:
    Home();

    QString path(const QString &name) const;
    /// A name that ends in a slash makes a folder. In the text, ~ stands for the home folder.
    void make(const QString &name, QByteArray text = {}) const;
    QByteArray read(const QString &name) const;
    /// Everything in it but the config folder, with the content of each file.
    QMap<QString, QByteArray> contents() const;

private:
    QTemporaryDir m_folder;
};

hud::Game gameWithId(const QString &id);
