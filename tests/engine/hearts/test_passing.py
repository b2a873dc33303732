import pytest

from tests.engine.hearts.positions import (
    ACROSS,
    HEARTS,
    LEFT,
    MIXED,
    NO_PASSING,
    RIGHT,
    cards,
    dealt,
    may_play,
    play,
)
from tests.engine.moving import after, refusal, seen, to_move

PASSES = ("0 pass 2C AC KD", "1 pass QS KH AD", "2 pass AH KS QC", "3 pass AS KC QD")


def test_each_of_four_players_gets_the_next_thirteen_cards():
    assert list(HEARTS.seat_counts) == [4]
    assert dealt().hands == tuple(map(cards, MIXED))


def test_all_four_choose_at_once_in_any_order():
    deal = dealt(number=LEFT)
    assert to_move(deal) == (0, 1, 2, 3)
    assert to_move(after(deal, PASSES[2], PASSES[0])) == (1, 3)
    assert after(deal, *PASSES) == after(deal, *reversed(PASSES))


def test_any_three_cards_may_be_passed():
    view = seen(dealt(number=LEFT), 1)
    assert len(set(HEARTS.legal(view))) == 13 * 12 * 11 // 6
    assert HEARTS.offers(view).choice == ("pass", cards(MIXED[1]), 3, ())


def test_nobody_sees_what_they_receive_until_all_have_chosen():
    waiting = after(dealt(number=LEFT), *PASSES[:3])
    assert seen(waiting, 1).received == ()
    assert seen(waiting, 3).hand == cards(MIXED[3])
    assert seen(after(waiting, PASSES[3]), 1).received == cards("2C AC KD")


@pytest.mark.parametrize("cycle", [0, 1, 2])
@pytest.mark.parametrize(("number", "receiver"), [(LEFT, 2), (RIGHT, 0), (ACROSS, 3)])
def test_cards_go_left_then_right_then_across(cycle, number, receiver):
    view = seen(after(dealt(number=4 * cycle + number), *PASSES), receiver)
    assert view.received == cards("QS KH AD")
    assert set(view.received) < set(view.hand)
    assert len(view.hand) == 13


@pytest.mark.parametrize("number", [3, 7])
def test_every_fourth_deal_has_no_passing(number):
    assert refusal(dealt(number=number), PASSES[0]) == "play-one"


@pytest.mark.parametrize(("number", "leader"), [(LEFT, 1), (RIGHT, 3), (ACROSS, 2)])
def test_whoever_receives_the_two_of_clubs_leads_it(number, leader):
    deal = after(dealt(number=number), *PASSES)
    assert (to_move(deal), may_play(deal)) == ((leader,), cards("2C"))


@pytest.mark.parametrize("holder", range(4))
def test_the_two_of_clubs_leads_in_the_deal_without_passing_too(holder):
    deal = dealt(MIXED[-holder:] + MIXED[:-holder], NO_PASSING)
    assert (to_move(deal), may_play(deal)) == ((holder,), cards("2C"))
    assert refusal(deal, f"{holder} play AC") == "first-lead"
    assert to_move(play(deal, "2C")) == ((holder + 1) % 4,)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("0 pass 2C AC", "pass-three"),
        ("0 pass 2C AC KD QH", "pass-three"),
        ("0 pass 2C 2C AC", "pass-three"),
        ("0 play 2C", "pass-three"),
        ("0 pass 2C AC QS", "not-held"),
        ("1 pass 3C 7C JC", "not-your-turn"),
    ],
)
def test_a_pass_is_three_cards_of_your_own_chosen_once(move, rule):
    assert refusal(after(dealt(number=LEFT), PASSES[1]), move) == rule
