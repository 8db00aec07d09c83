"""The table's rows, in groups. Each has a cell for each of HEADINGS."""

import statistics
from functools import partial

import dota
import feeds
import files
import live
import load
import served
from program import BUILD, RELEASE

HEADINGS = ["Figure", "Now", "First release", "Baseline", "Aim"]
BOTH = (BUILD, RELEASE)
FRAME = 1000 / 60


def rounds(runs, *measurements):
    """Runs the measurements in turn, so that a slow minute falls on all of them alike."""
    return list(zip(*([measure() for measure in measurements] for _ in range(runs))))


def median(column):
    return {name: statistics.median(run[name] for run in column) for name in column[0]}


def medians(runs, *measurements):
    return [median(column) for column in rounds(runs, *measurements)]


def with_both(measure, *arguments):
    return [partial(measure, build, *arguments) for build in BOTH]


def each_run(column, name):
    return ", ".join(f"{run[name]:.0f}" for run in column) + " ms"


def against(own, other, name, unit):
    return f"{own[name]:,.0f}{unit} ({own[name] / other[name]:.2f}x)"


def broadcast(runs):
    if not dota.capture():
        yield ["Dota 2 broadcast", "skipped: it needs HUDSCOPE_CAPTURES", "", "", ""]
        return
    posts = dota.posts(15)
    own, browser = medians(runs, partial(live.broadcast, live.native_overlay, posts),
                           partial(live.broadcast, live.chromium_overlay, posts))
    yield ["Dota 2 broadcast at 1080p: CPU", against(own, browser, "cpu", "%"), "",
           f"Chromium, {browser['cpu']:.0f}%", "0.25x"]
    yield ["Dota 2 broadcast at 1080p: memory", against(own, browser, "memory", " MB"), "",
           f"Chromium, {browser['memory']:.0f} MB", "0.17x"]


def overlay(runs):
    ticks = load.fight(10, 8)
    *both, browser = medians(runs, *with_both(live.overlay, live.native_overlay, ticks),
                             partial(live.overlay, BUILD, live.chromium_overlay, ticks))
    yield ["Overlay, usual load: CPU",
           *(f"{against(it, browser, 'cpu', '%')} at {it['frames']:.0f} fps" for it in both),
           f"Chromium, {browser['cpu']:.0f}% at {browser['frames']:.0f} fps", ""]
    yield ["Overlay, usual load: memory", *(against(it, browser, "memory", " MB") for it in both),
           f"Chromium, {browser['memory']:.0f} MB", ""]


def monitor(runs):
    columns = rounds(runs + 2, *with_both(live.monitor, load.fight(10, 14)))
    own, released = map(median, columns)
    yield ["Monitor, usual load: CPU",
           f"{against(own, released, 'cpu', '%')} at {own['frames']:.0f} fps",
           f"{released['cpu']:.0f}% at {released['frames']:.0f} fps", "the release", "0.5x"]
    yield ["Monitor, usual load: memory", against(own, released, "memory", " MB"),
           f"{released['memory']:.0f} MB", "the release", ""]
    yield ["Message to frame shown, 99th percentile of each run",
           *(each_run(it, "delay") for it in columns), f"a frame, {FRAME:.1f} ms",
           f"{2 * FRAME:.0f} ms"]
    yield ["The machine's longest standstill in those runs",
           *(each_run(it, "stall") for it in columns), "", ""]


def crowd(runs):
    columns = rounds(runs + 2, *with_both(live.monitor, load.fight(100, 8)))
    yield ["The window's answer with 100 characters, 99th percentile of each run",
           *(each_run(it, "answer") for it in columns), "", "50 ms"]
    yield ["Monitor with 100 characters",
           *(f"{it['cpu']:.0f}% CPU, {it['memory']:.0f} MB" for it in map(median, columns)), "", ""]


def flood(runs):
    count = 500_000
    updates = {
        "two attributes": lambda n: {"attributes": {"Health": n, "MaxHealth": 1000}},
        "one meter": lambda n: {"meters": [{"id": "m1", "res": "hp", "value": n / 1000}]},
    }
    commands = [*([build / "hudscope", "--port=0"] for build in BOTH), [BUILD / "bare_server"]]
    for name, update in updates.items():
        frames = b"".join(load.framed({"actor": f"a{i % 10}", **update(100 + i % 887)})
                          for i in range(count))
        floods = [partial(live.flood, it, frames, count) for it in commands]
        *both, bare = medians(runs + 2, *floods)
        yield [f"Small updates a second: {name}", *(against(it, bare, "rate", "") for it in both),
               f"bare server, {bare['rate']:,.0f}", "0.8x"]


