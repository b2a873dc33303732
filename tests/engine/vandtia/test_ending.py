"""The last card, going out, and stalemate."""

import pytest

from engine.vandtia.rules import is_stalemate
from tests.benchmarks.stalemates import rounds_among_novices
from tests.engine.moving import after, legal, refusal, to_move
from tests.engine.vandtia.positions import ANYONE, VANDTIA, cards, hand, position


@pytest.mark.parametrize("card", ["2C", "TC", "AC"])
@pytest.mark.parametrize("place", ["{}", "/ {}"], ids=["in hand", "face up"])
def test_nobody_goes_out_on_a_two_ten_or_ace(card, place):
    state = position(place.format(card), pile="5S")
    assert refusal(state, f"0 play {card}") == "last-card"
    assert legal(state) == {"take"}


def test_of_two_last_aces_one_may_be_played():
    assert legal(position("AC AH", pile="5S")) == {"play AC", "play AH"}


def test_such_a_card_may_empty_the_hand_while_table_cards_remain():
    assert legal(position("AC / 4C")) == legal(position("AC / / - 4C -")) == {"play AC"}


@pytest.mark.parametrize("card", ["2C", "TC", "AC"])
@pytest.mark.parametrize("pile", ["5S", ""])
def test_such_a_card_flipped_last_is_taken_with_the_pile(card, pile):
    state = after(position(f"/ / - {card} -", pile=pile), "0 flip 1")
    assert (hand(state), state.pile, to_move(state)) == (cards(f"{card} {pile}"), (), (1,))


def test_stuck_with_no_pile_a_player_skips():
    state = position("AC", voluntary_take=True)
    assert legal(state) == {"skip"}
    assert to_move(after(state, "0 skip")) == (1,)


def test_a_seven_may_be_the_last_card():
    assert VANDTIA.result(after(position("7C", pile="AS"), "0 play 7C")) == (0, 1)


def test_going_out_on_a_burn_gives_the_turn_to_the_next_player():
    state = after(position("8S", "3C 4C", ANYONE, pile="8C 8D 8H"), "0 play 8S")
    assert (state.pile, to_move(state)) == ((), (1,))


def test_play_goes_on_past_those_who_are_out():
    state = after(position("5C", "6C KC", "8C 9C"), "0 play 5C", "1 play 6C", "2 play 8C")
    assert (to_move(state), VANDTIA.result(state)) == ((1,), None)
    assert [VANDTIA.is_in_play(state, seat) for seat in range(3)] == [False, True, True]


def test_the_last_player_holding_cards_loses():
    state = after(position("5C", "6C KC", "8C"), "0 play 5C", "1 play 6C", "2 play 8C")
    assert (VANDTIA.result(state), to_move(state), is_stalemate(state)) == ((0, 1, 0), (), False)
    assert VANDTIA.is_over(VANDTIA.options({}), [VANDTIA.result(state)])


def test_when_all_who_remain_skip_in_a_row_equal_counts_share_the_loss():
    state = after(position("AC", "", "2C", "TC"), "0 skip", "2 skip")
    assert VANDTIA.result(state) is None
    state = after(state, "3 skip")
    assert (VANDTIA.result(state), is_stalemate(state)) == ((1, 0, 1, 1), True)


def test_skips_with_a_move_between_them_end_nothing():
    state = after(position("AC", "2C 2H", "TC"), "0 skip", "1 play 2C", "2 take")
    state = after(state, "0 skip", "1 skip")
    assert to_move(state) == (2,)


def test_after_100_idle_moves_whoever_has_most_cards_in_hand_and_on_the_table_loses():
    state = position("3C 3H 3S AC", "KC / 9C JC / 4C 5C 6C", "8C 8H", voluntary_take=True)
    # A three and an eight go from hand to hand, and are home after twelve moves.
    circle = ["0 play 3C", "1 take", "2 play 8C", "0 take", "1 play 3C", "2 take"]
    circle += ["0 play 8C", "1 take", "2 play 3C", "0 take", "1 play 8C", "2 take"]
    moves = circle * 9
    state = after(state, *moves[:99])
    assert VANDTIA.result(state) is None
    state = after(state, moves[99])
    assert (VANDTIA.result(state), is_stalemate(state)) == ((0, 1, 0), True)


@pytest.mark.parametrize(
    ("mover", "stock", "move", "goes_on"),
    [
        pytest.param("9C 3C 4C", "5C", "play 9C", True, id="a refill"),
        pytest.param("3C 4C 5C", "6C", "draw", True, id="a failed chance card"),
        pytest.param("/ 9C 3C", "", "play 9C", True, id="a face-up card"),
        pytest.param("/ / 3C 4C", "", "flip 0", True, id="a failed flip"),
        pytest.param("TC 3C", "", "play TC", True, id="a burn"),
        pytest.param("9C", "", "play 9C", True, id="going out"),
        pytest.param("9C 3C 4C 5C", "6C", "play 9C", False, id="a play with no refill"),
        pytest.param("/ 3C 4C", "", "take", False, id="taking the pile"),
    ],
)
def test_only_progress_starts_the_count_of_idle_moves_again(mover, stock, move, goes_on):
    state = position(mover, ANYONE, "KS AS", pile="8S", stock=stock)._replace(idle_moves=99)
    assert (VANDTIA.result(after(state, f"0 {move}")) is None) == goes_on


def test_fifty_rounds_among_novices_all_end_and_one_at_most_in_stalemate():
    assert sum(map(is_stalemate, rounds_among_novices(50))) <= 1


@pytest.mark.soak
def test_a_thousand_rounds_among_novices_all_end_and_hardly_any_in_stalemate():
    assert sum(map(is_stalemate, rounds_among_novices(1000))) < 5
