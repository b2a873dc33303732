"""The table: a row of spots, and the hand along the near edge."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bots.pictures.cards import WHOLE, Size, draw_row
from bots.pictures.lettering import BOLD, name_tag, words
from bots.pictures.scene import Layout, Spot
from bots.pictures.shapes import Box, paint, paint_box
from bots.pictures.theme import CHALK, FAINT, FELT, GOLD, HEIGHT, MARGIN, MUTED, SHADE, WIDTH

_ROOM = WIDTH - 2 * MARGIN
_GAP = 8  # between spots
_PADDING = 8  # inside a spot
_NARROWEST_SPOT = 100
_NAME_HEIGHT, _NOTE_HEIGHT = 54, 36
# The spots take the largest of these that lets them all fit.
_SPOT_CARDS = (
    WHOLE,
    Size(100, 144, 48),
    Size(84, 128, 42),
    Size(62, 108, 38),
    Size(46, 96, 33),
)
# A longer hand lies in two rows.
_LONGEST_ROW = 18


def draw_layout(layout: Layout) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT), FELT)
    hand_top = _draw_hand(picture, layout)
    if layout.spots:
        _draw_spots(picture, layout, hand_top)
    return picture


def _draw_hand(picture: Image.Image, layout: Layout) -> int:
    """Returns where the hand begins."""
    hand = layout.hand
    if not hand:
        return HEIGHT
    if len(hand) <= _LONGEST_ROW:
        rows, width, height = [hand], WHOLE.width, WHOLE.height
    else:
        half = ceil(len(hand) / 2)
        rows, width, height = [hand[:half], hand[half:]], 68, 98
    # A short hand lies side by side; a longer one overlaps as little as it can.
    strip = min(width + _GAP, (_ROOM - width) // max(1, len(rows[0]) - 1))
    top = HEIGHT - 6 - (height + _GAP) * len(rows)
    for number, row in enumerate(rows):
        y = top + number * (height + _GAP)
        draw_row(picture, row, layout.ranks, Size(width, height, strip), WIDTH // 2, y)
    return top


def _draw_spots(picture: Image.Image, layout: Layout, bottom: int) -> None:
    spots = layout.spots
    room = _ROOM - _GAP * (len(spots) - 1)
    fitting = (size for size in _SPOT_CARDS if sum(_needs(spots, size)) <= room)
    size = next(fitting, _SPOT_CARDS[-1])
    heading = _NAME_HEIGHT + _NOTE_HEIGHT * any(spot.note for spot in spots)
    height = heading + size.height + 2 * _PADDING
    left, top = MARGIN, max(MARGIN, (bottom - height - _GAP) // 2)
    widths = _shared_out(_needs(spots, size), room)
    name_size = 36 if min(widths) >= 170 else 30
    for spot, width in zip(spots, widths, strict=True):
        _draw_panel(picture, spot, (left, top, width, height), name_size)
        middle = left + width // 2
        if spot.cards:
            draw_row(picture, spot.cards, layout.ranks, size, middle, top + heading)
        else:
            place = (middle - size.width // 2, top + heading, size.width, size.height)
            _draw_frame(picture, place, size.radius, GOLD if spot.lit else FAINT)
        left += width + _GAP


def _needs(spots: Sequence[Spot], size: Size) -> list[int]:
    return [max(_NARROWEST_SPOT, size.row_width(spot.cards) + 2 * _PADDING) for spot in spots]


def _shared_out(needs: list[int], room: int) -> list[int]:
    """The narrowest spots get the spare room, since names need it."""
    level = room // len(needs)
    while level and sum(max(need, level) for need in needs) > room:
        level -= 1
    return [max(need, level) for need in needs]


def _draw_panel(picture: Image.Image, spot: Spot, box: Box, name_size: int) -> None:
    left, top, width, _ = box
    _draw_frame(picture, box, 18, GOLD if spot.lit else SHADE)
    middle, room = left + width / 2, width - 12
    name = name_tag(spot.label, spot.computer, name_size, room)
    paint(picture, name, GOLD if spot.lit else CHALK, middle, top + 30)
    paint(picture, words(spot.note, 30, room, BOLD), MUTED, middle, top + _NAME_HEIGHT + 13)


def _draw_frame(picture: Image.Image, box: Box, radius: int, colour: str) -> None:
    left, top, width, height = box
    paint_box(picture, box, radius, colour)
    paint_box(picture, (left + 3, top + 3, width - 6, height - 6), max(1, radius - 3), SHADE)
