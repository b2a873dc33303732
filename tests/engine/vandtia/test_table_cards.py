"""The face-up and face-down cards."""

from engine.cards import read_cards
from tests.engine.moving import after, legal, refusal, to_move
from tests.engine.vandtia.positions import cards, hand, position


def test_face_up_cards_wait_until_the_hand_is_empty():
    state = position("3C / KC KH AS / 4C", pile="9S")
    assert legal(state) == {"take"}
    assert refusal(state, "0 play KC") == "hand-first"


def test_face_up_cards_wait_until_the_stock_is_gone():
    state = after(position("TC / KC KH AS / 4C", stock="5C"), "0 play TC")
    assert legal(state) == {"play 5C"}


def test_several_face_up_cards_of_a_rank_may_go_together():
    assert legal(position("/ 3C KC KH / 4C", pile="9S")) == {"play KC", "play KH", "play KC KH"}


def test_one_move_never_mixes_hand_and_face_up_cards():
    assert refusal(position("KS / KC KH AS / 4C"), "0 play KS KC") == "hand-first"


def test_if_no_face_up_card_fits_they_stay_and_the_pile_is_taken():
    state = position("/ 3C 5C / AC", pile="9S")
    assert legal(state) == {"take"}
    state = after(state, "0 take")
    assert (hand(state), state.players[0].up) == (cards("9S"), cards("3C 5C"))


def test_face_down_cards_wait_until_hand_and_face_up_cards_are_gone():
    assert refusal(position("3C / / 4C 5C 6C"), "0 flip 0") == "no-flip"
    assert refusal(position("/ 3C / 4C 5C 6C"), "0 flip 0") == "no-flip"
    assert legal(position("/ / 4C 5C 6C", pile="AS")) == {"flip 0", "flip 1", "flip 2"}


def test_a_face_down_card_cannot_be_played_by_name():
    assert refusal(position("/ / 4C 5C 6C"), "0 play 4C") == "not-held"


def test_slots_keep_their_numbers():
    state = after(position("/ / 4C 5C 6C"), "0 flip 1", "1 play 9D")
    assert legal(state) == {"flip 0", "flip 2"}
    assert refusal(state, "0 flip 1") == refusal(state, "0 flip 3") == "no-flip"


def test_a_flipped_card_that_fits_is_played_with_its_usual_effect():
    state = position("/ / KC TC 4C", pile="9S")
    king, ten = after(state, "0 flip 0"), after(state, "0 flip 1")
    assert (king.pile, to_move(king)) == (read_cards("9S KC"), (1,))
    assert (ten.pile, to_move(ten)) == ((), (0,))


def test_a_failed_flip_its_penalty_and_the_end_of_the_turn_are_one_move():
    state = after(position("/ / KC TC 4C", pile="9S"), "0 flip 2")
    assert (hand(state), state.pile, to_move(state)) == (cards("4C 9S"), (), (1,))
    assert refusal(state, "0 flip 0") == "not-your-turn"


def test_after_a_failed_flip_the_hand_must_be_emptied_first():
    state = after(position("/ / KC TC 4C", pile="9S"), "0 flip 2", "1 play 3D")
    assert legal(state) == {"play 4C", "play 9S"}
