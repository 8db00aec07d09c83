"""`hudscope serve` following feeds, with made-up games. Each run returns its figures by name."""

import http.server
import json
import math
import socket
import ssl
import struct
import subprocess
import tempfile
import threading
import time
import urllib.request

from load import on_time
from program import ProcessorMeter, hudscope

SECONDS = 10
LEAGUE_REPLY_BYTES = 81_000


def require_source(port, name):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"http://127.0.0.1:{port}/state") as reply:
        sources = json.load(reply)["sources"]
    if [(it["id"], it["stale"]) for it in sources] != [(name, False)]:
        raise RuntimeError(f"the feed {name} showed nothing")


def free_port(kind):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def forza_datagram(frame):
    """Everything that is shown changes in every frame."""
    data = bytearray(331)
    wave = math.sin(frame / 7)
    struct.pack_into("<iIfff", data, 0, 1, 16 * frame, 8000, 800, 5000 + 2000 * wave)
    struct.pack_into("<f8x4f", data, 244, 40 + 20 * wave, *[180 + 40 * wave] * 4)
    struct.pack_into("<2f4x3f", data, 272, 10 * wave, 1 - frame / 5000, 80, 81, frame / 60)
    struct.pack_into("<HBBB", data, 300, 1, 3, frame % 256, 255 - frame % 256)
    struct.pack_into("<4f", data, 311, *[frame / 1000] * 4)
    return data


def forza():
    port = free_port(socket.SOCK_DGRAM)
    with hudscope("serve", f"--feed=forza={port}") as program, \
            socket.socket(type=socket.SOCK_DGRAM) as game:
        own_port = program.port()
        for frame in on_time(range(60 * (SECONDS + 1)), 60):
            if frame == 60:
                meter = ProcessorMeter(program)
            game.sendto(forza_datagram(frame), ("127.0.0.1", port))
        percent = meter.percent()
        require_source(own_port, "forza")
        return {"cpu": percent}


def league_reply(now):
    def player(n):
        items = [{"displayName": f"Item {i}", "itemID": 1000 + i, "count": 1, "slot": i,
                  "canUse": False, "consumable": False, "price": 900,
                  "rawDescription": f"GeneratedTip_Item_{i}_Description"} for i in range(7)]
        return {"riotId": f"Player {n}#TAG", "championName": f"Champion {n}", "level": 18,
                "team": ["ORDER", "CHAOS"][n % 2], "isDead": False, "items": items,
                "scores": {"kills": n, "deaths": n, "assists": n, "creepScore": 90,
                           "wardScore": now}}

    stats = {"currentHealth": 1000 + now % 500, "maxHealth": 2000, "resourceValue": now % 300,
             "resourceMax": 300, "resourceType": "MANA", "armor": 100, "attackDamage": 200}
    events = []
    reply = {"activePlayer": {"riotId": "Player 0#TAG", "championStats": stats, "currentGold": now},
             "allPlayers": [player(n) for n in range(16)], "events": {"Events": events},
             "gameData": {"gameTime": 1000 + now}}
    while len(text := json.dumps(reply)) < LEAGUE_REPLY_BYTES:
        events += [{"EventID": n, "EventName": "ChampionKill", "EventTime": n,
                    "KillerName": f"Player {n % 16}", "VictimName": f"Player {(n + 1) % 16}",
                    "Assisters": ["Player 2", "Player 3"]}
                   for n in range(len(events), len(events) + 20)]
    return text.encode()


def league():
    begin = time.monotonic()

    class Game(http.server.BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            body = league_reply(time.monotonic() - begin)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with tempfile.NamedTemporaryFile() as pem, \
            http.server.ThreadingHTTPServer(("127.0.0.1", 0), Game) as server:
        pem.write(subprocess.check_output(
            "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=game -keyout -".split(),
            stderr=subprocess.DEVNULL))
        pem.flush()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(pem.name)
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with hudscope("serve", f"--feed=league={server.server_port}") as program:
            port = program.port()
            percent = measured_after(2, program)
            require_source(port, "league")
        server.shutdown()
        return {"cpu": percent}


def measured_after(seconds, program):
    time.sleep(seconds)
    meter = ProcessorMeter(program)
    time.sleep(SECONDS)
    return meter.percent()


def waiting():
    with tempfile.TemporaryDirectory() as empty:
        places = {"elite": empty, "forza": free_port(socket.SOCK_DGRAM)}
        for name in ("league", "rocket-league", "war-thunder", "beat-saber"):
            places[name] = free_port(socket.SOCK_STREAM)
        with hudscope("serve", *(f"--feed={name}={it}" for name, it in places.items())) as program:
            program.port()
            return {"cpu": measured_after(5, program)}
