from engine.cards import read_cards
from engine.hearts.tricks import Trick
from tests.engine.hearts.positions import HEARTS, dealt

QUIET = "0: 2C 3C 4C 5C"


def moments(*tricks):
    """Of a deal with these tricks, each a leader and the cards: (kind, who, against whom)."""
    tricks = [Trick(int(text[0]), read_cards(text[2:])) for text in tricks]
    taken = tuple(sum(trick.points for trick in tricks if trick.winner == i) for i in range(4))
    found = HEARTS.moments(dealt()._replace(tricks=tuple(tricks), taken=taken))
    return [(moment.kind, moment.seat, moment.other) for moment in found]


def test_the_queen_dropped_on_someone():
    assert moments("0: 2H 3H 4H 5H", "0: 2D AD QS 3D", QUIET) == [("queen-dropped", 2, 1)]


def test_a_queen_that_is_led_taken_back_or_played_last_is_no_fine_moment():
    assert moments("0: QS KS 2S 3S", "0: 2H 3H 4H 5H", QUIET) == []
    assert moments("0: 2S QS 3S 4S", "0: 2H 3H 4H 5H", QUIET) == []
    assert moments("0: 2H 3H 4H 5H", "0: 2D AD QS 3D") == []


def test_the_moon_outshines_all_else():
    hearts = ("1: AH 2H 3H 4H", "1: KH 5H 6H 7H", "1: QH 8H 9H TH")
    assert moments(*hearts, "1: AD JH QS 2D", QUIET) == [("moon", 1, None)]


def test_a_moon_stopped_late():
    run = ("1: AH 2H 3H 4H", "1: KH 5H 6H 7H", "1: QS 2S 3S 4S")
    assert moments(*run, "1: 8H 9H QH TH", "3: AD JH 2D 3D") == [("moon-stopped", 3, 1)]


def test_points_shared_early_stop_no_moon():
    assert moments("1: AH 2H 3H 4H", "1: 8H 9H QH TH", "3: QS 2S 3S 4S", QUIET) == []
