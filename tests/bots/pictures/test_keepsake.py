"""The picture of a gathering's page."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path

import pytest
from PIL import Image

from bots.pictures import theme
from bots.pictures.deck import portrait
from bots.pictures.keepsake import draw_keepsake
from bots.pictures.lettering import wrapped
from bots.pictures.png import draw
from bots.pictures.scene import GameTold, Keepsake, Likeness
from engine.cards import read_cards
from engine.company.portraits import CLUB_PORTRAITS, PORTRAITS, club_portrait
from tests.bots.pictures.scenes import AWKWARD_NAMES, RUSSIAN
from tests.bots.pictures.test_pictures import changed

TOKENS = Path(theme.__file__).parents[1] / "web/static/ui/tokens.css"


def keepsake(count, games=1):
    names = cycle((*AWKWARD_NAMES, "محمد", "🔥"))
    people = tuple(islice(map(Likeness, names, cycle(PORTRAITS)), count))
    line = ", ".join(f"\u2068{name}\u2069" for name in AWKWARD_NAMES)
    played = (GameTold("Червы " * 20, people[:6], line),) * games
    cards = read_cards("AH QS")
    return Keepsake(RUSSIAN, "Щ" * 40, "15.01.2027", people, cards, played, line, (line,) * 3)


@pytest.mark.parametrize("count", [0, 2, 8, 9, 13, 50])
def test_whatever_the_names_nothing_reaches_the_edges(count):
    picture = draw_keepsake(keepsake(count))
    for left in (0, picture.width - 20):
        edge = picture.crop((left, 0, left + 20, picture.height))
        colours = {"#" + bytes(colour).hex() for _, colour in edge.getcolors()}
        assert colours == {theme.ROOM, theme.GROUND}


@pytest.mark.parametrize(("count", "place"), [(2, 1), (7, 3), (50, 0), (50, 49)])
def test_everyone_who_came_is_named(count, place):
    scene = keepsake(count, games=0)
    people = list(scene.people)
    people[place] = replace(people[place], label="Другое имя")
    assert changed(draw_keepsake(scene), draw_keepsake(replace(scene, people=tuple(people))))


def test_the_largest_is_a_photo_that_both_messengers_take():
    png = draw(keepsake(50, games=6))
    assert Image.open(BytesIO(png)).height < 4000 and len(png) < 400_000


def test_each_portrait_is_its_own_and_an_unknown_one_is_a_silhouette():
    names = [*PORTRAITS, *map(club_portrait, range(CLUB_PORTRAITS)), "nobody"]
    drawn = {portrait(name, 24, theme.RULE).tobytes() for name in names}
    assert len(drawn) == len(names) and portrait("", 24, theme.RULE).tobytes() in drawn


def test_a_name_that_cannot_be_drawn_leaves_no_hole_in_its_line():
    (line,), (dots,) = (wrapped(f"Wins: {name}", 30, 500, 2) for name in ("\u2068🔥\u2069", "•••"))
    assert line.tobytes() == dots.tobytes()


def test_the_colours_are_the_pages():
    used = set(re.findall(r"#\w{6}", Path(theme.__file__).read_text("utf-8")))
    assert len(used) > 20 and used <= set(re.findall(r"#\w{6}", TOKENS.read_text("utf-8")))
