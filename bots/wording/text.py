"""Lines of text, in which a stretch may be bold, a link, a person or a time."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

# As many as surely fit one row of a message.
PHONE_CHARS = 36


class Span(NamedTuple):
    """A stretch of text. Its style travels beside it, so that no text is ever markup."""

    text: str
    style: Literal["plain", "bold", "link", "person", "time"] = "plain"
    value: str = ""  # the address, the account or the Unix time


Line = str | Span | list[str | Span]


def bold(text: str) -> Span:
    return Span(text, "bold")


def packed(items: Iterable[str], lead: str = "") -> list[str]:
    """Lines that break only between items, or a phone would part a name from its score."""
    lines, gap = [lead], " " if lead else ""
    for item in items:
        if lines[-1] and len(lines[-1] + gap + item) > PHONE_CHARS:
            lines.append(item)
        else:
            lines[-1] += gap + item
        gap = " · "
    return lines


def rows_taken(line: Line) -> int:
    """On a phone, roughly."""
    text = plain(line)
    return sum(max(1, -(-len(row) // PHONE_CHARS)) for row in text.split("\n")) if text else 0


def utf16_length(text: str) -> int:
    """Both messengers count text in these units."""
    return len(text.encode("utf-16-le")) // 2


def plain(line: Line) -> str:
    parts = line if isinstance(line, list) else [line]
    return "".join(part if isinstance(part, str) else part.text for part in parts)


def as_text(paragraphs: Iterable[Sequence[Line]]) -> str:
    """Empty lines and paragraphs are left out."""
    texts = ("\n".join(map(plain, filter(None, lines))) for lines in paragraphs)
    return "\n\n".join(filter(None, texts))
