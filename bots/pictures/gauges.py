"""A person's own figures: a gauge for each, above the course of their latest deals."""

from PIL import Image, ImageDraw

from bots.pictures.lettering import BOLD, MEDIUM, words
from bots.pictures.scene import Gauges
from bots.pictures.shapes import mark, paint, paint_box
from bots.pictures.theme import CHALK, FELT, GOLD, MUTED, SHADE, WIDTH
from bots.wording.figures import Course, Gauge

_SIDE, _GAP, _PADDING = 20, 14, 20
_TOP, _PANEL = 84, 268
_BAR = 16
_CHART, _PLOT_TOP, _PLOT_FOOT = 370, 120, 256
# Lines are drawn this many times larger and scaled down, which smooths them.
_FINE = 2


def draw_gauges(scene: Gauges) -> Image.Image:
    foot = _TOP + _PANEL
    picture = Image.new("RGB", (WIDTH, foot + (_CHART if scene.course else _SIDE)), SHADE)
    _write(picture, scene.title, 44, CHALK, _SIDE + 8, 44, WIDTH // 3, BOLD)
    played = words(scene.played, 34, WIDTH * 3 // 5)
    paint(picture, played, MUTED, WIDTH - _SIDE - 8 - played.width / 2, 46)
    step = (WIDTH - 2 * _SIDE + _GAP) // len(scene.gauges)
    for place, gauge in enumerate(scene.gauges):
        _draw_gauge(picture, gauge, _SIDE + place * step, step - _GAP)
    if scene.course:
        picture.paste(_chart(scene.course, scene.gauges[0].yardstick, scene.ends), (0, foot))
    return picture


def _write(
    picture: Image.Image,
    text: str,
    size: int,
    colour: str,
    left: float,
    y: float,
    room: int,
    weight: int = MEDIUM,
) -> None:
    mask = words(text, size, room, weight)
    paint(picture, mask, colour, left + mask.width / 2, y)


def _draw_gauge(picture: Image.Image, gauge: Gauge, left: int, width: int) -> None:
    paint_box(picture, (left, _TOP, width, _PANEL), 18, FELT)
    left, room = left + _PADDING, width - 2 * _PADDING
    colour, bar = GOLD if gauge.is_enough else MUTED, _TOP + 184
    _write(picture, gauge.title, 32, CHALK, left, _TOP + 36, room)
    _write(picture, gauge.figure, 68, colour, left, _TOP + 98, room, BOLD)
    _write(picture, gauge.detail, 30, MUTED, left, _TOP + 152, room)
    paint_box(picture, (left, bar, room, _BAR), _BAR // 2, SHADE)
    if gauge.level:
        filled = max(_BAR + 1, round(room * gauge.level))
        paint_box(picture, (left, bar, filled, _BAR), _BAR // 2, colour)
    if gauge.even is not None:
        x = left + round(room * gauge.even)
        picture.paste(FELT, (x - 5, bar, x + 5, bar + _BAR))
        picture.paste(CHALK, (x - 2, bar - 7, x + 2, bar + _BAR + 9))
        paint(picture, words(gauge.yardstick, 30, room), CHALK, x, bar + 50)


def _chart(course: Course, yardstick: str, ends: tuple[str, str]) -> Image.Image:
    def y(level: float) -> float:
        return _PLOT_FOOT - (_PLOT_FOOT - _PLOT_TOP) * level

    left, right = _SIDE + 8, WIDTH - _SIDE - 8
    step = (right - left) / len(course.stretches)
    dots = [(left + step * (n + 0.5), y(each.level)) for n, each in enumerate(course.stretches)]
    large = Image.new("RGB", (WIDTH * _FINE, _CHART * _FINE), SHADE)
    pen, even = ImageDraw.Draw(large), y(course.even) * _FINE
    for dash in range(left * _FINE, right * _FINE, 24 * _FINE):
        pen.line([(dash, even), (dash + 12 * _FINE, even)], MUTED, 2 * _FINE)
    pen.line([(x * _FINE, y * _FINE) for x, y in dots], GOLD, 6 * _FINE)
    chart = large.reduce(_FINE)
    for (x, height), stretch in zip(dots, course.stretches, strict=True):
        paint(chart, mark("circle", 22), GOLD, x, height)
        away = -34 if stretch.is_peak else 36
        label = words(stretch.figure, 32, int(step), BOLD)
        paint(chart, Image.new("L", (label.width + 12, 32), 255), SHADE, x, height + away)
        paint(chart, label, CHALK, x, height + away)
    _write(chart, course.about, 30, MUTED, left, 38, right - left)
    paint(chart, words(f"- - {yardstick}", 30, WIDTH // 2), MUTED, WIDTH / 2, _CHART - 32)
    earlier, later = (words(end, 30, WIDTH // 4) for end in ends)
    paint(chart, earlier, MUTED, left + earlier.width / 2, _CHART - 32)
    paint(chart, later, MUTED, right - later.width / 2, _CHART - 32)
    return chart
