"""A program under measurement, with a home of its own."""

import ctypes
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

BUILD = Path(os.environ.get("HUDSCOPE_BUILD", Path(__file__).parents[2] / "build"))
RELEASE = BUILD / "release" / "build"

SOFTWARE = {"QT_QUICK_BACKEND": "software"}
LLVMPIPE = {"QSG_RHI_BACKEND": "opengl", "LIBGL_ALWAYS_SOFTWARE": "1"}


class Program:
    renderer = SOFTWARE

    def __init__(self, command, environment=None, profile=None):
        self.home = tempfile.TemporaryDirectory(prefix="hudscope-bench-")
        if profile:
            folder = Path(self.home.name, "hudscope", "profiles")
            folder.mkdir(parents=True)
            (folder / "Default.json").write_text(json.dumps(profile))
        # The cache folder stays the user's: caches of fonts and shaders are warm in real use too.
        inherited = {name: value for name, value in os.environ.items()
                     if not name.startswith(("QT_", "QSG_", "WAYLAND_"))}
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            env={**inherited, "XDG_CONFIG_HOME": self.home.name, "XDG_DATA_HOME": self.home.name,
                 "DBUS_SESSION_BUS_ADDRESS": "disabled:", **self.renderer,
                 **(environment or {})})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.home.cleanup()

    def port(self):
        line = self.process.stdout.readline()
        if not line.startswith(b"listening on"):
            raise RuntimeError(f"{self.process.args[0]} did not start")
        return int(line.rsplit(b":", 1)[1])

    def family(self):
        """Its process id, and those of all its descendants."""
        parents = {}
        for stat in Path("/proc").glob("[0-9]*/stat"):
            try:
                parents[int(stat.parent.name)] = int(stat.read_text().rsplit(")", 1)[1].split()[1])
            except OSError:
                pass  # It has ended meanwhile.
        family = [self.process.pid]
        for member in family:
            family += [pid for pid, parent in parents.items() if parent == member]
        return family

    def processor_seconds(self):
        """By process id. The clock counts nanoseconds, where /proc counts hundredths."""
        seconds = {}
        for pid in self.family():
            clock = ctypes.c_int()
            if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) == 0:
                seconds[pid] = time.clock_gettime(clock.value)
        return seconds

    def megabytes(self):
        """The proportional set size of the whole family."""
        lines = [line.split() for pid in self.family()
                 for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()]
        return sum(int(line[1]) for line in lines if line[0] == "Pss:") * 1024 / 1e6


class ProcessorMeter:
    """The share of one core that a program takes from now on."""

    def __init__(self, program):
        self.program = program
        self.before = program.processor_seconds()
        self.since = time.monotonic()

    def percent(self):
        elapsed = time.monotonic() - self.since
        used = sum(seconds - self.before.get(pid, 0)
                   for pid, seconds in self.program.processor_seconds().items())
        return 100 * used / elapsed


def hudscope(*arguments, build=BUILD, **options):
    return Program([build / "hudscope", *arguments, "--port=0"], **options)
