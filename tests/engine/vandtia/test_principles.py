"""Each principle where it shows, and in positions that only look as if it did."""

import pytest

from engine.game import Move
from engine.vandtia.principles import VandtiaPrinciple
from tests.engine.moving import after, seen
from tests.engine.vandtia.positions import ANYONE, VANDTIA, cards, position, swapping

TABLE = "/ 3S 4S / 5S 6S"
SIX_CARDS = swapping("2C 4C KC / 5H 9H TH / 3S 4S 5S", ANYONE)


def holding(hand, *others, pile="4H", **options):
    return position(f"{hand} {TABLE}", *others, pile=pile, **options)


def named(state, better, worse):
    view = seen(state, 0)
    moves = [Move(0, "up" if view.swapping else "play", cards(each)) for each in (better, worse)]
    assert set(moves) <= set(VANDTIA.legal(view))
    return VANDTIA.review.principle(view, *moves)


# The position, the better move, the worse; then a near miss in the same form.
CASES = {
    "best-face-up": (
        (SIX_CARDS, "2C TH KC", "2C TH 5H"),
        (SIX_CARDS, "2C TH 9H", "2C TH 5H"),
    ),
    "low-first": (
        (holding("5C 8C KC"), "5C", "KC"),
        (holding("5C 8C KC"), "8C", "KC"),
    ),
    "low-together": (
        (holding("5C 5H KC"), "5C 5H", "5C"),
        (holding("5C KH KC"), "KC KH", "KC"),
    ),
    "split-high": (
        (holding("5C KH KC"), "KC", "KC KH"),
        (holding("5C 5H KC"), "5C", "5C 5H"),
    ),
    "save-the-ten": (
        (holding("8C TC"), "8C", "TC"),
        (holding("8C TC", pile="3C 3H 4C 4H 5H 6H"), "8C", "TC"),
    ),
    "save-wild-cards": (
        (holding("7C 8C"), "8C", "7C"),
        (holding("7C 8C", transparent_seven=False), "8C", "7C"),
    ),
    "two-before-high": (
        (holding("2C 5C KC"), "2C", "KC"),
        (holding("2C 5C QC"), "2C", "QC"),
    ),
    "burn-with-four": (
        (holding("8C 8S 9C", pile="8D 8H"), "8C 8S", "9C"),
        (holding("8C 8S 9C", pile="8D 7H 8H"), "8C 8S", "9C"),
    ),
    "block-the-next": (
        (holding("5C KC", "/ 9D QD / 3D"), "KC", "5C"),
        (holding("5C KC", "/ 9D 2D / 3D"), "KC", "5C"),
    ),
    "press-the-next": (
        (holding("5C QC", "/ 6D AD / 3D"), "QC", "5C"),
        (holding("5C QC", "/ JD AD / 3D"), "QC", "5C"),
    ),
    "high-before-a-flip": (
        (holding("5C KC", "/ / 3D 4D"), "KC", "5C"),
        (holding("5C KC", "6D / / 3D 4D"), "KC", "5C"),
    ),
    "shed-barred": (
        (position("2C 5C 9C", pile="4H"), "2C", "5C"),
        (position("2C 5C 9C", pile="4H", any_last_card=True), "2C", "5C"),
    ),
}


@pytest.mark.parametrize("name", VandtiaPrinciple)
def test_a_principle_is_named_where_it_shows_and_not_in_a_near_miss(name):
    (state, better, worse), near_miss = CASES[name]
    assert named(state, better, worse) == name
    assert name not in (named(state, worse, better), named(*near_miss))


@pytest.mark.parametrize(("hand", "name"), [("", "block-the-next"), ("3D", None)])
def test_a_hand_is_known_only_if_all_of_it_was_seen_picked_up(hand, name):
    state = holding("5C KC", f"{hand} / 4D / 5D", pile="8H 9H", turn=1)
    assert named(after(state, "1 take"), "KC", "5C") == name


def test_the_next_player_is_one_who_still_has_cards():
    assert named(holding("5C KC", "", "/ 9D / 3D"), "KC", "5C") == "block-the-next"


@pytest.mark.parametrize(
    ("two_again", "name"), [(False, "block-the-next"), (True, "save-wild-cards")]
)
def test_a_two_that_keeps_the_turn_lets_nobody_in(two_again, name):
    assert named(holding("2C QC", "/ 9D / 3D", two_again=two_again), "QC", "2C") == name


def test_nobody_is_told_to_save_a_two_that_may_be_left_for_last():
    assert named(position("2C 5C 9C", pile="4H"), "5C", "2C") is None


def test_nor_to_save_one_at_the_cost_of_a_king_once_the_stock_is_gone():
    assert named(holding("2C 5C KC"), "KC", "2C") is None


def test_going_out_is_no_matter_of_habit():
    assert named(position("5C 5H", pile="4H"), "5C 5H", "5C") is None
