"""Marks and boxes, as masks through which a colour is painted."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

Pen = ImageDraw.ImageDraw
Point = tuple[float, float]
Box = tuple[int, int, int, int]  # left, top, width, height

# Pillow draws jagged edges, so marks are drawn on a square this large and scaled down.
_SIDE = 200
_ON = 255


def paint(picture: Image.Image, mask: Image.Image, colour: str, x: float, y: float) -> None:
    """Paint a mask with its centre at the point."""
    picture.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)


def paint_box(picture: Image.Image, box: Box, radius: int, colour: str) -> None:
    """Only the round corners go through a mask, since a plain fill is far quicker."""
    left, top, width, height = box
    right, bottom = left + width, top + height
    for x in (left + radius, right - radius):
        for y in (top + radius, bottom - radius):
            paint(picture, mark("circle", 2 * radius), colour, x, y)
    picture.paste(colour, (left + radius, top, right - radius, bottom))
    picture.paste(colour, (left, top + radius, right, bottom - radius))


def rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    paint_box(mask, (0, 0, width, height), radius, "white")
    return mask


@cache
def mark(name: str, size: int) -> Image.Image:
    side = max(_SIDE, 4 * size) if name == "circle" else _SIDE  # it alone is ever large
    large = Image.new("L", (side, side))
    _MARKS[name](ImageDraw.Draw(large))
    return large.resize((size, size), Image.Resampling.BOX)


def _robot(pen: Pen) -> None:
    pen.circle((100, 20), 17, _ON)
    pen.rectangle((93, 20, 107, 60), _ON)
    pen.rounded_rectangle((22, 56, 178, 186), 34, _ON)
    pen.rounded_rectangle((0, 96, 199, 146), 10, _ON)
    for x in (68, 132):
        pen.circle((x, 108), 19, 0)
    pen.rounded_rectangle((68, 148, 132, 162), 7, 0)


def _person(pen: Pen) -> None:
    pen.circle((100, 54), 46, _ON)
    pen.pieslice((14, 112, 186, 270), 180, 360, _ON)


def _star(pen: Pen) -> None:
    rays = [(pi * i / 5, 46 if i % 2 else 104) for i in range(10)]
    pen.polygon([(100 + r * sin(angle), 106 - r * cos(angle)) for angle, r in rays], _ON)


def _cross(pen: Pen) -> None:
    pen.rectangle((66, 0, 133, 199), _ON)
    pen.rectangle((0, 66, 199, 133), _ON)


_MARKS: dict[str, Callable[[Pen], None]] = {
    "robot": _robot,
    "person": _person,
    "star": _star,
    "circle": lambda pen: pen.ellipse((0, 0, pen.im.size[0] - 1, pen.im.size[1] - 1), _ON),
    "square": lambda pen: pen.rectangle((14, 14, 185, 185), _ON),
    "triangle": lambda pen: pen.polygon([(100, 0), (0, 180), (199, 180)], _ON),
    "cross": _cross,
    "rhombus": lambda pen: pen.polygon([(100, 0), (0, 100), (100, 199), (199, 100)], _ON),
}
