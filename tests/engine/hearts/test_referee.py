"""Our Hearts beside open-spiel's, which we did not write, under each house rule that it has."""

from collections import Counter
from random import Random

import pytest

from engine.cards import DECK
from engine.cards import HEARTS as HEART
from engine.game import Move
from engine.hearts.tricks import QUEEN_OF_SPADES, points
from tests.benchmarks.ismcts_player import dealt
from tests.engine.hearts.positions import HEARTS, HOUSE_RULES, RIGGED, names_of

SHARED = [options for options in HOUSE_RULES if "moon" not in options]
# It numbers cards as DECK orders them.
NUMBER = {card: number for number, card in enumerate(DECK)}
# Its first chance move, for our left, right, across and no passing.
DIRECTIONS = (1, 3, 2, 0)


def pass_in_both(ours, theirs, chance):
    """It takes a pass card by card, from seat 0 on."""
    for seat in HEARTS.to_move(ours):
        assert theirs.current_player() == seat
        choice = HEARTS.offers(HEARTS.view(ours, seat)).choice
        assert [NUMBER[card] for card in choice.among] == theirs.legal_actions()
        three = tuple(sorted(chance.sample(choice.among, choice.size)))
        ours = HEARTS.apply(ours, Move(seat, "pass", three))
        for card in three:
            theirs.apply_action(NUMBER[card])
    return ours


def play_in_both(options, deck, number, chance):
    """Gives the rare things that came up."""
    ours, met = HEARTS.deal(HEARTS.options(options), 4, deck, [(0, 0, 0, 0)] * number), set()
    hands = [deck[13 * seat : 13 * seat + 13] for seat in range(4)]
    theirs = dealt(ours.terms, hands, 0 if "passing" in options else DIRECTIONS[number])
    if ours.passing:
        ours = pass_in_both(ours, theirs, chance)
    while not theirs.is_terminal():
        seat = theirs.current_player()
        assert (HEARTS.to_move(ours), HEARTS.result(ours)) == ((seat,), None)
        view = HEARTS.view(ours, seat)
        moves = HEARTS.legal(view)
        assert [NUMBER[move.cards[0]] for move in moves] == theirs.legal_actions()
        met |= {name for name, is_so in rarities(view).items() if is_so}
        move = chance.choice(moves)
        ours = HEARTS.apply(ours, move)
        theirs.apply_action(NUMBER[move.cards[0]])
    assert HEARTS.result(ours) == tuple(26 - gain for gain in theirs.returns())
    if 26 in ours.taken:
        (jack,) = (trick for trick in ours.tricks if "JD" in map(str, trick.cards))
        met.add(f"a moon {'with' if ours.taken[jack.winner] else 'without'} the jack")
    return met


def rarities(view):
    played = [card for trick in view.tricks for card in trick.cards]
    unbroken = played and not view.trick.cards and all(card.suit != HEART for card in played)
    others = [card for card in view.hand if card.suit != HEART]
    return {
        "only points for the first trick": not played and all(map(points, view.hand)),
        "only hearts to lead": unbroken and not others,
        "hearts and the queen to lead": unbroken and others == [QUEEN_OF_SPADES],
        "a lead after the queen alone": unbroken and QUEEN_OF_SPADES in played,
    }


@pytest.mark.parametrize("options", SHARED, ids=names_of)
def test_legal_moves_and_scores_agree_at_every_step(options):
    chance, met = Random(names_of(options)), Counter()
    for number in range(100):
        play_in_both(options, tuple(chance.sample(DECK, 52)), number % 4, chance)
    for deck, tries in zip(RIGGED, (2, 10, 20, 150), strict=True):
        for _ in range(tries):
            met.update(play_in_both(options, deck, 3, chance))
    assert len(met) == 6, met
