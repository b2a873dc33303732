"""Our Hearts beside open-spiel's, which we did not write."""

from random import Random

import pyspiel
import pytest

from engine.cards import DECK
from engine.game import Move
from tests.engine.hearts.positions import HEARTS

REFEREE = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
# Its first chance move, for our left, right, across and no passing.
DIRECTIONS = (1, 3, 2, 0)
# It numbers cards as DECK orders them.
NUMBER = {card: number for number, card in enumerate(DECK)}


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


@pytest.mark.parametrize("number", range(4), ids=["left", "right", "across", "no passing"])
def test_legal_moves_and_scores_agree_at_every_step_of_250_deals(number):
    chance = Random(number)
    for _ in range(250):
        deck = tuple(chance.sample(DECK, 52))
        ours = HEARTS.deal(HEARTS.options({}), 4, deck, [(0, 0, 0, 0)] * number)
        theirs = REFEREE.new_initial_state()
        theirs.apply_action(DIRECTIONS[number])
        for i in range(52):
            theirs.apply_action(NUMBER[deck[13 * (i % 4) + i // 4]])
        if ours.passing:
            ours = pass_in_both(ours, theirs, chance)
        while not theirs.is_terminal():
            seat = theirs.current_player()
            assert (HEARTS.to_move(ours), HEARTS.result(ours)) == ((seat,), None)
            moves = HEARTS.legal(HEARTS.view(ours, seat))
            assert [NUMBER[move.cards[0]] for move in moves] == theirs.legal_actions()
            move = chance.choice(moves)
            ours = HEARTS.apply(ours, move)
            theirs.apply_action(NUMBER[move.cards[0]])
        assert HEARTS.result(ours) == tuple(26 - gain for gain in theirs.returns())
