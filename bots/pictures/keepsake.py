"""A gathering's page: the company round its table, and on paper below, what was played."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import cycle
from math import ceil
from typing import NamedTuple

from PIL import Image

from bots.pictures import theme
from bots.pictures.cards import WHOLE, draw_row
from bots.pictures.deck import portrait
from bots.pictures.lettering import BOLD, name_tag, words, wrapped
from bots.pictures.scene import Face, GameTold, Keepsake, Likeness
from bots.pictures.shapes import mark, paint, paint_box
from bots.pictures.theme import WIDTH

_EDGE, _PADDING, _GAP = 28, 26, 14
_ROOM = WIDTH - 2 * _EDGE
_TEXT, _LINE = 33, 43
_SMALL_FACE = 64
_TABLE = 310  # from edge to edge

_Colours = Mapping[Likeness, str]


class _Chairs(NamedTuple):
    most: int  # people who fit this way
    in_row: int
    face: int
    name: int

    @property
    def height(self) -> int:
        return self.face + self.name + 40


_CHAIRS = (_Chairs(8, 4, 150, 36), _Chairs(12, 6, 126, 32), _Chairs(99, 7, 84, 28))


def draw_keepsake(scene: Keepsake) -> Image.Image:
    colours = dict(zip(scene.people, cycle(theme.SEATS), strict=False))
    strips = [_heading(scene), _company(scene, colours), _strip(_EDGE)]
    strips += [_game(game, colours) for game in scene.games]
    strips += [_more(scene.more)] if scene.more else []
    strips += [*map(_moment, scene.moments), _strip(_EDGE - _GAP)]
    picture, top = _strip(sum(strip.height for strip in strips)), 0
    for strip in strips:
        picture.paste(strip, (0, top))
        top += strip.height
    return picture


def _strip(height: int, colour: str = theme.GROUND) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), colour)


def _heading(scene: Keepsake) -> Image.Image:
    lines = wrapped(scene.title, 62, _ROOM, 2, BOLD)
    strip = _strip(106 + 74 * len(lines), theme.ROOM)
    for number, line in enumerate(lines):
        paint(strip, line, theme.CHALK, WIDTH / 2, 74 + 74 * number)
    paint(strip, words(scene.date, 34, _ROOM), theme.GOLD, WIDTH / 2, strip.height - 40)
    return strip


def _company(scene: Keepsake, colours: _Colours) -> Image.Image:
    """Half sit along each side, and a crowd stands in rows behind them."""
    people = scene.people
    chairs = next((each for each in _CHAIRS if len(people) <= each.most), _CHAIRS[-1])
    count = max(2, ceil(len(people) / chairs.in_row))
    ends = [ceil(len(people) * number / count) for number in range(count + 1)]
    rows, behind = [people[ends[n] : ends[n + 1]] for n in range(count)], ceil(count / 2)
    overlap = chairs.face * 2 // 5
    between = _TABLE - 2 * overlap
    strip = _strip(count * chairs.height + between + _GAP, theme.ROOM)
    _draw_table(strip, scene, behind * chairs.height - overlap)
    for number, row in enumerate(rows):
        is_near = number >= behind
        top = number * chairs.height + between * is_near
        _draw_people(strip, row, chairs, colours, top, is_near)
    return strip


def _draw_table(strip: Image.Image, scene: Keepsake, top: int) -> None:
    rims = (0, theme.WOOD), (5, theme.WOOD_LIGHT), (9, theme.WOOD), (22, theme.SHADE)
    for inset, colour in (*rims, (28, theme.FELT), (44, theme.FAINT), (46, theme.FELT)):
        box = (_EDGE + inset, top + inset, _ROOM - 2 * inset, _TABLE - 2 * inset)
        paint_box(strip, box, 84 - inset, colour)
    middle = top + _TABLE // 2
    _draw_tea(strip, WIDTH - 196, middle)
    for lift in (0, 3, 6):
        _lay(strip, Face(None), scene, 78 - lift, 196 + lift, middle - lift)
    for number, card in enumerate(scene.cards):
        off = number - (len(scene.cards) - 1) / 2
        _lay(strip, Face(card), scene, -9 * off, WIDTH / 2 + 66 * off, middle - 4 + 5 * off**2)


def _lay(strip: Image.Image, face: Face, scene: Keepsake, angle: float, x: float, y: float) -> None:
    flat = Image.new("RGBA", (WHOLE.width + 8, WHOLE.height + 8))
    draw_row(flat, [face], scene.ranks, WHOLE, flat.width // 2, 4)
    tilted = flat.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    small = tilted.resize((tilted.width * 4 // 5, tilted.height * 4 // 5))
    strip.paste(small, (round(x - small.width / 2), round(y - small.height / 2)), small)


def _draw_tea(strip: Image.Image, x: int, y: int) -> None:
    """A cup on its saucer, from above."""
    paint(strip, mark("circle", 112), theme.SHADE, x + 3, y + 5)
    for size, colour in ((112, theme.GOLD), (106, theme.SEATS[1])):
        paint(strip, mark("circle", size), colour, x, y)
    paint_box(strip, (x + 24, y - 9, 42, 18), 9, theme.PANEL)
    for size, colour in ((74, theme.PANEL), (60, theme.WOOD_LIGHT), (54, theme.AMBER)):
        paint(strip, mark("circle", size), colour, x, y)


def _draw_people(
    strip: Image.Image,
    row: Sequence[Likeness],
    chairs: _Chairs,
    colours: _Colours,
    top: int,
    is_near: bool,
) -> None:
    """A name stands on the side away from the table."""
    step = min(300, (_ROOM - (110 if len(row) < 6 else 0)) // max(1, len(row)))
    face, name = chairs.face / 2, chairs.face + 12 + chairs.name / 2
    if not is_near:
        face, name = chairs.height - face, chairs.height - name
    for number, person in enumerate(row):
        x = WIDTH / 2 + step * (number - (len(row) - 1) / 2)
        _draw_face(strip, person, colours, chairs.face, theme.CHALK, x, top + face)
        tag = name_tag(person.label, False, chairs.name, step - 10)
        paint(strip, tag, theme.CHALK, x, top + name + 2)


def _draw_face(
    strip: Image.Image, who: Likeness, colours: _Colours, size: int, rim: str, x: float, y: float
) -> None:
    inner = size - 8
    paint(strip, mark("circle", size), rim, round(x), round(y))
    face = _portrait(who.portrait, inner, colours.get(who, theme.RULE))
    strip.paste(face, (round(x) - inner // 2, round(y) - inner // 2), mark("circle", inner))


_portrait = lru_cache(maxsize=32)(portrait)


def _game(game: GameTold, colours: _Colours) -> Image.Image:
    left, step = _EDGE + _PADDING, _SMALL_FACE - 10
    faces = _SMALL_FACE + step * (len(game.players) - 1)
    room = _ROOM - 3 * _PADDING - faces
    lines = wrapped(game.result, _TEXT, room, 3)
    strip = _panel(1 + len(lines), theme.PANEL)
    _draw_lines(strip, [words(game.title, _TEXT + 2, room, BOLD)], theme.INK, left)
    _draw_lines(strip, lines, theme.FAINT_INK, left, first=1)
    for number, player in enumerate(game.players):
        x = WIDTH - left - faces + _SMALL_FACE / 2 + step * number
        _draw_face(strip, player, colours, _SMALL_FACE, theme.PANEL, x, (strip.height - _GAP) / 2)
    return strip


def _more(text: str) -> Image.Image:
    strip = _strip(_LINE + 2 * _GAP)
    paint(strip, words(text, _TEXT, _ROOM), theme.FAINT_INK, WIDTH / 2, (_LINE + _GAP) / 2)
    return strip


def _moment(text: str) -> Image.Image:
    left = _EDGE + _PADDING + 58
    lines = wrapped(text, _TEXT, WIDTH - _EDGE - _PADDING - left, 3)
    strip = _panel(max(1, len(lines)), theme.WARM)
    paint(strip, mark("star", 38), theme.AMBER, _EDGE + _PADDING + 19, (strip.height - _GAP) / 2)
    _draw_lines(strip, lines, theme.INK, left)
    return strip


def _panel(lines: int, colour: str) -> Image.Image:
    height = lines * _LINE + 2 * _GAP + 8
    strip = _strip(height + _GAP)
    paint_box(strip, (_EDGE, 0, _ROOM, height), 22, theme.RULE)
    paint_box(strip, (_EDGE + 2, 2, _ROOM - 4, height - 4), 20, colour)
    return strip


def _draw_lines(
    strip: Image.Image, lines: Sequence[Image.Image], colour: str, left: int, first: int = 0
) -> None:
    for number, line in enumerate(lines, first):
        paint(strip, line, colour, left + line.width / 2, _GAP + 4 + (number + 0.5) * _LINE)
