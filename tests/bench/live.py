"""Single runs of the real program on a screen. Each returns its figures by name."""

import os
import shutil
import statistics
import sys
import tempfile
import time

import load
from program import BUILD, ProcessorMeter, Program, hudscope
from screen import HEIGHT, WIDTH, Pinger, Screen, until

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

    if stall > 0.05:
        print(f"The machine stood still for {1000 * stall:.0f} ms in one run.", file=sys.stderr)
    quarter = len(delays) // 4
    figures = {
        "frames": pictures / (time.monotonic() - measured_from),
        "cpu": meter.percent(),
        "memory": program.megabytes(),
        "delay": percentile(delays, 0.99),
        "growth": statistics.median(delays[-quarter:]) - statistics.median(delays[:quarter]),
    }
    game.settle()
    return {**figures, "answer": 1000 * percentile(pinger.waits, 0.99)} if pinger else figures


def dashboard(renderer, ticks):
    with Screen() as screen, hudscope(environment={**screen.environment, **renderer}) as program:
        with load.Game(program.port()) as game:
            return play(screen, game, program, ticks, pings=True)


def overlay_options(animated):
    """Chromium moves bars at 60 frames a second whatever the cap, so that is the cap for both."""
    profile = {"type": "profile", "format": 1, "overlay": {"frameCap": 60}}
    return ([] if animated else ["--no-animations"]), profile


def overlay(renderer, ticks, animated):
    arguments, profile = overlay_options(animated)
    with Screen() as screen, hudscope(
            "--overlay=capture", "--minimized", *arguments, profile=profile,
            environment={**screen.environment, **renderer}) as program:
        with load.Game(program.port()) as game:
            return play(screen, game, program, ticks)


def overlay_in_chromium(ticks, animated):
    """Chromium alone is measured, not the Hudscope that serves it."""
    arguments, profile = overlay_options(animated)
    with Screen() as screen, hudscope("serve", *arguments, profile=profile) as server, \
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        port = server.port()
        command = [
            shutil.which("chromium"), f"--app=http://127.0.0.1:{port}/overlay",
            f"--user-data-dir={data}", "--window-size=1280,720", "--disable-gpu", "--no-first-run",
            "--disable-quic", "--disable-background-networking", "--disable-component-update",
            "--disable-sync", "--test-type", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        with Program(command, screen.environment) as browser, load.Game(port) as game:
            time.sleep(5)  # What it does on starting is not what is compared.
            return play(screen, game, browser, ticks)


def idle(renderer, seconds):
    """The usual characters on the monitor and the overlay, with their game's clock stopped."""
    with Screen() as screen, hudscope(
            "--overlay=capture", environment={**screen.environment, **renderer}) as program:
        with load.Game(program.port()) as game:
            game.sendall(load.fight(10, 1)[0] + load.framed({"rate": 0}))
            game.settle()
            until("the first meter", lambda: screen.find(load.color_of(0)), pause=0.1)
            time.sleep(2)
            meter = ProcessorMeter(program)
            return {"frames": screen.count_drawings(seconds), "cpu": meter.percent()}


def start(renderer):
    def milliseconds(command):
        # With no window manager, the first thing to change the black screen is a frame.
        with Screen(managed=False) as screen, \
                Program(command, {**screen.environment, **renderer}) as program:
            until("a frame", lambda: screen.color(HEIGHT // 2 * WIDTH + WIDTH // 2))
            return 1000 * (time.monotonic() - program.started)

    bare = milliseconds([BUILD / "bare_window"])
    own = milliseconds([BUILD / "hudscope", "--port=0"])
    return {"own": own, "bare": bare, "ratio": own / bare}


def flood(renderer, frames, count):
    def per_second(command):
        with Screen() as screen, Program(command, {**screen.environment, **renderer}) as program:
            with load.Game(program.port()) as game:
                time.sleep(1)  # The window has opened by then.
                began = time.monotonic()
                game.sendall(frames)
                game.settle()
                return count / (time.monotonic() - began)

    bare = per_second([BUILD / "bare_server"])
    own = per_second([BUILD / "hudscope", "--port=0"])
    return {"own": own, "bare": bare, "ratio": own / bare}
