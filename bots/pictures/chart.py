"""The score chart: each player's running total, deal by deal."""

from collections.abc import Sequence
from itertools import count, cycle, pairwise
from math import ceil, dist
from typing import NamedTuple

from PIL import Image, ImageDraw

from bots.pictures.lettering import BOLD, name_tag, words
from bots.pictures.scene import Chart, Track
from bots.pictures.shapes import Point, mark, paint
from bots.pictures.theme import CHALK, FAINT, GOLD, HEIGHT, MUTED, SHADE, WIDTH
from bots.wording.scores import figure

_LEFT, _TOP, _RIGHT, _BOTTOM = 92, 96, 610, 436
_LABELS = _RIGHT + 46
_LABEL_HEIGHT = 48
_TARGET = "#ff8f85"
# Lines are drawn this many times larger and scaled down, which smooths them.
_FINE = 2


class Style(NamedTuple):
    colour: str
    marker: str
    dash: int
    gap: int


_STYLES = (
    Style(GOLD, "circle", 1000, 0),
    Style("#7fd4ff", "square", 22, 9),
    Style("#ffffff", "triangle", 6, 7),
    Style("#e3a6ff", "rhombus", 12, 7),
    Style("#b5e878", "cross", 34, 9),
)


class Scale(NamedTuple):
    deals: int
    lowest: int
    highest: int

    def x(self, deal: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * deal / self.deals

    def y(self, total: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (total - self.lowest) / (self.highest - self.lowest)


def draw_chart(chart: Chart) -> Image.Image:
    deals = max([1, *(len(track.totals) for track in chart.tracks)])
    # A total may fall, so the last ones need not be the furthest from zero.
    reached = [0, 10, chart.target or 0, *(n for track in chart.tracks for n in track.totals)]
    scale = Scale(deals, min(reached), max(reached))
    lines = [
        [(scale.x(deal), scale.y(total)) for deal, total in enumerate((0, *track.totals))]
        for track in chart.tracks
    ]
    heights = _spread([line[-1][1] for line in lines])
    picture = Image.new("RGB", (WIDTH, HEIGHT), SHADE)
    picture.paste(_plot(scale, chart.target, lines, heights))
    title = words(chart.title, 40, WIDTH - 56, BOLD)
    paint(picture, title, CHALK, 28 + title.width / 2, 42)
    _draw_figures(picture, scale, chart.target)
    lowest = min(map(_total, chart.tracks), default=0)
    # A minus needs room, and the totals stay in one column.
    column = max([66, *(_lettered(track).width for track in chart.tracks)])
    for track, line, y, style in zip(chart.tracks, lines, heights, cycle(_STYLES), strict=False):
        for point in line[1:]:
            paint(picture, mark(style.marker, 22 if deals <= 12 else 16), style.colour, *point)
        _draw_label(picture, track, style, y, column, won=_total(track) == lowest)
    return picture


def _total(track: Track) -> int:
    return track.totals[-1] if track.totals else 0


def _lettered(track: Track) -> Image.Image:
    return words(figure(_total(track)), 36, 110, BOLD)


def _levels(scale: Scale) -> range:
    steps = (first * 10**power for power in count() for first in (5, 10, 25))
    step = next(step for step in steps if scale.highest - scale.lowest < 6 * step)
    return range(ceil(scale.lowest / step) * step, scale.highest + 1, step)


def _plot(
    scale: Scale, target: int | None, lines: list[list[Point]], heights: list[float]
) -> Image.Image:
    plot = Image.new("RGB", (_LABELS * _FINE, (_BOTTOM + 10) * _FINE), SHADE)
    pen = ImageDraw.Draw(plot)

    def stroke(points: Sequence[Point], colour: str, width: int) -> None:
        pen.line([(x * _FINE, y * _FINE) for x, y in points], colour, width * _FINE)

    for level in _levels(scale):
        stroke([(_LEFT, scale.y(level)), (_RIGHT, scale.y(level))], FAINT, 2)
    if scale.lowest:
        stroke([(_LEFT, scale.y(0)), (_RIGHT, scale.y(0))], MUTED, 3)
    if target is not None:
        stroke([(_LEFT, scale.y(target)), (_RIGHT, scale.y(target))], _TARGET, 4)
    for line, y, style in zip(lines, heights, cycle(_STYLES), strict=False):
        stroke([line[-1], (_LABELS - 6, y)], FAINT, 2)
        for dash in _dashes(line, style):
            stroke(dash, style.colour, 6)
    return plot.reduce(_FINE)


def _dashes(line: list[Point], style: Style) -> list[list[Point]]:
    dashes = []
    for start, end in pairwise(line):
        length = dist(start, end)
        for gone in range(0, ceil(length), style.dash + style.gap):
            parts = (gone / length, min(1, (gone + style.dash) / length))
            dashes.append([_between(start, end, part) for part in parts])
    return dashes


def _between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def _spread(wanted: list[float]) -> list[float]:
    """Heights for the labels, near the ends of their lines but clear of each other."""
    heights, order = list(wanted), sorted(range(len(wanted)), key=wanted.__getitem__)
    for above, below in pairwise(order):
        heights[below] = max(heights[below], heights[above] + _LABEL_HEIGHT)
    floor = float(_BOTTOM)
    for label in reversed(order):
        heights[label] = min(heights[label], floor)
        floor = heights[label] - _LABEL_HEIGHT
    return heights


def _draw_figures(picture: Image.Image, scale: Scale, target: int | None) -> None:
    figures = dict.fromkeys(_levels(scale), MUTED)
    if target is not None:
        clear = (level for level in figures if abs(scale.y(level) - scale.y(target)) > 30)
        figures = {**dict.fromkeys(clear, MUTED), target: _TARGET}
    for level, colour in figures.items():
        label = words(figure(level), 32, _LEFT - 20)
        paint(picture, label, colour, _LEFT - 14 - label.width / 2, scale.y(level))
    # Counted back, so that the last deal always has its number.
    for deal in range(scale.deals, 0, -ceil(scale.deals / 11)):
        paint(picture, words(str(deal), 32, 60), MUTED, scale.x(deal), _BOTTOM + 34)


def _draw_label(
    picture: Image.Image, track: Track, style: Style, y: float, column: int, won: bool
) -> None:
    paint(picture, mark(style.marker, 24), style.colour, _LABELS + 10, y)
    total, right = _lettered(track), _LABELS + 28 + column
    paint(picture, total, style.colour, right - total.width / 2, y)
    left = right + 12
    name = name_tag(track.label, track.computer, 34, WIDTH - 14 - left - 38 * won)
    paint(picture, name, style.colour, left + name.width / 2, y)
    if won:
        paint(picture, mark("star", 32), GOLD, left + name.width + 22, y - 1)
