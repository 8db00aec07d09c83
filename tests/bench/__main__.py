"""Measures Hudscope beside its baselines, and prints the table of docs/performance.md."""

import argparse

from rows import GROUPS, HEADINGS

parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of: {', '.join(GROUPS)}")
parser.add_argument("--runs", type=int, default=3, help="how many runs a median is taken of")
options = parser.parse_args()
if unknown := [name for name in options.groups if name not in GROUPS]:
    parser.error(f"there is no group {unknown[0]}")
if options.runs < 1:
    parser.error("--runs must be at least 1")

print("|", " | ".join(HEADINGS), "|")
print("|---" * len(HEADINGS) + "|")
for name in options.groups or GROUPS:
    for row in GROUPS[name](options.runs):
        print("|", " | ".join(row), "|", flush=True)
