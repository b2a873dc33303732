"""The deal, the swapping and the opening."""

from itertools import pairwise

import pytest

from engine.cards import DECK, read_cards
from tests.engine.moving import after, legal, refusal, seen, to_move
from tests.engine.vandtia.positions import VANDTIA, cards, hand, swapping

SWAPPING = swapping("2C TC 9H / 4C 4H KS / 5C 6C 7C", "5S 8S AS / 3S JS QS / 8C 9C JC", stock="QH")
SWAPS = ("0 up 2C TC KS", "1 up 3S QS AS")


def opened(*hands):
    """A round in which everyone keeps these hands."""
    ups = ("AD KD QD", "JD 9D 8D", "7D 6D 5D")[: len(hands)]
    state = swapping(*(f"{held} / {up}" for held, up in zip(hands, ups, strict=True)))
    return after(state, *(f"{seat} up {up}" for seat, up in enumerate(ups)))


def test_two_to_five_play_and_usually_four():
    assert (list(VANDTIA.seat_counts), VANDTIA.usual_seats) == ([2, 3, 4, 5], 4)


@pytest.mark.parametrize(("players", "stock"), [(2, 34), (3, 25), (4, 16), (5, 7)])
def test_each_gets_three_down_three_up_and_three_in_hand(players, stock):
    state = VANDTIA.deal(VANDTIA.options({}), players, DECK, [])
    second = state.players[1]
    assert second.down == read_cards("4D 4H 4S")
    assert (second.up, second.hand) == (cards("5C 5D 5H"), cards("5S 6C 6D"))
    assert state.stock == DECK[-stock:]


def test_all_choose_three_of_their_six_cards_at_once():
    assert to_move(SWAPPING) == (0, 1)
    assert len(set(VANDTIA.legal(seen(SWAPPING, 0)))) == 20
    state = after(SWAPPING, SWAPS[0])
    assert (state.players[0].up, hand(state)) == (cards("2C TC KS"), cards("4C 4H 9H"))
    assert to_move(state) == (1,)


def test_the_choice_opens_with_the_dealt_cards():
    choice = VANDTIA.offers(seen(SWAPPING, 0)).choice
    assert choice == ("up", cards("2C TC 9H 4C 4H KS"), 3, cards("4C 4H KS"))


def test_others_see_face_up_cards_only_when_all_have_chosen():
    waiting = after(SWAPPING, SWAPS[0])
    assert seen(waiting, 1).players[0].up == seen(waiting, None).players[0].up == ()
    assert seen(waiting, 0).up == cards("2C TC KS")
    assert seen(after(waiting, SWAPS[1]), 1).players[0].up == cards("2C TC KS")


def test_everyone_is_seen_to_have_nine_cards_while_swapping():
    assert [showing.cards_left for showing in seen(SWAPPING, None).players] == [9, 9]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("0 up 2C TC", "up-three"),
        ("0 up 2C 2C TC", "up-three"),
        ("0 play 9H", "up-three"),
        ("0 up 2C TC 5C", "not-held"),
        ("1 up 3S JS QS", "not-your-turn"),
    ],
)
def test_a_swap_is_three_known_cards_chosen_once(move, rule):
    assert refusal(after(SWAPPING, SWAPS[1]), move) == rule


def test_the_lowest_hand_card_after_swapping_opens_with_more_of_its_rank_if_wished():
    state = after(SWAPPING, *SWAPS)
    assert (to_move(state), legal(state)) == ((0,), {"play 4C", "play 4C 4H"})
    assert refusal(state, "0 play 4H") == refusal(state, "0 play 9H") == "opening"


def test_only_its_holder_knows_the_opening_card():
    state = after(SWAPPING, *SWAPS)
    assert [str(seen(state, seat).opening) for seat in (0, 1, None)] == ["4C", "None", "None"]


@pytest.mark.parametrize(("lower", "higher"), list(pairwise("3456789JQKA2T")))
def test_ranks_open_from_three_up_with_two_and_ten_last(lower, higher):
    assert to_move(opened(f"{higher}C", f"{lower}S")) == (1,)


@pytest.mark.parametrize(("lower", "higher"), list(pairwise("CDHS")))
def test_equal_ranks_open_by_suit(lower, higher):
    assert to_move(opened(f"3{higher}", "KS", f"3{lower}")) == (2,)


def test_only_the_first_play_is_bound_to_the_lowest_card():
    state = after(SWAPPING, *SWAPS, "0 play 4C")
    assert legal(state) == {"play 5S", "play 8S", "play JS"}
