"""A message as the club means it. Each front-end encodes it for its own messenger."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from bots.screens.actions import Action
from bots.screens.codec import encode
from bots.screens.scene import Scene


class Span(NamedTuple):
    """A stretch of text. Its style travels beside it, so that no text is ever markup."""

    text: str
    style: Literal["plain", "bold", "link", "person", "time"] = "plain"
    value: str = ""  # the address, the account or the Unix time


class Button(NamedTuple):
    label: str
    data: str = ""
    url: str = ""
    style: Literal["", "primary", "success", "danger"] = ""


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


def bold(text: str) -> Span:
    return Span(text, "bold")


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


def utf16_length(text: str) -> int:
    """Both messengers count text in these units."""
    return len(text.encode("utf-16-le")) // 2
