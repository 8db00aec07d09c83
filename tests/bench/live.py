"""Single runs of the real program on a screen. Each returns its figures by name."""

import contextlib
import http.client
import os
import shutil
import tempfile
import time

import dota
import load
from program import BUILD, ProcessorMeter, Program, hudscope
from screen import Pinger, Screen, until

WARM_UP_TICKS = 2 * load.TICKS_PER_SECOND


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1) + 0.5)]


def play(screen, game, program, ticks, pings=False):
    """Sends the ticks on time, and watches them arrive on the screen."""
    game.sendall(ticks[0])
    probe = until("the first meter", lambda: screen.find(load.color_of(0)), pause=0.1)
    pinger = Pinger(screen) if pings else None
    begin = time.monotonic()
    sent = shown = pictures = stall = 0
    delays, row, meter, next_ping = [], None, None, begin
    while shown < len(ticks) - 1:
        now = time.monotonic()
        if now > begin + len(ticks) / load.TICKS_PER_SECOND + 30:
            raise RuntimeError("the last update never reached the screen")
        if sent < len(ticks) - 1 and now >= begin + (sent + 1) / load.TICKS_PER_SECOND:
            sent += 1
            game.sendall(ticks[sent])
            if sent == WARM_UP_TICKS:
                meter, pictures, measured_from = ProcessorMeter(program), 0, now
        # From when a tick was due, so that a sender who is held up does not hide the wait.
        for shown in range(shown + 1, load.tick_of(screen.color(probe)) + 1):
            if shown > WARM_UP_TICKS + 1:
                delays.append(1000 * (now - begin - shown / load.TICKS_PER_SECOND))
        before, row = row, screen.row(probe)
        pictures += row != before
        if pinger and meter:
            pinger.listen()
            if now >= next_ping:
                pinger.ask()
                next_ping = now + 0.047  # Out of step with the ticks.
        slept = time.monotonic()
        time.sleep(0.0005)
        stall = max(stall, time.monotonic() - slept)

    figures = {
        "frames": pictures / (time.monotonic() - measured_from),
        "cpu": meter.percent(),
        "memory": program.megabytes(),
        "delay": percentile(delays, 0.99),
        "stall": 1000 * stall,
    }
    game.settle()
    return {**figures, "answer": 1000 * percentile(pinger.waits, 0.99)} if pinger else figures


def monitor(build, ticks):
    with Screen() as screen, hudscope(build=build, environment=screen.environment) as program:
        with load.Game(program.port()) as game:
            return play(screen, game, program, ticks, pings=True)


def overlay_profile(width, height):
    """Chromium moves bars at 60 frames a second whatever the cap, so that is the cap for both."""
    return {"type": "profile", "format": 1,
            "overlay": {"frameCap": 60, "width": width, "height": height}}


@contextlib.contextmanager
def native_overlay(build, screen, size):
    """Gives the program that is measured, and the port to send to."""
    with hudscope("--overlay=capture", "--minimized", build=build, profile=overlay_profile(*size),
                  environment=screen.environment) as program:
        yield program, program.port()


@contextlib.contextmanager
def chromium_overlay(build, screen, size):
    """Chromium alone is measured, not the Hudscope that serves it."""
    with hudscope("serve", build=build, profile=overlay_profile(*size)) as server, \
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        port = server.port()
        command = [
            shutil.which("chromium"), f"--app=http://127.0.0.1:{port}/overlay",
            f"--user-data-dir={data}", "--window-size={},{}".format(*size), "--disable-gpu",
            "--no-first-run", "--disable-quic", "--disable-background-networking",
            "--disable-component-update", "--disable-sync", "--test-type",
            *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        with Program(command, screen.environment) as browser:
            time.sleep(5)  # What it does on starting is not what is compared.
            yield browser, port


def overlay(build, shown_by, ticks):
    with Screen() as screen, shown_by(build, screen, (1280, 720)) as (program, port), \
            load.Game(port) as game:
        return play(screen, game, program, ticks)


def broadcast(shown_by, posts):
    with Screen(size=(2000, 1160)) as screen, \
            shown_by(BUILD, screen, (1920, 1080)) as (program, port), \
            contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as game:
        for index, post in enumerate(load.on_time(posts, dota.POSTS_PER_SECOND)):
            if index == 3 * dota.POSTS_PER_SECOND:
                meter, first = ProcessorMeter(program), screen.pixels()
            dota.send(game, post)
        if screen.pixels() == first:
            raise RuntimeError("the match never reached the screen")
        return {"cpu": meter.percent(), "memory": program.megabytes()}


def idle(build, seconds):
    """The usual characters on the monitor and the overlay, with their game's clock stopped."""
    with Screen() as screen, \
            hudscope("--overlay=capture", build=build, environment=screen.environment) as program:
        with load.Game(program.port()) as game:
            game.sendall(load.fight(10, 1)[0] + load.framed({"rate": 0}))
            game.settle()
            until("the first meter", lambda: screen.find(load.color_of(0)), pause=0.1)
            return measure_stillness(screen, program, seconds)


def idle_match(posts, seconds):
    """A paused match on the monitor and the broadcast."""
    with Screen() as screen, \
            hudscope("--overlay=capture", environment=screen.environment) as program, \
            contextlib.closing(http.client.HTTPConnection("127.0.0.1", program.port())) as game:
        empty = screen.pixels()
        for post in load.on_time([*posts, dota.paused(posts[-1])], dota.POSTS_PER_SECOND):
            dota.send(game, post)
        if screen.pixels() == empty:
            raise RuntimeError("the match never reached the screen")
        return measure_stillness(screen, program, seconds)


def measure_stillness(screen, program, seconds):
    time.sleep(2)
    meter = ProcessorMeter(program)
    return {"frames": screen.count_drawings(seconds), "cpu": meter.percent()}


def start(command):
    # With no window manager, the first thing to change the black screen is a frame.
    with Screen(managed=False) as screen, Program(command, screen.environment) as program:
        until("a frame", lambda: screen.color((screen.height + 1) * screen.width // 2))
        return {"wait": 1000 * (time.monotonic() - program.started)}


def flood(command, frames, count):
    with Screen() as screen, Program(command, screen.environment) as program:
        with load.Game(program.port()) as game:
            time.sleep(1)  # The window has opened by then.
            began = time.monotonic()
            game.sendall(frames)
            game.settle()
            return {"rate": count / (time.monotonic() - began)}
