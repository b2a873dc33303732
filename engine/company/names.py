"""People's names and lines, made fit to stand in a message."""

import unicodedata
from collections.abc import Sequence

from engine.company.text import characters, looks_of, shortened

MAX_NAME_CHARS = 14
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\u034f\u17b4\u17b5"
# A name must not pass for a card or a club player.
_RESERVED = frozenset("♣♦♥♠🤖")
_MAX_MARKS = 2


def tidy(text: str) -> str:
    """One line, with no invisible characters and no towers of accents."""
    kept: list[str] = []
    marks = 0
    text = unicodedata.normalize("NFC", text)
    for place, char in enumerate(text):
        kind = unicodedata.category(char)
        marks = marks + 1 if kind.startswith("M") else marks * (kind == "Cf")
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif _joins_emoji(text, place):
            kept.append(char)
            marks = 0
        elif kind not in ("Cc", "Cf", "Cs", "Co") and marks <= _MAX_MARKS:
            kept.append(char)
    return " ".join("".join(kept).split())


def _joins_emoji(text: str, place: int) -> bool:
    if text[place] != "\u200d" or not 0 < place < len(text) - 1:
        return False
    before, after = (unicodedata.category(text[place + step]) for step in (-1, 1))
    return after == "So" and (before in ("So", "Sk") or text[place - 1] == "\ufe0f")


def short_name(name: str, most: int = MAX_NAME_CHARS) -> str:
    """Empty if nothing of the name can be seen."""
    kept = (each for each in characters(tidy(name)) if not _RESERVED & set(each))
    name = tidy("".join(each for each in kept if not _is_loose_mark(each)))
    name = shortened(name, most)
    return "" if name == "…" else name


def _is_loose_mark(character: str) -> bool:
    return character != " " and all(unicodedata.category(char)[0] in "MZ" for char in character)


def distinct_labels(names: Sequence[str]) -> list[str]:
    """Number names that look alike, and keep right-to-left ones from turning their line round."""
    labels: dict[str, str] = {}
    for name in names:
        label, number = name, 1
        while looks_of(label) in labels:
            number += 1
            label = f"{name} ({number})"
        labels[looks_of(label)] = label
    return [isolated(label) for label in labels.values()]


def isolated(text: str) -> str:
    if text.isascii() or all(unicodedata.bidirectional(char) not in ("R", "AL") for char in text):
        return text
    return f"\u2068{text}\u2069"
