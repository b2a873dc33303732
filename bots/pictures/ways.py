"""The ways that people took through one deal: a strip of cards for each."""

from collections.abc import Sequence

from PIL import Image

from bots.pictures.cards import Size, draw_row
from bots.pictures.lettering import BOLD, name_tag, words
from bots.pictures.scene import Face, Stride, WayDrawn, WaysTaken
from bots.pictures.shapes import paint, paint_box
from bots.pictures.theme import CHALK, FELT, GOLD, MARGIN, MUTED, SEATS, SHADE, WIDTH

_CARD = Size(62, 86, 46)
_PAD, _GAP, _FRAME = 14, 10, 7
_HEAD, _LINE = _CARD.height + 2 * _PAD, _CARD.height + 44
_LEFT, _RIGHT = MARGIN + _PAD, WIDTH - MARGIN - _PAD
_NAMES = 380


def draw_ways(taken: WaysTaken) -> Image.Image:
    laid = [(way, _in_lines(way.plays)) for way in taken.ways]
    heights = [_HEAD + _LINE * len(lines) for _, lines in laid]
    picture = Image.new("RGB", (WIDTH, 2 * MARGIN + sum(heights) + _GAP * (len(laid) - 1)), FELT)
    top = MARGIN
    for (way, lines), height in zip(laid, heights, strict=True):
        paint_box(picture, (MARGIN, top, WIDTH - 2 * MARGIN, height), 16, SHADE)
        _draw_head(picture, taken, way, top + _PAD)
        for number, line in enumerate(lines):
            left = _LEFT
            for stride in line:
                _draw_stride(picture, stride, taken.ranks, left, top + _HEAD + number * _LINE)
                left += _width(stride) + _GAP
        top += height + _GAP
    return picture


def _draw_head(picture: Image.Image, taken: WaysTaken, way: WayDrawn, top: int) -> None:
    name, score = name_tag(way.label, way.computer, 38, _NAMES), words(way.score, 32, _NAMES, BOLD)
    paint(picture, name, CHALK, _LEFT + name.width / 2, top + 20)
    paint(picture, score, GOLD, _LEFT + score.width / 2, top + 64)
    for stride in way.chosen:
        left, heading = _RIGHT - _width(stride), words(taken.chosen_heading, 30, 240)
        paint(picture, heading, MUTED, left - 2 * _GAP - heading.width / 2, top + _CARD.height / 2)
        _draw_stride(picture, stride, taken.ranks, left, top)


def _draw_stride(
    picture: Image.Image, stride: Stride, ranks: Sequence[str], left: int, top: int
) -> None:
    width = _width(stride)
    if stride.is_parting:
        frame = (left - _FRAME, top - _FRAME, width + 2 * _FRAME, _CARD.height + 2 * _FRAME)
        paint_box(picture, frame, _CARD.radius + _FRAME, GOLD)
    draw_row(picture, _faces(stride), ranks, _CARD, left + width // 2, top)
    if stride.cost:
        cost = words(stride.cost, 30, _CARD.width + _GAP, BOLD)
        paint(picture, cost, SEATS[2], left + width / 2, top + _CARD.height + 22)


def _faces(stride: Stride) -> list[Face]:
    return [Face(card, dimmed=stride.is_shared) for card in stride.cards] or [Face(None)]


def _width(stride: Stride) -> int:
    return _CARD.row_width(_faces(stride))


def _in_lines(strides: Sequence[Stride]) -> list[list[Stride]]:
    lines, left = [list[Stride]()], _LEFT
    for stride in strides:
        if left + _width(stride) > _RIGHT:
            lines, left = [*lines, []], _LEFT
        lines[-1].append(stride)
        left += _width(stride) + _GAP
    return lines
