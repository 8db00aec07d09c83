"""Single runs of `hudscope serve`, which opens no window. Each returns its figures by name."""

import contextlib
import select
import struct
import threading
import time

import load
from program import ProcessorMeter, hudscope

WARM_UP_TICKS = load.TICKS_PER_SECOND


class Page(load.Game):
    """Takes each scene at once and asks for the next, as a browser that keeps up does."""

    def __init__(self, port, page):
        super().__init__(port, f"/watch?page={page}&size=390x750")
        self.unread = b""
        self.scenes = 0

    def read(self):
        self.unread += self.receive(1 << 20)
        while len(self.unread) >= 10:
            length, head = self.unread[1], 2
            if length == 126:
                (length,), head = struct.unpack_from(">H", self.unread, 2), 4
            elif length == 127:
                (length,), head = struct.unpack_from(">Q", self.unread, 2), 10
            if len(self.unread) < head + length:
                return
            if self.unread[0] & 0x80 and length > 500:  # Only a scene's last frame is so long.
                self.scenes += 1
                self.sendall(load.framed_text(b"next"))
            self.unread = self.unread[head + length:]


def watched(build, ticks, page_count):
    """Half of the pages are overlays, and half are phones."""
    with hudscope("serve", build=build) as program, contextlib.ExitStack() as sockets:
        port = program.port()
        game = sockets.enter_context(load.Game(port))
        pages = [sockets.enter_context(Page(port, ("overlay", "monitor")[n % 2]))
                 for n in range(page_count)]
        begin = time.monotonic()
        for index, tick in enumerate(ticks):
            if index == WARM_UP_TICKS:
                meter = ProcessorMeter(program)
            game.sendall(tick)
            due = begin + (index + 1) / load.TICKS_PER_SECOND
            while (left := due - time.monotonic()) > 0:
                for page in select.select(pages, [], [], left)[0]:
                    page.read()
        game.settle()
        seconds = time.monotonic() - begin
        return {"cpu": meter.percent(),
                "scenes": min((page.scenes / seconds for page in pages), default=0)}


def behind_a_large_frame(build):
    """The longest that a second game waits for the answer to a ping."""
    frame = load.framed_text(b"[" + b",".join([b"{}"] * ((4 << 20) // 3 - 1)) + b"]")
    with hudscope("serve", build=build) as program:
        port = program.port()
        with load.Game(port) as large, load.Game(port) as other:
            sender = threading.Thread(target=lambda: (large.sendall(frame), large.settle()))
            sender.start()
            longest = 0
            while sender.is_alive():
                asked = time.monotonic()
                other.settle()
                longest = max(longest, time.monotonic() - asked)
                time.sleep(0.002)
            return {"wait": 1000 * longest}
