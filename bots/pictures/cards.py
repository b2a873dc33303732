"""A card's face or back, and an overlapping row of them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from bots.pictures.deck import INKS, drawing, letter, pip
from bots.pictures.scene import Face
from bots.pictures.shapes import paint, paint_box, rounded
from bots.pictures.theme import FELT, GOLD
from engine.cards import Card

_VIEW = (200, 284)
_EDGE, _RIM = "#12382c", 2  # the dark edge that parts a card from the one under it
_GOLD_RIM = 4
_VEIL = 56  # how much of the cloth shows on a card that cannot be played, out of 255


class Size(NamedTuple):
    width: int
    height: int
    strip: int  # what the next card leaves in sight; the index is made to fit it

    @property
    def radius(self) -> int:
        return self.width // 12

    def step(self, face: Face) -> int:
        """A back has nothing to read, so the next card may cover more of it."""
        return self.strip if face.card else self.strip // 2

    def row_width(self, faces: Sequence[Face]) -> int:
        return self.width + sum(map(self.step, faces[:-1]))


# A card this wide shows its whole face. On a phone a narrower one has room only for its index.
WHOLE = Size(120, 170, 46)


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
        seen = size.width if count == len(faces) else min(size.width, size.step(face))
        _draw_card(picture, face, ranks, size, (left, top - size.height // 8 * face.raised), seen)
        left += size.step(face)


def _draw_card(
    picture: Image.Image,
    face: Face,
    ranks: Sequence[str],
    size: Size,
    corner: tuple[int, int],
    seen: int,
) -> None:
    (left, top), width, height = corner, size.width, size.height
    blank = _blank(width, height, size.radius, face.raised)
    rim = (blank.width - width) // 2
    picture.paste(blank, (left - rim, top - rim), blank)
    if not face.card:
        picture.paste(back := _back(width, height), corner, back)
    elif width == WHOLE.width:
        # A narrow strip would show only slivers of the pips.
        inks = _inks("face" if seen >= width / 2 else "index", face.card, ranks[face.card.rank - 2])
        # Cut short, or it would peep out from under a raised neighbour.
        inks = inks.crop((0, 0, width if face.raised else seen, height)).convert("RGBA")
        picture.paste(inks, corner, inks)
    else:
        _draw_index(picture, face.card, ranks, size, left + (seen - 1) / 2, top + height / 2)
    if face.dimmed:
        picture.paste(FELT, corner, _veil(width, height, size.radius))


def _draw_index(
    picture: Image.Image, card: Card, ranks: Sequence[str], size: Size, x: float, y: float
) -> None:
    tall = min(size.strip * 11 // 10, size.height * 9 // 20)
    paint(picture, letter(ranks[card.rank - 2], tall), _ink(card), x, y - tall * 0.44)
    paint(picture, pip(str(card)[1], tall * 3 // 4), _ink(card), x, y + tall * 0.56)


def _ink(card: Card) -> str:
    return INKS["red" if str(card)[1] in "DH" else "ink"]


@cache
def _inks(shape: str, card: Card, rank: str) -> Image.Image:
    name = str(card)
    parts = {"rank": f"rank-{rank}", "pip": name[1], "body": f"body-{name[0]}", "card": name}
    # A palette keeps the deck in a quarter of the memory.
    return drawing(shape, _VIEW, WHOLE.width, _ink(card), **parts).quantize()


@cache
def _back(width: int, height: int) -> Image.Image:
    back = drawing("back" if width == WHOLE.width else "small-back", _VIEW, width)
    return back.resize((width, height), Image.Resampling.BICUBIC)


@cache
def _blank(width: int, height: int, radius: int, raised: bool) -> Image.Image:
    gold = _GOLD_RIM * raised
    rim = _RIM + gold
    card = Image.new("RGB", (width + 2 * rim, height + 2 * rim), _EDGE)
    if raised:
        paint_box(card, (_RIM, _RIM, width + 2 * gold, height + 2 * gold), radius + gold, GOLD)
    paint_box(card, (rim, rim, width, height), radius, INKS["white"])
    card.putalpha(rounded(*card.size, radius + rim))
    return card


@cache
def _veil(width: int, height: int, radius: int) -> Image.Image:
    return rounded(width, height, radius).point(lambda level: level * _VEIL // 255)
