"""What the picture of a page of the chronicle tells."""

from datetime import UTC

import pytest

from bots.keepsake import keepsake_of
from bots.pictures.png import draw
from bots.wording.reader import FORGOTTEN, Member, Reader
from bots.wording.translator import translator_for
from engine.company.chronicle import ChroniclePage, Entry
from engine.game import Moment
from engine.table.holders import Holder
from engine.table.step import Timing

MEMBERS = {1: Member("Anna", 0, "fox"), 2: Member("محمد", 0, "owl"), 3: FORGOTTEN}
MEMBERS |= {4: Member("Anna", 0, "cat")}
PLAYERS = (Holder(2), Holder(1), Holder(3), Holder(None, 2))


def hearts(*moments):
    return Entry(1, "hearts", 0, 2, PLAYERS, (20, 0, 16, 16), tuple((0, m) for m in moments))


def told(entries, language="en"):
    reader = Reader(tr=translator_for(language), zone=UTC, now=0, timing=Timing())
    return keepsake_of(reader, "Fridays", ChroniclePage(1, 0, (4, 1, 2, 3), entries), MEMBERS)


def test_those_who_came_stand_in_the_order_of_their_coming_less_the_forgotten():
    scene = told([hearts()])
    assert [(p.label, p.portrait) for p in scene.people][:2] == [
        ("Anna", "cat"),
        ("Anna (2)", "fox"),
    ]
    assert len(scene.people) == 3
    (game,) = scene.games
    assert [player.portrait for player in game.players] == ["owl", "fox", "", "club-2"]
    assert game.players[3].label == "Kuzya (club player)"
    assert game.title == "Hearts · 2 deals" and "\u2068Anna (2)\u2069" in game.result


@pytest.mark.parametrize(
    ("count", "shown", "more"),
    [(0, 0, ""), (6, 6, ""), (7, 5, "и ещё 2 партии"), (40, 5, "и ещё 35 партий")],
)
def test_games_that_do_not_fit_are_counted(count, shown, more):
    scene = told([hearts()] * count, "ru")
    assert (len(scene.games), scene.more) == (shown, more) and draw(scene)


def test_the_finest_moment_of_a_kind_is_told_even_from_a_game_that_is_left_out():
    lesser, finer = (Moment(kind="moon", seat=n, move=0, weight=n + 1) for n in (0, 1))
    (moment,) = told([*[hearts(lesser)] * 9, hearts(finer)]).moments
    assert "Anna (2)" in moment
