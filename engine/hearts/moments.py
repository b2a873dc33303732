"""The fine moments of a finished deal of Hearts."""

from engine.game import Moment
from engine.hearts.rules import Deal
from engine.hearts.tricks import ALL_POINTS, QUEEN_OF_SPADES

# With this many points in one pile and none elsewhere, a moon was really on.
MOON_IN_SIGHT = 20


def moments(deal: Deal) -> list[Moment]:
    if ALL_POINTS in deal.taken:
        return [Moment("moon", deal.taken.index(ALL_POINTS), weight=100)]
    return [*_stopped_moon(deal), *_dropped_queen(deal)]


def _stopped_moon(deal: Deal) -> list[Moment]:
    costly = [trick for trick in deal.tricks if trick.points]
    shooter = costly[0].winner
    stop = next(i for i, trick in enumerate(costly) if trick.winner != shooter)
    if sum(trick.points for trick in costly[:stop]) < MOON_IN_SIGHT:
        return []
    return [Moment("moon-stopped", costly[stop].winner, weight=60, other=shooter)]


def _dropped_queen(deal: Deal) -> list[Moment]:
    return [
        Moment("queen-dropped", seat, weight=20, other=trick.winner)
        for trick in deal.tricks[:-1]  # the last trick leaves nobody a choice
        for seat, card in trick.plays[1:]
        if card == QUEEN_OF_SPADES and seat != trick.winner
    ]
