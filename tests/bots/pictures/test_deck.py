"""The deck that the page and the chats share."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bots.pictures import theme
from bots.pictures.cards import WHOLE, draw_row
from bots.pictures.deck import drawing, letter, pip
from bots.web.assets import STATIC
from bots.wording.translator import LANGUAGES, translator_for
from engine.cards import DECK, SUITS
from tests.bots.pictures.scenes import ENGLISH, faces

RANKS = sorted({rank for tongue in LANGUAGES for rank in translator_for(tongue)("ranks").split()})


def patches(picture):
    """How many separate patches of ink it has."""
    alpha = picture.getchannel("A").tobytes()
    ink, count = {at for at, level in enumerate(alpha) if level > 127}, 0
    while ink:
        edge, count = {ink.pop()}, count + 1
        while edge:
            edge = ink & {
                at + step for at in edge for step in (1, -1, picture.width, -picture.width)
            }
            ink -= edge
    return count


@pytest.mark.parametrize("pair", list(combinations(SUITS, 2)))
def test_suits_differ_in_shape_at_the_size_a_phone_shows(pair):
    difference = ImageChops.difference(*(pip(suit, 12) for suit in pair))
    assert ImageStat.Stat(difference).mean[0] > 255 * 0.1


@pytest.mark.parametrize("rank", RANKS)
def test_the_deck_has_a_letter_for_each_rank_of_each_language(rank):
    assert letter(rank, 20).getbbox()


@pytest.mark.parametrize("rank", RANKS)
def test_an_index_lies_in_the_corner_that_a_hand_leaves_in_sight(rank):
    for suit in SUITS:
        index = drawing("index", (200, 284), 100, rank=f"rank-{rank}", pip=suit)
        left, top, right, bottom = index.getbbox()
        assert min(left, top) >= 2 and right <= 36 and bottom <= 60


@pytest.mark.parametrize("card", [card for card in DECK if card.rank <= 10], ids=str)
def test_a_number_card_has_that_many_pips_and_none_touch(card):
    rank, suit = str(card)
    assert patches(drawing(f"body-{rank}", (120, 284), 90, pip=suit)) == card.rank


def test_each_court_and_ace_has_a_picture_of_its_own():
    names = [str(card) for card in DECK if card.rank > 10]
    assert len({drawing(name, (200, 284), 30, pip="S").tobytes() for name in names}) == 16


def test_a_card_that_cannot_be_played_stays_readable():
    picture = Image.new("RGB", (WHOLE.width, WHOLE.height))
    draw_row(picture, faces("2H", dimmed=True), ENGLISH, WHOLE, WHOLE.width // 2, 0)
    (_, paper), (_, ink) = sorted(picture.convert("L").getcolors(), reverse=True)[:2]
    assert paper - ink > 120


@pytest.mark.parametrize(
    ("token", "colour"),
    [
        ("cloth", theme.FELT),
        ("cloth-shade", theme.SHADE),
        ("chalk", theme.CHALK),
        ("gold", theme.GOLD),
    ],
)
def test_the_cloth_has_the_colours_of_the_page(token, colour):
    assert f"--{token}: {colour};" in (STATIC / "ui" / "tokens.css").read_text("utf-8")
