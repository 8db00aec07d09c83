"""Checks catalogues against a fresh one: check.py FRESH.ts CATALOGUE.ts..."""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

# Context, source text and disambiguating comment: what Qt looks a message up by.
Key = tuple[str, str, str]


def read_messages(path: str) -> dict[Key, ElementTree.Element]:
    try:
        contexts = ElementTree.parse(path).findall("context")
    except (OSError, ElementTree.ParseError) as error:
        sys.exit(f"{path}: {error}")
    return {
        (context.findtext("name", ""), each.findtext("source", ""), each.findtext("comment", "")):
            each
        for context in contexts
        for each in context.findall("message")
    }


def placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"%L?(?:\d{1,2}|n)", text))


def faults_of(message: ElementTree.Element) -> Iterator[str]:
    translation = message.find("translation")
    if translation is None or translation.get("type"):
        yield "not translated"
        return
    wanted = placeholders(message.findtext("source", ""))
    for form in translation.findall("numerusform") or [translation]:
        text = form.text or ""
        if not text.strip():
            yield "not translated"
        elif placeholders(text) != wanted:
            yield f"has the placeholders {placeholders(text)}, not {wanted}"


def faults_in(path: str, in_code: set[Key]) -> Iterator[tuple[Key, str]]:
    messages = read_messages(path)
    for key in sorted(in_code | messages.keys()):
        if key not in messages:
            yield key, "missing; run ./run translations"
        elif key not in in_code:
            yield key, "no longer in the code; run ./run translations"
        else:
            yield from ((key, fault) for fault in faults_of(messages[key]))


def main(arguments: list[str]) -> int:
    if len(arguments) < 2:
        sys.exit(__doc__)
    in_code = set(read_messages(arguments[0]))
    status = 0
    for path in arguments[1:]:
        for (context, source, _), fault in faults_in(path, in_code):
            print(f'{path}: {context}: "{source}": {fault}', file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
