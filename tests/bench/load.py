"""What the benchmark sends. It is framed in advance, so that sending takes next to nothing."""

import json
import math
import socket
import struct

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
    """A masked text frame. The mask is zero, which costs a server the same as any other."""
    text = json.dumps(message, separators=(",", ":")).encode()
    length = bytes([0x80 | len(text)]) if len(text) < 126 else struct.pack(">BH", 0xfe, len(text))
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


def fight(actors, seconds):
    """Each tick's frames: one for each actor. The followed one's is last, and so waits longest."""
    opening = framed(HELLO) + framed({"type": "roster", "actors": [
        f"hero{actor}" for actor in range(actors)]})
    ticks = [b"".join(framed(update(actor, tick)) for actor in reversed(range(actors)))
             for tick in range(seconds * TICKS_PER_SECOND)]
    return [opening + ticks[0], *ticks[1:]]


class Game(socket.socket):
    def __init__(self, port):
        super().__init__()
        self.settimeout(120)
        self.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connect(("127.0.0.1", port))
        self.sendall(b"GET /push HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                     b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                     b"Sec-WebSocket-Key: YmVuY2htYXJrIGNsaWVudA==\r\n\r\n")
        self.expect(b"\r\n\r\n")

    def expect(self, text):
        received = b""
        while text not in received:
            part = self.recv(4096)
            received += part
            if not part or b"error" in received:
                raise RuntimeError(f"the server closed the connection or refused: {received!r}")

    def settle(self):
        """Returns once everything sent is applied, and raises if any of it was refused."""
        self.sendall(framed(PING))
        self.expect(b"pong")
