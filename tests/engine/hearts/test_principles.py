"""Each principle where it shows, and in positions that only look as if it did."""

import pytest

from engine.cards import DECK, without
from engine.game import Judgement, Move, Reason, Verdict, read_move
from engine.hearts.principles import HeartsPrinciple
from engine.hearts.tricks import Trick
from engine.review import PastDeal, principle_of
from tests.engine.hearts.positions import HEARTS, LEFT, RIGHT, cards, dealt, ending, play
from tests.engine.moving import seen

JACK = {"jack_of_diamonds": True}
SHARED, OWN, RIVALS = (1, 1, 0, 0), (3, 0, 0, 0), (0, 6, 0, 0)  # points taken
CLUBS_GONE = "2C 3C 4C 5C 6C 7C"


def to_pass(hand):
    return seen(dealt(number=LEFT), 0)._replace(hand=cards(hand))


def to_play(hand, trick="", gone="", taken=SHARED, **options):
    """Seat 0 is to play. Cards that are gone show nobody's void."""
    lying = tuple(card for name in trick.split() for card in cards(name))
    return seen(ending(hand, "", "", "", broken=True, taken=taken, **options), 0)._replace(
        trick=Trick(-len(lying) % 4, lying),
        tricks=tuple(Trick(0, (card,)) for card in cards(gone or "2C")),
    )


def named(view, better, worse):
    verb = "pass" if view.passing else "play"
    return HEARTS.review.principle(view, Move(0, verb, cards(better)), Move(0, verb, cards(worse)))


WEAK = "2C 5C 9C 3D 8D TD 4H 9H KH"
STRONG = "3C KC AC 4D 5D QD 9H KH AH AD"
# The position, the better move, the worse; then a near miss in the same form.
CASES = {
    "pass-high-spades": (
        (to_pass(f"{WEAK} 3S 4S 5S QS"), "QS KH TD", "9H KH TD"),
        (to_pass(f"{WEAK[3:]} 2S 3S 4S 5S QS"), "QS KH TD", "9H KH TD"),
    ),
    "keep-low-spades": (
        (to_pass(f"{WEAK} 3S 4S 5S JS"), "9H KH TD", "JS KH TD"),
        (to_pass(f"{WEAK} 3S 4S 5S JS"), "5S KH TD", "JS KH TD"),
    ),
    "pass-high": (
        (to_pass(f"{WEAK} 3S 4S 5S JS"), "9H KH TD", "9H 3D 5C"),
        (to_pass(f"{WEAK} 3S 4S 5S JS"), "2C KH TD", "9H 3D 5C"),
    ),
    "moon-keep-high": (
        (to_pass(f"{STRONG} 3S 4S 9S"), "3C 4D 5D", "KH AH AC"),
        (to_pass(f"{WEAK} 3S 4S 5S JS"), "2C 5C 3D", "KH 9H TD"),
    ),
    "flush-the-queen": (
        (to_play("5S JS 4D"), "JS", "4D"),
        (to_play("5S KS 4D"), "5S", "4D"),
    ),
    "make-a-void": (
        (to_play("QS 4D 5D 8C"), "8C", "4D"),
        (to_play("QS 4D 5D 8C 9C"), "8C", "4D"),
    ),
    "lead-a-loser": (
        (to_play("AC 4D", gone=CLUBS_GONE), "4D", "AC"),
        (to_play("KC 4D", gone=CLUBS_GONE), "4D", "KC"),
    ),
    "stay-under-the-queen": (
        (to_play("4S KS", "8S 9S"), "4S", "KS"),
        (to_play("4S KS", "8S 9S 2S"), "4S", "KS"),
    ),
    "hold-the-queen": (
        (to_play("4S QS", "8S 9S"), "4S", "QS"),
        (to_play("4S QS", "8S KS"), "4S", "QS"),
    ),
    "drop-the-queen": (
        (to_play("4S QS", "8S KS"), "QS", "4S"),
        (to_play("4S QS", "8S JS"), "QS", "4S"),
    ),
    "duck": (
        (to_play("4D KD", "8D 5H"), "4D", "KD"),
        (to_play("4D KD", "8D 5C"), "4D", "KD"),
    ),
    "shed-high": (
        (to_play("4D KD", "8D 5C 2D"), "KD", "4D"),
        (to_play("4D KD", "8D 5C"), "KD", "4D"),
    ),
    "moon-play-winners": (
        (to_play("4H AH", taken=OWN), "AH", "4H"),
        (to_play("4H AH", taken=SHARED), "AH", "4H"),
    ),
    "moon-spare-high": (
        (to_play("4D KD AH", "8D AD", taken=OWN), "4D", "KD"),
        (to_play("4D KD AH", "8D AD", taken=SHARED), "4D", "KD"),
    ),
    "their-moon-stop": (
        (to_play("4H KH", "QH 2H 3H", taken=RIVALS), "KH", "4H"),
        (to_play("4H KH", "QH 2H", taken=RIVALS), "KH", "4H"),
    ),
    "jack-catch": (
        (to_play("4D QD", "JD 2D 3D", **JACK), "QD", "4D"),
        (to_play("4D QD", "JD 2D 3D"), "QD", "4D"),
    ),
}


