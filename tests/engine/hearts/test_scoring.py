import pytest

from engine.game import totals
from tests.engine.hearts.positions import HEARTS, dealt, ending, play, whole_suit
from tests.engine.moving import to_move


def test_a_heart_costs_one_and_the_queen_of_spades_thirteen():
    deal = ending("AD 3S", "2H 4S", "AH QS", "KS AS", taken=(0, 5, 6, 0))
    deal = play(deal, "AD 2H AH KS")
    assert (deal.taken, HEARTS.result(deal)) == ((2, 5, 6, 0), None)
    deal = play(deal, "3S 4S QS AS")
    assert (HEARTS.result(deal), to_move(deal)) == ((2, 5, 6, 13), ())


def test_taking_every_point_gives_the_others_26_each():
    deal = dealt([whole_suit(suit) for suit in "DCHS"])
    for rank in "23456789TJQKA":
        deal = play(deal, f"{rank}C {rank}H {rank}S {rank}D")
    assert HEARTS.result(deal) == (26, 0, 26, 26)


def test_with_25_points_the_25_count():
    deal = ending("2D", "3D", "AH", "4C", taken=(25, 0, 0, 0))
    assert HEARTS.result(play(deal, "2D 3D AH 4C")) == (25, 1, 0, 0)


def test_all_the_hearts_without_the_queen_are_no_moon():
    deal = ending("2D", "3D", "QS", "4C", taken=(13, 0, 0, 0))
    assert HEARTS.result(play(deal, "2D 3D QS 4C")) == (13, 13, 0, 0)


def test_the_rest_of_a_deal_matters_to_nobody_once_all_points_are_gone():
    deal = ending("AD 3S", "2H 4S", "2D 5S", "3D 6S", taken=(5, 20, 0, 0))
    assert all(HEARTS.is_in_play(deal, seat) for seat in range(4))
    assert not any(HEARTS.is_in_play(play(deal, "AD 2H 2D 3D"), seat) for seat in range(4))


@pytest.mark.parametrize(
    ("options", "results", "over"),
    [
        ({}, [], False),
        ({}, [(25, 1, 0, 0)] * 3 + [(24, 2, 0, 0)], False),
        ({}, [(25, 1, 0, 0)] * 4, True),
        ({"target": 50}, [(25, 1, 0, 0)], False),
        ({"target": 50}, [(26, 26, 26, 0)] * 2, True),
        ({"deals": 1}, [(7, 6, 0, 13)], True),
        ({"deals": 5}, [(26, 26, 26, 0)] * 4, False),
        ({"deals": 5}, [(26, 26, 26, 0)] * 5, True),
    ],
)
def test_a_game_ends_at_the_target_or_else_after_its_deals(options, results, over):
    assert HEARTS.is_over(HEARTS.options(options), results) == over


def test_totals_add_up_the_deals():
    assert totals([(7, 6, 0, 13), (26, 26, 26, 0)], 4) == (33, 32, 26, 13)


def test_a_game_cut_short_ends_after_that_deal():
    options = HEARTS.cut_short(HEARTS.options({}), 2)
    assert not HEARTS.is_over(options, [(7, 6, 0, 13)])
    assert HEARTS.is_over(options, [(7, 6, 0, 13)] * 2)
    assert HEARTS.cut_short(HEARTS.options({"deals": 1}), 1) is None
