"""A turn, and the cards with powers: twos, tens, sevens and four of a kind."""

import pytest

from engine.cards import read_cards
from tests.engine.moving import after, legal, refusal, seen, to_move
from tests.engine.vandtia.positions import ANYONE, cards, hand, position


def test_the_worked_example():
    state = position(
        "5C 5H TC / AC AD AH",
        "8C 4C KH / KC KD KS",
        "7C 9C 9D / QC QD QH",
        "6C 6D 4D / 2C 2D 2H",
        pile="4S",
        stock="3C 9H QS 8D JC 8H 8S",
    )
    state = after(state, "0 play 5C 5H", "1 play 8C", "2 play 7C")
    assert str(seen(state, 3).to_beat) == "8C"
    assert legal(state) == {"draw", "take"}
    state = after(state, "3 draw")
    assert state.pile == read_cards("4S 5C 5H 8C 7C JC")
    state = after(state, "0 play TC")
    assert (state.pile, to_move(state)) == ((), (0,))
    state = after(state, "0 play 3C")
    assert (to_move(state), legal(state)) == ((1,), {"play 4C", "play QS", "play KH"})


def test_a_play_is_one_or_more_cards_of_a_rank_no_lower_than_the_top():
    state = position("5C 8C 8H KS", pile="8S")
    assert legal(state) == {"play 8C", "play 8H", "play 8C 8H", "play KS"}
    assert refusal(state, "0 play 5C") == "too-low"
    assert refusal(state, "0 play 8C KS") == refusal(state, "0 play 8C 8C") == "one-rank"
    assert refusal(state, "0 play AS") == "not-held"
    assert refusal(state, "1 play KD") == "not-your-turn"


@pytest.mark.parametrize("move", ["0 play", "0 play 1", "0 up 5C 8C 8H", "0 take 5C", "0 dance"])
def test_there_are_no_other_moves(move):
    assert refusal(position("5C 8C 8H", pile="8S"), move) == "no-such-move"


def test_anything_goes_on_an_empty_pile():
    assert legal(position("3C 9C AC")) == {"play 3C", "play 9C", "play AC"}


def test_turns_go_clockwise():
    state = position("3C 4C", "5C 6C", "8C 9C", turn=1)
    assert to_move(after(state, "1 play 5C")) == (2,)
    assert to_move(after(state, "1 play 5C", "2 play 8C")) == (0,)


@pytest.mark.parametrize(
    ("held", "stock", "refilled"),
    [
        ("5C 5H KS", "3C 4C 6C", "KS 3C 4C"),
        ("5C 5H KS", "3C", "KS 3C"),
        ("5C 5H KS AS", "3C 4C", "KS AS 3C"),
        ("5C 5H QS KS AS", "3C 4C", "QS KS AS"),
    ],
)
def test_the_hand_is_refilled_to_three_while_the_stock_lasts(held, stock, refilled):
    assert hand(after(position(held, stock=stock), "0 play 5C 5H")) == cards(refilled)


def test_a_two_goes_on_anything_takes_anything_and_gives_no_extra_turn():
    state = after(position("2C 4C", "3H 5H", pile="AS"), "0 play 2C")
    assert (to_move(state), legal(state)) == ((1,), {"play 3H", "play 5H"})


def test_a_ten_burns_the_pile_and_its_player_refills_and_moves_again():
    state = after(position("TC 4C 5C", pile="KS AS", stock="3C 9C"), "0 play TC")
    assert (state.pile, to_move(state)) == ((), (0,))
    assert state.events[-1].burnt == read_cards("KS AS TC")
    assert legal(state) == {"play 3C", "play 4C", "play 5C"}


@pytest.mark.parametrize(
    ("pile", "played", "burns"),
    [
        ("3S", "8C 8D 8H 8S", True),
        ("3S 8C 8D 8H", "8S", True),
        ("8C 8D", "8H 8S", True),
        ("KS 7C 7D 7H", "7S", True),
        ("2C 2D 2H", "2S", True),
        ("8C 8D", "8H", False),
        ("8C 8D 8H", "7S", False),
        ("8C 8D 7S", "8H", False),
        ("8C 8D 8H 7S", "8S", False),
        ("8C 8D 2S", "8H 8S", False),
    ],
)
def test_four_of_a_printed_rank_on_top_burn_whoever_played_them(pile, played, burns):
    state = after(position(f"{played} 4C", ANYONE, pile=pile), f"0 play {played}")
    assert (state.pile == (), to_move(state)) == (burns, (0,) if burns else (1,))


def test_a_seven_goes_on_anything():
    assert legal(position("7C 8C", pile="AS")) == {"play 7C"}


@pytest.mark.parametrize(
    ("pile", "playable"),
    [
        ("9S 7C", "9H KH"),
        ("9S 7C 7D 7S", "9H KH"),
        ("4S 7C", "5H 9H KH"),
        ("KS 2S 7C", "3H 5H 9H KH"),
        ("7C 7D", "3H 5H 9H KH"),
    ],
)
def test_the_card_under_the_sevens_is_the_one_to_beat(pile, playable):
    assert legal(position("3H 5H 9H KH", pile=pile)) == {f"play {c}" for c in playable.split()}


def test_with_the_option_off_a_seven_is_an_ordinary_card():
    assert legal(position("7C 9C", pile="8S", transparent_seven=False)) == {"play 9C"}
    state = position("5C 7C 8C", pile="4S 7S", transparent_seven=False)
    assert legal(state) == {"play 7C", "play 8C"}