@pytest.mark.parametrize("name", HeartsPrinciple)
def test_a_principle_is_named_where_it_shows_and_not_in_a_near_miss(name):
    (view, better, worse), near_miss = CASES[name]
    assert named(view, better, worse) == name
    assert name not in (named(view, worse, better), named(view, worse, worse), named(*near_miss))


def test_the_queen_is_not_flushed_out_once_she_is_gone():
    assert named(to_play("5S JS 4D", gone="QS"), "JS", "4D") is None


@pytest.mark.parametrize(("number", "name"), [(LEFT, "stay-under-the-queen"), (RIGHT, None)])
def test_a_queen_passed_to_someone_who_has_played_cannot_drop(number, name):
    view = to_play("4S KS", "8S 9S")._replace(number=number, passed=cards("QS"))
    assert named(view, "4S", "KS") == name


def test_nor_can_she_from_someone_who_has_no_spades():
    view = to_play("4S KS", "8S 9S")._replace(tricks=(Trick(0, cards("2S") + cards("3D")),))
    assert named(view, "4S", "KS") is None


def test_a_queen_that_must_be_beaten_is_no_risk():
    gone = " ".join(f"{rank}S" for rank in "23456789TJ")
    assert named(to_play("QS 4D", gone=gone), "4D", "QS") is None


def test_a_weak_hand_has_no_moon_in_reach():
    assert named(to_play("3C 4D 5D 4H AH", taken=OWN), "AH", "4H") is None


def test_no_points_fall_if_counting_shows_that_their_holder_must_follow():
    """Seat 1 has both diamonds and seat 2 both clubs, which leaves 4♥ and 8♠ to seat 3."""
    gone = without(DECK, cards("7D TS 4D TD 6C 9C 4H 8S"))
    voids = [(0, "2C 2D"), (0, "2H 2D"), (0, "2S 2D"), (1, "3S 3D"), (2, "3C 3D")]
    tricks = [Trick(seat, cards(two[:2]) + cards(two[3:])) for seat, two in voids]
    view = to_play("7D TS")._replace(tricks=(*tricks, *(Trick(0, (card,)) for card in gone)))
    assert named(view, "7D", "TS") is None


def test_a_trick_that_the_jack_makes_worth_taking_is_not_one_to_duck():
    assert named(to_play("4D KD", "JD 5H"), "4D", "KD") == "duck"
    assert named(to_play("4D KD", "JD 5H", **JACK), "4D", "KD") is None


HIGH, LOW = read_move("3 play KC"), read_move("3 play 5C")


def after_three_clubs(move):
    """Seat 3 is last to the first trick."""
    return PastDeal(HEARTS, play(dealt(), "2C 3C 8C"), [move])


@pytest.mark.parametrize(
    ("kind", "name"),
    [("queen", "shed-high"), ("points", "shed-high")]
    + [(aim, None) for aim in ("moon", "their-moon", "jack", "game")],
)
def test_a_usual_habit_is_not_named_if_the_move_was_for_something_else(kind, name):
    judged = Judgement(HIGH, 3, 0.1, Verdict.MISTAKE, Reason(kind, HIGH, 0.1, LOW, 0.4))
    assert principle_of(after_three_clubs(LOW), 0, judged) == name


@pytest.mark.parametrize(("kind", "name"), [("moon", "moon-play-winners"), ("queen", None)])
def test_a_habit_for_the_moon_is_named_only_if_the_moon_is_the_reason(kind, name):
    ace, low = read_move("0 play AD"), read_move("0 play 4D")
    deal = PastDeal(HEARTS, ending("4D AD", "2D 3D", "5D 6D", "7D 8D"), [low])
    judged = Judgement(ace, 3, 0.1, Verdict.INACCURACY, Reason(kind, ace, 0.5, low, 0.1))
    assert principle_of(deal, 0, judged) == name


@pytest.mark.parametrize(("margin", "name"), [(1, "shed-high"), (0, None)])
def test_a_good_move_has_a_principle_only_if_it_clearly_beat_its_rival(margin, name):
    judged = Judgement(HIGH, 0, 0, Verdict.GOOD, Reason("points", HIGH, 2, LOW, 3), margin)
    assert principle_of(after_three_clubs(HIGH), 0, judged) == name
    assert principle_of(after_three_clubs(LOW), 0, judged, HIGH) == name