def pages(runs):
    ticks = load.fight(10, 4)
    found = medians(runs, *with_both(served.watched, ticks, 20),
                    *with_both(served.watched, ticks, 2))
    yield ["Twenty pages watching: CPU",
           *(f"{against(many, few, 'cpu', '%')} at {many['scenes']:.0f} scenes a second"
             for many, few in zip(found[:2], found[2:])),
           "two pages, " + " and ".join(f"{it['cpu']:.0f}%" for it in found[2:]), "2x"]


def clock(runs):
    # The two differ by less than shorter or fewer runs vary.
    found = medians(runs + 2, *with_both(served.watched, load.fight(200, 7), 0),
                    *with_both(served.watched, load.fight(200, 7, repeats_time=False), 0))
    yield ["`t` in every message of 200 characters: CPU",
           *(against(every, once, "cpu", "%") for every, once in zip(found[:2], found[2:])),
           "once a tick, " + " and ".join(f"{it['cpu']:.0f}%" for it in found[2:]), "1.1x"]


def fairness(runs):
    both = medians(runs, *with_both(served.behind_a_large_frame))
    yield ["Another game's wait behind a 4 MiB frame of `{}`",
           *(f"{it['wait']:,.0f} ms" for it in both), "", "50 ms"]


def idle(runs):
    def cell(it):
        return f"{it['frames']:.0f} frames, {it['cpu']:.2f}% CPU"

    yield ["Idle", *map(cell, medians(runs, *with_both(live.idle, 3))), "", "no frames"]
    if dota.capture():
        (it,) = medians(runs, partial(live.idle_match, dota.posts(2), 3))
        yield ["Idle, with a paused Dota 2 match", cell(it), "", "", "no frames"]


def start(runs):
    commands = [*([build / "hudscope", "--port=0"] for build in BOTH), [BUILD / "bare_window"]]
    *both, bare = medians(2 * runs + 1, *(partial(live.start, it) for it in commands))
    yield ["Start to first frame", *(against(it, bare, "wait", " ms") for it in both),
           f"bare window, {bare['wait']:.0f} ms", "3x"]


def fed(runs):
    for figure, measure, aim in (
            ("Forza's feed, 60 datagrams a second", feeds.forza, "3%"),
            ("League of Legends' feed, 81 kB four times a second", feeds.league, "3%"),
            ("All feeds, waiting for their games", feeds.waiting, "0.2%")):
        (it,) = medians(runs, measure)
        yield [figure, f"{it['cpu']:.2f}% CPU", "", "", aim]


def recording(runs):
    with files.generated("recording", 1_000_000) as path:
        both = medians(runs, *with_both(files.measured, "recording", path))
    own = both[0]
    yield ["A million messages: first picture", *(f"{it['firstPictureMs']:.1f} ms" for it in both),
           "", ""]
    yield ["A million messages: indexing",
           *(f"{it['indexingSeconds']:.1f} s ({it['indexingSeconds'] / it['bareSeconds']:.1f}x)"
             for it in both), f"bare parse, {own['bareSeconds']:.1f} s", "1.5x"]
    both_threads = own["indexingProcessorSeconds"]
    yield ["A million messages: the processor time of that, on two threads",
           f"{both_threads:.1f} s ({both_threads / own['bareSeconds']:.1f}x)", "",
           "the bare parse", ""]
    yield ["A million messages: a seek once indexed, 99th percentile",
           *(f"{it['seekP99Ms']:.1f} ms" for it in both), "", "16 ms"]
    yield ["A million messages: Find once indexed",
           f"{own['findingSeconds']:.1f} s ({own['findingSeconds'] / own['bareSeconds']:.2f}x)", "",
           "the bare parse", "1x"]

    seconds = 5
    with files.recorded_fight(200, seconds) as path:
        both = medians(runs, *with_both(files.measured, "recording", path))
    yield ["Indexing 200 characters, as a share of the time that they play",
           *(f"{100 * it['indexingSeconds'] / seconds:.0f}%" for it in both), "", "under 100%"]


def wow(runs):
    with files.generated("wow", 30) as small, files.generated("wow", 300) as large:
        own, released = medians(runs, *with_both(files.measured, "wow", small))
        for step in ("reading", "playing", "indexing"):
            yield [f"World of Warcraft log: {step}", against(own, released, step, " MB/s"),
                   f"{released[step]:.0f} MB/s", "the release", "3x" if step == "indexing" else ""]
        found = medians(runs, *with_both(files.first_picture, large),
                        *with_both(files.first_picture, small))
    yield ["World of Warcraft log: first picture of 300 MB",
           *(against(big, little, "wait", " ms") for big, little in zip(found[:2], found[2:])),
           "30 MB, " + " and ".join(f"{it['wait']:.0f}" for it in found[2:]) + " ms", "1x"]


GROUPS = {it.__name__: it for it in (broadcast, overlay, monitor, crowd, flood, pages, clock,
                                     fairness, idle, start, fed, recording, wow)}
