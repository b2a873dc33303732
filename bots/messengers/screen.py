"""A message as the club means it. Each front-end encodes it for its own messenger."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from bots.chat.screens.actions import Action
from bots.chat.screens.codec import encode
from bots.pictures.scene import Scene

# As many as surely fit one row of a message.
PHONE_CHARS = 36
# What a phone of 390 × 780 has room for, and what things take, in rows of text.
PHONE_ROWS, PICTURE_ROWS, BUTTON_ROWS = 29, 8.5, 2


class Span(NamedTuple):
    """A stretch of text. Its style travels beside it, so that no text is ever markup."""

    text: str
    style: Literal["plain", "bold", "link", "person", "time"] = "plain"
    value: str = ""  # the address, the account or the Unix time


Style = Literal["", "primary", "success", "danger"]


class Button(NamedTuple):
    label: str
    data: str = ""
    url: str = ""
    style: Style = ""
    is_app: bool = False  # its address opens as a Mini App


Line = str | Span | list[str | Span]
Rows = Sequence[Sequence[Button]]


class Screen(NamedTuple):
    text: tuple[Span, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    scene: Scene | None = None
    file: tuple[str, bytes] | None = None

    @property
    def plain(self) -> str:
        return "".join(span.text for span in self.text)

    @property
    def fits_a_phone(self) -> bool:
        others = PICTURE_ROWS * bool(self.scene) + BUTTON_ROWS * len(self.buttons)
        return rows_taken(self.plain) + others <= PHONE_ROWS


def bold(text: str) -> Span:
    return Span(text, "bold")


def plain_lines(lines: Iterable[Line]) -> list[str]:
    """Empty ones are left out."""
    return [compose([[line]]).plain for line in lines if line]


def button(label: str, action: Action) -> Button:
    return Button(label, encode(action))


def primary(label: str, action: Action) -> Button:
    return Button(label, encode(action), style="primary")


def ticked(label: str, on: bool) -> str:
    return f"✓ {label}" if on else label


def compose(paragraphs: Iterable[Sequence[Line]], rows: Rows = ()) -> Screen:
    """Empty lines, paragraphs and rows are left out."""
    spans: list[Span] = []
    for paragraph in paragraphs:
        gap = "\n\n" if spans else ""
        for line in filter(None, paragraph):
            for part in (gap, *(line if isinstance(line, list) else [line])):
                if isinstance(part, Span):
                    spans.append(part)
                elif spans and spans[-1].style == "plain":
                    spans[-1] = Span(spans[-1].text + part)
                elif part:
                    spans.append(Span(part))
            gap = "\n"
    return Screen(tuple(spans), tuple(tuple(row) for row in rows if row))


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
    parts = line if isinstance(line, list) else [line]
    text = "".join(part if isinstance(part, str) else part.text for part in parts)
    return sum(max(1, -(-len(row) // PHONE_CHARS)) for row in text.split("\n")) if text else 0


def utf16_length(text: str) -> int:
    """Both messengers count text in these units."""
    return len(text.encode("utf-16-le")) // 2
