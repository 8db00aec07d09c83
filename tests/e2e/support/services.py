"""Stands in for a desktop's services on the session bus, and prints each call as a JSON line.

The argument is the portal's settings, as JSON: {"GROUP KEY": value}.
"""
import itertools
import json
import sys

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

NOTIFICATIONS = "org.freedesktop.Notifications"
SCREEN_SAVER = "org.freedesktop.ScreenSaver"
PORTAL = "org.freedesktop.portal.Desktop"


def report(call, **details):
    print(json.dumps({"call": call, **details}), flush=True)


class Notifications(dbus.service.Object):
    ids = itertools.count(1)

    @dbus.service.method(NOTIFICATIONS, "susssasa{sv}i", "u", message_keyword="message")
    def Notify(self, app, replaces, icon, summary, body, actions, hints, timeout, message):
        number = next(self.ids)
        report("Notify", app=app, summary=summary, body=body, signature=message.get_signature(),
               id=number, urgency=int(hints.get("urgency", 1)))
        return number

    @dbus.service.method(NOTIFICATIONS, "u", "")
    def CloseNotification(self, number):
        report("CloseNotification", id=number)


class ScreenSaver(dbus.service.Object):
    cookies = itertools.count(41)

    @dbus.service.method(SCREEN_SAVER, "ss", "u")
    def Inhibit(self, app, reason):
        cookie = next(self.cookies)
        report("Inhibit", cookie=cookie)
        return cookie

    @dbus.service.method(SCREEN_SAVER, "u", "", message_keyword="message")
    def UnInhibit(self, cookie, message):
        report("UnInhibit", cookie=cookie, signature=message.get_signature())


class Portal(dbus.service.Object):
    @dbus.service.method("org.freedesktop.portal.Settings", "ss", "v")
    def Read(self, group, key):
        value = json.loads(sys.argv[1]).get(f"{group} {key}")
        report("Read", key=key)
        if value is None:
            raise dbus.DBusException(name="org.freedesktop.portal.Error.NotFound")
        # The real one wraps the value twice.
        return (dbus.Boolean if isinstance(value, bool) else dbus.UInt32)(value, variant_level=2)


bus = dbus.SessionBus(mainloop=DBusGMainLoop())
services = [
    Notifications(dbus.service.BusName(NOTIFICATIONS, bus), "/org/freedesktop/Notifications"),
    ScreenSaver(dbus.service.BusName(SCREEN_SAVER, bus), "/org/freedesktop/ScreenSaver"),
    Portal(dbus.service.BusName(PORTAL, bus), "/org/freedesktop/portal/desktop"),
]
report("ready")
GLib.MainLoop().run()
