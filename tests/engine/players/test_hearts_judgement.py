"""Positions in which a card player would know what to do."""

import pytest

from engine.cards import read_card, read_cards
from engine.game import Level, Move
from engine.games import GAMES
from engine.hearts.terms import terms_of
from engine.hearts.tricks import QUEEN_OF_SPADES, points
from tests.engine.playing import play_through, setup_of

HEARTS = GAMES["hearts"]
SEARCHERS = (Level.REGULAR, Level.MASTER)
SEEDS = range(5)


def position(hands, played="", totals=(0, 0, 0, 0), passing=False):
    results = [totals] + [(0, 0, 0, 0)] * (3 if passing else 2)
    state = HEARTS.deal(HEARTS.options({}), 4, read_cards(" ".join(hands)), results)
    for card in read_cards(played.replace("|", "")):
        state = HEARTS.apply(state, Move(HEARTS.to_move(state)[0], "play", (card,)))
    return state


def exchanged(hands, *pairs):
    other = {a: b for pair in pairs for a, b in (pair.split(), pair.split()[::-1])}
    return [" ".join(other.get(card, card) for card in hand.split()) for hand in hands]


def choice(state, level, seed=0):
    return HEARTS.suggest(HEARTS.view(state, HEARTS.to_move(state)[0]), level, seed)


def choices(state, level):
    return {str(card) for seed in SEEDS for card in choice(state, level, seed).cards}


def played_out(state, seat, level, seed, script=""):
    """The others play the first card of the script that they may, or else as novices."""
    while seats := HEARTS.to_move(state):
        move = choice(state, level if seats[0] == seat else Level.NOVICE, seed)
        allowed = HEARTS.view(state, seats[0]).playable
        if seats[0] != seat and (cards := [c for c in read_cards(script) if c in allowed]):
            move = Move(seats[0], "play", (cards[0],))
        state = HEARTS.apply(state, move)
    return HEARTS.result(state)


EVEN = (
    "2C 5C 9C 3D 7D JD 2H 6H TH 3S 4S 8S 9S",
    "3C 6C TC 4D 8D QD 3H 7H JH 5S 6S TS QS",
    "4C 7C JC AC 5D 9D KD 4H 8H QH KH 7S JS",
    "8C QC KC 2D 6D TD AD 5H 9H AH 2S KS AS",
)


@pytest.mark.parametrize("level", Level)
def test_playing_last_it_ducks_the_queen(level):
    state = position(EVEN, "2C TC AC KC | 5D 2D JD 4D | 3S QS 7S")
    assert choices(state, level) == {"2S"}


@pytest.mark.parametrize("level", Level)
def test_it_drops_the_queen_under_the_ace(level):
    state = position(EVEN, "2C TC JC KC | AS 9S")
    assert choices(state, level) == {"QS"}


@pytest.mark.parametrize("level", Level)
def test_it_does_not_win_a_trick_with_its_own_queen(level):
    state = position(EVEN, "2C TC AC KC | 7S 2S 3S")
    assert "QS" not in choices(state, level)


@pytest.mark.parametrize("level", Level)
def test_with_no_moon_left_it_ducks_the_queen_in_whatever_deal(level):
    def could_duck_or_take(view):
        trick = view.trick
        if len(trick.cards) < 3 or QUEEN_OF_SPADES not in trick.cards:
            return False
        following = [card for card in view.playable if card.suit == trick.best.suit]
        split = sum(map(bool, view.taken)) > 1
        return split and following and min(following) < trick.best < max(following)

    views = [
        HEARTS.view(state, move.seat)
        for seed in range(200)
        for _, state, move in play_through(setup_of("hearts", deals=1), seed, wild=1)
        if move and QUEEN_OF_SPADES in state.trick.cards
    ]
    tests = [view._replace(terms=terms_of({})) for view in views if could_duck_or_take(view)]
    assert len(tests) >= 5
    for view in tests:
        assert HEARTS.suggest(view, level, 0).cards[0] < view.trick.best


SHOOTER = (
    "AC KC QC JC TC 9C 8C 7C AS KS KH QH JH",
    "2C 3C 2D 3D 4D 5D QS 2S 3S 3H 4H 5H 6H",
    "4C 5C 6D 7D 8D 9D 4S 5S 6S 7H 8H 9H TH",
    "6C TD JD QD KD AD 7S 8S 9S TS JS 2H AH",
)
RUN = "2C 4C 6C AC | KC 3C 5C AD | QC QS TH KD | JC 6H 9H QD | TC 5H 8H JD"
REST_OF_THE_RUN = "9C 8C 7C AS KS KH QH JH"


@pytest.mark.parametrize("level", Level)
def test_it_opens_with_the_two_of_clubs_though_the_three_is_as_good(level):
    assert choices(position(SHOOTER), level) == {"2C"}


