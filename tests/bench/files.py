"""Single runs on big files. Each returns its figures by name."""

import contextlib
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import load
from program import BUILD


@contextlib.contextmanager
def scratch_file():
    """In the cache folder, since the temporary one may be in memory."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    cache.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="hudscope-bench-", dir=cache) as folder:
        yield Path(folder, "file")


@contextlib.contextmanager
def generated(kind, size):
    with scratch_file() as path:
        subprocess.run([BUILD / "hudscope_bench", kind, path, str(size)], check=True)
        yield path


@contextlib.contextmanager
def recorded_fight(actors, seconds):
    with scratch_file() as path:
        with path.open("w") as file:
            for tick in range(seconds * load.TICKS_PER_SECOND):
                for message in load.messages(actors, tick):
                    print(json.dumps({"at": tick / load.TICKS_PER_SECOND, **message},
                                     separators=(",", ":")), file=file)
        yield path


def measured(build, kind, path):
    return json.loads(subprocess.check_output([build / "hudscope_bench", kind, path]))


def first_picture(build, path):
    with scratch_file() as picture:
        own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(picture.parent))
        began = time.monotonic()
        subprocess.run([build / "hudscope", "render", path, "--at=1", "-o", f"{picture}.png"],
                       check=True, env={**os.environ, **own})
        return {"wait": 1000 * (time.monotonic() - began)}
