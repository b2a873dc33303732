"""Moves as text, for positions of either game."""

from engine.game import Refusal, read_move
from engine.games import GAMES
from engine.hearts.rules import Deal


def game_of(state):
    return GAMES["hearts" if isinstance(state, Deal) else "vandtia"]


def after(state, *moves):
    """The position after moves such as `0 play QS`, each of which must be legal."""
    for move in moves:
        state = game_of(state).apply(state, read_move(move))
        assert not isinstance(state, Refusal), f"{move}: {state.detail}"
    return state


def refusal(state, move):
    """The name of the rule that bars the move."""
    answer = game_of(state).apply(state, read_move(move))
    assert isinstance(answer, Refusal), f"{move} was allowed"
    return answer.rule


def to_move(state):
    return game_of(state).to_move(state)


def seen(state, seat):
    return game_of(state).view(state, seat)


def legal(state):
    """What the one seat that is to move may do."""
    (seat,) = to_move(state)
    return {move.action for move in game_of(state).legal(seen(state, seat))}


def forced(state):
    move = game_of(state).forced(seen(state, to_move(state)[0]))
    return move and move.action


def queued(state, choice):
    """What a choice made in advance comes to for the seat that is now to move."""
    move = game_of(state).queued_move(seen(state, to_move(state)[0]), choice)
    return move and move.action
