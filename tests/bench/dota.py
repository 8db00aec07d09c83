"""A real match of Dota 2, as a spectator's game posts it."""

import json
import lzma
import os
from pathlib import Path

POSTS_PER_SECOND = 10
FROM_SECOND = 1080


def capture():
    """None without the captures, which are not the project's to ship."""
    folder = os.environ.get("HUDSCOPE_CAPTURES")
    return Path(folder, "dota2-spectator.jsonl.xz") if folder else None


def between(earlier, later, share):
    """The earlier value, with each of its numbers that far on the way to the later one."""
    if isinstance(earlier, dict) and isinstance(later, dict):
        return {key: between(it, later.get(key), share) for key, it in earlier.items()}
    if type(earlier) is int and type(later) is int:
        return round(earlier + share * (later - earlier))
    return earlier


def posts(seconds):
    """The capture keeps one post in six seconds, so those between them are filled in."""
    with lzma.open(capture()) as lines:
        kept = [json.loads(line) for line in lines]
    filled = []
    for index in range(seconds * POSTS_PER_SECOND):
        at = FROM_SECOND + index / POSTS_PER_SECOND
        earlier, later = next(it for it in zip(kept, kept[1:]) if it[1]["at"] > at)
        share = (at - earlier["at"]) / (later["at"] - earlier["at"])
        filled.append(json.dumps(between(earlier["body"], later["body"], share), indent="\t"))
    return filled


def paused(post):
    body = json.loads(post)
    body["map"]["paused"] = True
    return json.dumps(body)


def send(connection, post):
    connection.request("POST", "/gsi", post)
    if errors := json.load(connection.getresponse())["errors"]:
        raise RuntimeError(f"a post was refused: {errors}")