@pytest.mark.parametrize("level", Level)
def test_it_throws_no_points_on_the_first_trick(level):
    state = position(exchanged(SHOOTER, "6C KS"), "2C 4C")
    assert not any(points(read_card(card)) for card in choices(state, level))


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_keeps_the_ace_of_hearts_to_stop_an_obvious_moon(level):
    state = position(SHOOTER, RUN)
    assert played_out(state, 3, Level.NOVICE, 0, REST_OF_THE_RUN) == (0, 26, 26, 26)
    for seed in SEEDS:
        assert played_out(state, 3, level, seed, REST_OF_THE_RUN)[0] > 0


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_takes_hearts_that_it_could_duck_to_stop_an_obvious_moon(level):
    hands = exchanged(SHOOTER, "QH 2D", "JH 3D")
    run = "2C 4C 6C AC | KC 3C 5C AD | QC QS TH KD | JC QH 9H QD | TC JH 8H JD | 9C 6H 7H TD"
    state = position(hands, run + " | 8C 5H 9D JS | 7C 4H 8D TS | KH 3H 7D")
    assert choices(state, level) == {"AH"}


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_shoots_the_moon_with_the_cards_for_it(level):
    for seed in SEEDS:
        assert played_out(position(exchanged(SHOOTER, "JH AH")), 0, level, seed) == (0, 26, 26, 26)


def test_the_master_passes_its_losers_to_shoot_and_a_bare_queen_otherwise():
    def passed(hand):
        rest = [card for cards in EVEN for card in cards.split() if card not in hand.split()]
        return {str(c) for c in choice(position([hand, *rest], passing=True), Level.MASTER).cards}

    assert "2H" in passed("AC KC QC JC TC AD KD AS KS AH KH QH 2H")
    assert "QS" in passed("2C 4C 6C 9C 3D 5D 7D TD 2H 3H 5H 8H QS")


@pytest.mark.parametrize("level", Level)
def test_with_the_last_diamonds_it_leads_a_low_spade_instead(level):
    hands = (
        "2C 3C AC 2D 3D 4D 5D KD AD 2H 2S 3S 4S",
        "4C 5C 6C 6D 7D 3H 4H 5H 6H 5S 6S 7S QS",
        "7C 8C 9C 8D 9D TD 7H 8H 9H TH 8S 9S KS",
        "TC JC QC KC JD QD JH QH KH AH TS JS AS",
    )
    played = "2C 4C 7C TC | JC 3C 5C 8C | JD KD 6D 8D | AD 7D 9D QD | AC 6C 9C QC"
    state = position(exchanged(hands, "TD 2H"), played)
    assert choices(state, level) <= {"2S", "3S", "4S"}


def test_the_novice_does_not_lead_the_spades_that_guard_its_high_one():
    state = position(exchanged(EVEN, "AC 8C", "2D 5D"), "2C TC JC AC")
    assert choices(state, Level.NOVICE) == {"5D"}


def test_the_novice_sheds_its_ace_of_spades_when_that_is_safe():
    assert choices(position(EVEN, "2C TC AC KC | 5D 2D JD 4D | 3S 5S 7S"), Level.NOVICE) == {"AS"}


@pytest.mark.parametrize("level", Level)
def test_playing_last_it_stops_a_moon_that_has_only_hearts_so_far(level):
    run = "2C 4C 6C AC | KC 3C 5C AD | QC 6H TH KD | JC 5H 9H QD | TC 4H 6D JD | KH 3H 7H"
    assert choices(position(SHOOTER, run), level) == {"AH"}


def test_the_regular_often_keeps_a_well_guarded_queen():
    hand = "2C 4C KC 3D AD KD 9H KH 2S 4S 6S 9S QS"
    rest = [card for cards in EVEN for card in cards.split() if card not in hand.split()]
    state = position([hand, *rest], passing=True)
    assert sum(QUEEN_OF_SPADES in choice(state, Level.REGULAR, s).cards for s in range(9)) <= 3


def test_near_the_end_the_master_drops_the_queen_only_where_that_wins_the_game():
    hands = (
        "2C 3C 4C 5C 2D 3D 4D TH JH QH KH KS AS",
        "6C 7C 8C 9C 5D 6D 7D AD 4H 5H 6H 6S 7S",
        "TC JC QC 8D 9D TD JD QD KD 7H 8H 9H AH",
        "KC AC 2H 3H 2S 3S 4S 5S 8S 9S TS JS QS",
    )
    played = "2C 9C QC AC | 2S AS 7S AH | 2D AD 8D"
    assert choices(position(hands, played, totals=(60, 90, 60, 30)), Level.MASTER) == {"QS"}
    assert "QS" not in choices(position(hands, played, totals=(60, 90, 30, 38)), Level.MASTER)
