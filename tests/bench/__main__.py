"""Measures Hudscope beside its first release and its baselines, for docs/performance.md."""

import argparse

from program import LLVMPIPE, Program
from rows import GROUPS, HEADINGS

parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of: {', '.join(GROUPS)}")
parser.add_argument("--runs", type=int, default=3, help="how many runs a median is taken of")
parser.add_argument("--opengl", action="store_true",
                    help="draw with OpenGL on llvmpipe rather than with the software renderer")
options = parser.parse_args()
if unknown := [name for name in options.groups if name not in GROUPS]:
    parser.error(f"there is no group {unknown[0]}")
if options.runs < 1:
    parser.error("--runs must be at least 1")
if options.opengl:
    Program.renderer = LLVMPIPE

print("|", " | ".join(HEADINGS), "|")
print("|---" * len(HEADINGS) + "|")
for name in options.groups or GROUPS:
    for row in GROUPS[name](options.runs):
        print("|", " | ".join(row), "|", flush=True)
