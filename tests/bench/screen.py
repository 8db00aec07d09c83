"""An X server of the benchmark's own, watched from outside as a user would."""

import mmap
import os
import struct
import subprocess
import tempfile
import time

from Xlib import X, display
from Xlib.ext import damage
from Xlib.protocol import event

PATIENCE = 30


def until(what, condition, pause=0.001):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise RuntimeError(f"waited in vain for {what}")
        time.sleep(pause)
    return result


class Screen:
    """Its pixels are read straight from Xvfb's frame buffer, which costs the server nothing."""

    def __init__(self, managed=True, size=(1400, 800)):
        self.width, self.height = size
        # In memory, since a frame buffer on a disk stalls whenever it is written back.
        self.folder = tempfile.TemporaryDirectory(prefix="hudscope-bench-", dir="/dev/shm")
        reader, writer = os.pipe()
        self.servers = [subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{self.width}x{self.height}x24",
             "-br", "-nocursor", "-nolisten", "tcp", "-fbdir", self.folder.name],
            pass_fds=[writer], stderr=subprocess.DEVNULL)]
        os.close(writer)
        with os.fdopen(reader) as announcement:
            self.environment = {"DISPLAY": ":" + announcement.readline().strip()}
        with open(f"{self.folder.name}/Xvfb_screen0", "rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">25I", self.memory)  # The XWD format's.
        self.first_pixel = header[0] + 12 * header[19]
        self.x = display.Display(self.environment["DISPLAY"])
        self.root = self.x.screen().root
        if managed:
            self.servers.append(subprocess.Popen(
                ["openbox"], env={**os.environ, **self.environment},
                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
            until("the window manager", lambda: self.root_property("_NET_SUPPORTING_WM_CHECK"))
        self.root.change_attributes(event_mask=X.StructureNotifyMask)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.x.close()
        for server in reversed(self.servers):
            server.terminate()
            server.wait()
        self.folder.cleanup()

    def root_property(self, name):
        found = self.root.get_full_property(self.x.get_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []

    def color(self, pixel):
        """As 0xRRGGBB. Pixels are counted row by row."""
        return struct.unpack_from("<I", self.memory, self.first_pixel + 4 * pixel)[0] & 0xffffff

    def row(self, pixel):
        start = self.first_pixel + 4 * (pixel - pixel % self.width)
        return self.memory[start:start + 4 * self.width]

    def pixels(self):
        return self.memory[self.first_pixel:]

    def find(self, color, length=40):
        """A pixel near the left end of a stripe of that colour, or None."""
        for alpha in (0xff000000, 0):
            at = self.memory.find(struct.pack("<I", alpha | color) * length, self.first_pixel)
            if at >= 0:
                return (at - self.first_pixel) // 4 + length // 2
        return None

    def events(self):
        return [self.x.next_event() for _ in range(self.x.pending_events())]

    def count_drawings(self, seconds):
        """How often anything is drawn, even if it is the same picture again."""
        self.x.damage_query_version()
        watch = self.root.damage_create(damage.DamageReportRawRectangles)
        self.x.sync()
        self.events()  # A new watch reports the whole screen once.
        time.sleep(seconds)
        self.x.damage_destroy(watch)
        self.x.sync()
        return sum(it.type == self.x.extension_event.DamageNotify for it in self.events())


class Pinger:
    """Asks the only window whether it is alive, as window managers do. Its GUI thread answers."""

    def __init__(self, screen):
        self.screen = screen
        (window,) = screen.root_property("_NET_CLIENT_LIST")
        self.window = screen.x.create_resource_object("window", window)
        self.ping = screen.x.get_atom("_NET_WM_PING")
        self.asked = None
        self.waits = []

    def ask(self):
        if self.asked is None:
            self.window.send_event(event.ClientMessage(
                window=self.window, client_type=self.screen.x.get_atom("WM_PROTOCOLS"),
                data=(32, [self.ping, X.CurrentTime, self.window.id, 0, 0])))
            self.screen.x.flush()
            self.asked = time.monotonic()

    def listen(self):
        if self.asked is not None and any(
                it.type == X.ClientMessage and it.data[1][0] == self.ping
                for it in self.screen.events()):
            self.waits.append(time.monotonic() - self.asked)
            self.asked = None
