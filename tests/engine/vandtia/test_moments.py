from tests.engine.moving import after
from tests.engine.vandtia.positions import VANDTIA, position

EIGHT_CARDS = "3S 4S 5S 6S 8S 9S JS QS"


def moments(state):
    return [(moment.kind, moment.seat, moment.cards) for moment in VANDTIA.moments(state)]


def test_going_out_on_a_blind_card_is_a_lucky_flip():
    assert moments(after(position("/ / KC", pile="9S"), "0 flip 0")) == [("lucky-flip", 0, 0)]


def test_an_earlier_flip_is_not():
    assert moments(after(position("/ / KC 4C", "KH", pile="9S"), "0 flip 0", "1 play KH")) == []


def test_a_burn_of_ten_cards_or_more_is_told_with_its_size():
    moves = ("0 play TC", "0 play 3C")
    assert moments(after(position("TC 3C", pile=EIGHT_CARDS), *moves)) == []
    state = after(position("TC 3C", pile=f"{EIGHT_CARDS} KS"), *moves)
    assert moments(state) == [("big-burn", 0, 10)]
