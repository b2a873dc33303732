"""Our deck: a card's face or back, and an overlapping row of them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bots.pictures.lettering import index
from bots.pictures.scene import Face
from bots.pictures.shapes import mark, paint, paint_box, rounded
from bots.pictures.theme import GOLD
from engine.cards import DIAMONDS, HEARTS

_SUITS = ("club", "diamond", "heart", "spade")
_EDGE = "#12382c"
_RIM = 2  # the dark edge that parts a card from the one under it
_BACK, _BACK_PATTERN = "#27508f", "#6f97d1"


class Inks(NamedTuple):
    paper: str
    black: str
    red: str


_BRIGHT = Inks("#fffdf7", "#1b1d24", "#d2222d")
_DIMMED = Inks("#8ba69a", "#33463f", "#8c3f42")


class Size(NamedTuple):
    width: int
    height: int
    strip: int  # what the next card leaves in sight; the index is made to fit it

    @property
    def radius(self) -> int:
        return self.width // 10

    def step(self, face: Face) -> int:
        """A back has nothing to read, so the next card may cover more of it."""
        return self.strip if face.card else self.strip // 2

    def row_width(self, faces: Sequence[Face]) -> int:
        return self.width + sum(map(self.step, faces[:-1]))


def draw_row(
    picture: Image.Image,
    faces: Sequence[Face],
    ranks: Sequence[str],
    size: Size,
    middle: int,
    top: int,
) -> None:
    left = middle - size.row_width(faces) // 2
    for count, face in enumerate(faces, 1):
        y = top - size.height // 7 * face.raised
        inks = _DIMMED if face.dimmed else _BRIGHT
        blank = _blank(size, inks.paper, face.raised, back=face.card is None)
        picture.paste(blank, (left - _RIM, y - _RIM), blank)
        if face.card:
            colour = inks.red if face.card.suit in (DIAMONDS, HEARTS) else inks.black
            covered = count < len(faces) and size.strip < size.width
            mask = _print(ranks[face.card.rank - 2], _SUITS[face.card.suit], size, covered)
            picture.paste(colour, (left, y), mask)
        left += size.step(face)


@lru_cache(maxsize=128)
def _blank(size: Size, paper: str, raised: bool, back: bool) -> Image.Image:
    width, height, radius = size.width, size.height, size.radius
    whole = (width + 2 * _RIM, height + 2 * _RIM)
    card = Image.new("RGB", whole, GOLD if raised else _EDGE)
    inset = 4 * raised
    box = (_RIM + inset, _RIM + inset, width - 2 * inset, height - 2 * inset)
    paint_box(card, box, radius - inset // 2, paper)
    if back:
        _pattern(card, border=_RIM + max(4, width // 16))
    card.putalpha(rounded(*whole, radius + _RIM))
    return card


def _pattern(card: Image.Image, border: int) -> None:
    field = Image.new("RGB", (card.width - 2 * border, card.height - 2 * border), _BACK)
    pitch = field.width / 4
    sign = mark("diamond", round(pitch * 0.7))
    for row in range(-8, 9):
        for column in range(5):
            x, y = (column + row % 2 / 2) * pitch, field.height / 2 + row * pitch * 0.7
            paint(field, sign, _BACK_PATTERN, x, y)
    card.paste(field, (border, border), rounded(*field.size, 4))


@lru_cache(maxsize=256)
def _print(rank: str, suit: str, size: Size, covered: bool) -> Image.Image:
    """The ink of a face: the index in its corner, and a large sign if the card lies open."""
    mask = Image.new("L", (size.width, size.height))
    letter = min(size.strip + 4, size.height * 2 // 5, 58)
    x = min(size.strip, letter + 6) / 2
    paint(mask, index(rank, letter, round(1.6 * x)), "white", x, letter * 0.6)
    paint(mask, mark(suit, round(letter * 0.68)), "white", x, letter * 1.53)
    large = min(round(size.width * 0.52), size.height - round(letter * 1.75))
    if not covered and large > letter * 0.9:
        inset = large / 2 + size.width / 14
        paint(mask, mark(suit, large), "white", size.width - inset, size.height - inset)
    return mask
