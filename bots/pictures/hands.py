"""A finished deal: a row of cards for each player."""

from PIL import Image

from bots.pictures.cards import Size, draw_row
from bots.pictures.lettering import BOLD, name_tag, words
from bots.pictures.scene import Hands
from bots.pictures.shapes import paint, paint_box
from bots.pictures.theme import CHALK, FELT, GOLD, MARGIN, MUTED, SHADE, WIDTH

_CARD = Size(76, 106, 54)
_NAMES, _HEADING, _ROW, _GAP = 212, 48, 122, 8


def draw_hands(hands: Hands) -> Image.Image:
    height = MARGIN + _HEADING + len(hands.seats) * (_ROW + _GAP)
    picture = Image.new("RGB", (WIDTH, height), FELT)
    left = MARGIN + _NAMES
    room = (WIDTH - MARGIN - left) // len(hands.headings)
    middles = [left + room * number + room // 2 for number in range(len(hands.headings))]
    for heading, middle in zip(hands.headings, middles, strict=True):
        paint(picture, words(heading, 30, room - _GAP), MUTED, middle, _HEADING * 0.6)
    for number, seat in enumerate(hands.seats):
        top = _HEADING + _GAP + number * (_ROW + _GAP)
        paint_box(picture, (MARGIN, top, WIDTH - 2 * MARGIN, _ROW), 16, SHADE)
        x, y = MARGIN + _NAMES / 2 + _GAP / 2, top + _ROW / 2
        name = name_tag(seat.label, seat.computer, 34, _NAMES - 2 * _GAP)
        paint(picture, name, CHALK, x, y - 20 * bool(seat.note))
        paint(picture, words(seat.note, 32, _NAMES - 2 * _GAP, BOLD), GOLD, x, y + 24)
        for faces, middle in zip(seat.groups, middles, strict=True):
            draw_row(picture, faces, hands.ranks, _CARD, middle, top + (_ROW - _CARD.height) // 2)
    return picture
