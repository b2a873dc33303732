"""A message as the club means it. Each front-end encodes it for its own messenger."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from bots.pictures.scene import Scene
from bots.wording.text import Line, Span, rows_taken

# What a phone of 390 × 780 has room for, and what things take, in rows of text.
PHONE_ROWS, PICTURE_ROWS, BUTTON_ROWS = 29, 8.5, 2


Style = Literal["", "primary", "success", "danger"]


class Button(NamedTuple):
    label: str
    data: str = ""
    url: str = ""
    style: Style = ""
    is_app: bool = False  # its address opens as a Mini App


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
