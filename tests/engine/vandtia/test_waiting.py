"""Forced moves, and "next turn, play my lowest that fits"."""

import pytest

from tests.engine.moving import forced, queued, seen
from tests.engine.vandtia.positions import ANYONE, VANDTIA, cards, position, swapping


@pytest.mark.parametrize(
    ("state", "move"),
    [
        pytest.param(position("3C KC", pile="9S"), "play KC", id="one card fits"),
        pytest.param(position("3C", pile="9S"), "take", id="stuck"),
        pytest.param(position("AC"), "skip", id="stuck with no pile"),
        pytest.param(position("AC AH"), "play AC", id="suits make no difference"),
        pytest.param(position("/ / - 4C 5C"), "flip 1", id="nor do blind slots"),
        pytest.param(position("3C KC KH", pile="9S"), None, id="one king or two"),
        pytest.param(position("3C", pile="9S", stock="4C"), None, id="draw or take"),
        pytest.param(position("KC 3C", pile="9S", voluntary_take=True), None, id="play or take"),
        pytest.param(swapping("3C 3H 3S / 4C 4H 4S"), None, id="swapping"),
    ],
)
def test_a_move_is_forced_when_no_other_really_differs(state, move):
    assert forced(state) == move


def test_the_lowest_may_be_queued_by_those_who_wait_and_can_see_their_cards():
    state = position(ANYONE, "3C", "/ 4C", "/ / 5C", "")
    choices = [list(VANDTIA.offers(seen(state, seat)).queue) for seat in (0, 1, 2, 3, 4, None)]
    assert choices == [[], ["lowest"], ["lowest"], [], [], []]


@pytest.mark.parametrize(
    ("state", "move"),
    [
        pytest.param(position("3C 9C KC / 4C", pile="8S"), "play 9C", id="the lowest that fits"),
        pytest.param(position("9C 9H KC / 4C", pile="8S"), "play 9C 9H", id="pairs together"),
        pytest.param(position("2C TC AC / 4C", pile="8S"), "play AC", id="twos and tens last"),
        pytest.param(position("9C AC", pile="8S"), "play AC", id="keeps a card to go out on"),
        pytest.param(position("9C", pile="8S"), "play 9C", id="goes out"),
        pytest.param(position("AC AH", pile="8S"), None, id="asks before leaving only an ace"),
        pytest.param(position("3C", pile="8S"), None, id="never takes"),
        pytest.param(position("3C", pile="8S", stock="AS"), None, id="never draws"),
    ],
)
def test_what_the_queued_lowest_comes_to(state, move):
    assert queued(state, "lowest") == move


def test_a_play_that_leaves_only_barred_cards_is_known_beforehand():
    assert seen(position("9C 2C / AC"), 0).strands(cards("9C"))
    assert not seen(position("9C 2C / AC"), 0).strands(cards("2C"))
    assert not seen(position("9C 2C / / 4C"), 0).strands(cards("9C"))


@pytest.mark.parametrize(
    ("state", "name"),
    [
        (swapping("3C 3H 3S / 4C 4H 4S"), "swap"),
        (position("3C 4C")._replace(opening=cards("3C")[0]), "open"),
        (position("3C 4C"), "play"),
        (position("/ 3C 4C"), "face-up"),
        (position("/ / 3C"), "flip"),
        (position("3C", pile="9S", stock="4C"), "draw"),
        (position("3C", pile="9S"), "take"),
        (position("AC"), "skip"),
    ],
)
def test_each_kind_of_decision_has_its_name(state, name):
    assert VANDTIA.situation(seen(state, 0)) == name
