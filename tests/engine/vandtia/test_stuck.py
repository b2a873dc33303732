"""Taking the pile, by need or by choice, and the chance card."""

from engine.cards import read_cards
from tests.engine.moving import after, legal, refusal, to_move
from tests.engine.vandtia.positions import cards, hand, position

LOW = "3C 4C 5C"


def test_a_stuck_player_takes_the_pile_and_the_next_one_moves():
    state = position(LOW, pile="9S KS")
    assert legal(state) == {"take"}
    assert (refusal(state, "0 skip"), refusal(state, "0 draw")) == ("no-skip", "no-draw")
    state = after(state, "0 take")
    assert (hand(state), state.pile, to_move(state)) == (cards(f"{LOW} 9S KS"), (), (1,))


def test_the_chance_card_is_offered_only_to_a_stuck_player_with_the_option_on():
    assert legal(position(LOW, pile="KS", stock="AS")) == {"draw", "take"}
    assert legal(position(LOW, pile="KS", stock="AS", chance_card=False)) == {"take"}
    assert refusal(position(LOW, pile="5S", stock="AS"), "0 draw") == "no-draw"


def test_a_chance_card_that_fits_is_played_at_once():
    state = after(position(LOW, pile="KS", stock="AS 6S"), "0 draw")
    assert (state.pile, state.stock) == (read_cards("KS AS"), read_cards("6S"))
    assert (hand(state), to_move(state)) == (cards(LOW), (1,))


def test_a_chance_card_has_its_usual_effect():
    ten = after(position(LOW, pile="KS", stock="TS"), "0 draw")
    fourth = after(position(LOW, pile="KC KH KS", stock="KD"), "0 draw")
    assert (ten.pile, to_move(ten)) == (fourth.pile, to_move(fourth)) == ((), (0,))


def test_a_chance_card_that_fails_is_taken_with_the_pile():
    state = after(position(LOW, pile="KS", stock="6S AS"), "0 draw")
    assert (hand(state), state.pile, to_move(state)) == (cards(f"{LOW} 6S KS"), (), (1,))


def test_a_player_who_can_play_may_not_take():
    assert refusal(position(LOW, pile="5S"), "0 take") == "no-take"


def test_the_house_rule_lets_anyone_take_a_pile():
    assert legal(position(LOW, pile="5S", voluntary_take=True)) == {"play 5C", "take"}
    assert legal(position("/ 9C", pile="5S", voluntary_take=True)) == {"play 9C", "take"}
    assert legal(position("/ / 9C", pile="5S", voluntary_take=True)) == {"flip 0", "take"}
    assert to_move(after(position(LOW, pile="5S", voluntary_take=True), "0 take")) == (1,)


def test_the_house_rule_needs_a_pile_and_gives_no_chance_card():
    assert refusal(position(LOW, voluntary_take=True), "0 take") == "no-take"
    state = position(LOW, pile="5S", stock="AS", voluntary_take=True)
    assert refusal(state, "0 draw") == "no-draw"
