"""What the benchmark sends. It is framed in advance, so that sending takes next to nothing."""

import json
import math
import socket
import struct
import time

TICKS_PER_SECOND = 30
BARS = ["Mana", "Rage", "Focus", "Shield"]
EFFECTS = ["Burning", "Poisoned", "Haste", "Shielded", "Stunned", "Blessed", "Cursed", "Hidden"]
PING = {"type": "ping"}
HELLO = {
    "type": "hello", "name": "Arena",
    "effectUi": [{"tag": f"Status.{name}", "kind": ("buff", "debuff")[i % 2]}
                 for i, name in enumerate(EFFECTS)],
    "bars": [{"attribute": name, "max": f"Max{name}", "color": "mana"} for name in BARS],
}


def framed(message):
    return framed_text(json.dumps(message, separators=(",", ":")).encode())


def framed_text(text):
    """A masked text frame. The mask is zero, which costs a server the same as any other."""
    if len(text) < 126:
        length = bytes([0x80 | len(text)])
    elif len(text) < 1 << 16:
        length = struct.pack(">BH", 0xfe, len(text))
    else:
        length = struct.pack(">BQ", 0xff, len(text))
    return b"\x81" + length + bytes(4) + text


def color_of(tick):
    """The followed character's first meter tells by its colour which tick is on the screen."""
    return 0xfb0000 | tick


def tick_of(color):
    return color & 0xffff if color >> 16 == 0xfb else -1


def update(actor, tick):
    now = tick / TICKS_PER_SECOND

    def fill(part):
        return round(0.7 + 0.28 * math.sin(3 * now + actor + part), 4)

    def effect(i):
        cycle, elapsed = divmod(now + 1.37 * actor + 2.11 * i, 8 + i)
        return {"tags": [f"Status.{EFFECTS[i]}"], "start": round(now - elapsed, 3),
                "duration": 9 + i, "stacks": 1 + int(cycle + i) % 3}

    meters = [{"res": res, "value": fill(i)} for i, res in enumerate(["hp", "stamina", "energy"])]
    if actor == 0:
        meters[0]["color"] = f"#{color_of(tick):06x}"
    attributes = {name: round(500 * fill(3 + i)) for i, name in enumerate(BARS)}
    return {"t": round(now, 4), "actor": f"hero{actor}", "name": f"Hero {actor}", "meters": meters,
            "attributes": {**attributes, **{f"Max{name}": 500 for name in BARS}},
            "effects": [effect(i) for i in range(len(EFFECTS))],
            "pet": {"name": f"Pet {actor}", "maxHealth": 200, "percent": fill(7)}}


def messages(actors, tick, repeats_time=True):
    """One for each actor. The followed one's is last, and so waits longest."""
    updates = [update(actor, tick) for actor in reversed(range(actors))]
    for later in [] if repeats_time else updates[1:]:
        del later["t"]
    opening = [HELLO, {"type": "roster", "actors": [f"hero{actor}" for actor in range(actors)]}]
    return updates if tick else opening + updates


def fight(actors, seconds, repeats_time=True):
    """Each tick's frames."""
    return [b"".join(map(framed, messages(actors, tick, repeats_time)))
            for tick in range(seconds * TICKS_PER_SECOND)]


def on_time(items, per_second):
    """Gives each item when it is due."""
    begin = time.monotonic()
    for index, item in enumerate(items):
        time.sleep(max(0, begin + index / per_second - time.monotonic()))
        yield item


class Game(socket.socket):
    def __init__(self, port, path="/push"):
        super().__init__()
        self.settimeout(120)
        self.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connect(("127.0.0.1", port))
        self.sendall(b"GET " + path.encode() + b" HTTP/1.1\r\n"
                     b"Host: 127.0.0.1\r\nUpgrade: websocket\r\n"
                     b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                     b"Sec-WebSocket-Key: YmVuY2htYXJrIGNsaWVudA==\r\n\r\n")
        head = b""
        while not head.endswith(b"\r\n\r\n"):  # By the byte, since frames may follow at once.
            head += self.receive(1)

    def receive(self, size):
        if part := self.recv(size):
            return part
        raise RuntimeError("the server closed the connection")

    def settle(self):
        """Returns once everything sent is applied, and raises if any of it was refused."""
        self.sendall(framed(PING))
        received = b""
        while b"pong" not in received:
            received += self.receive(4096)
            if b"error" in received:
                raise RuntimeError(f"the server refused a message: {received!r}")
