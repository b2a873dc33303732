"""A table for one person and one settled deal: a lesson, or a deal that others play too."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Cards
from engine.game import Level, Move, Refusal
from engine.options import Options
from engine.table import deals
from engine.table.holders import Source
from engine.table.model import Seat, SetDeal
from engine.table.step import Step

# Whatever the club's own level, since the master's judgements are fitted to play among these.
LEVEL = Level.REGULAR


class Setup(NamedTuple):
    options: Options
    players: int
    seat: int  # the person's
    deck: Cards


def next_seat(to_move: Sequence[int], own: int) -> int:
    """Moves that could be made together come in one order, so that like choices make one record."""
    return own if own in to_move else to_move[0]


def begin(step: Step, set_deal: SetDeal, setup: Setup, made: Sequence[Move]) -> Refusal | None:
    """`made` are the moves of a try that was left, which goes on from there."""
    table = step.table
    table.set_deal, table.level, table.preselected = set_deal, LEVEL, False
    table.options = dict(table.game.options(setup.options))
    table.seats = [Seat(club_name=name) for name in range(setup.players - 1)]
    table.seats.insert(setup.seat, Seat(step.actor))
    table.have_sat = table.people
    deals.deal_next(step, setup.deck)
    for move in made:
        source = Source.PRESSED if move.seat == setup.seat else Source.CLUB
        if refusal := deals.make_move(step, move, source):
            return refusal
    return None


def takes_back(step: Step, move: Move) -> bool:
    """A legal move that is not the lesson's is not made, and the person is asked afresh."""
    table, game = step.table, step.table.game
    if not table.lesson or game.are_alike(move, table.lesson.moves[table.moves]):
        return False
    if isinstance(game.apply(table.deal, move), Refusal):
        return False
    table.new_turn(seat := table.seats[move.seat])
    seat.turn.was_taken_back = True
    return True
