"""The fine moments of a finished deal of Hearts."""

from engine.game import Moment
from engine.hearts.rules import Deal, move_number
from engine.hearts.tricks import ALL_POINTS, QUEEN_OF_SPADES

# With this many points in one pile and none elsewhere, a moon was really on.
MOON_IN_SIGHT = 20


def moments(state: Deal) -> list[Moment]:
    costly = [number for number, trick in enumerate(state.tricks) if trick.points]
    if ALL_POINTS in state.taken:
        shooter = state.taken.index(ALL_POINTS)
        return [Moment("moon", shooter, weight=100, move=_move(state, costly[-1], shooter))]
    return [*_stopped_moon(state, costly), *_dropped_queen(state)]


def _stopped_moon(deal: Deal, costly: list[int]) -> list[Moment]:
    shooter = deal.tricks[costly[0]].winner
    stop = next(number for number in costly if deal.tricks[number].winner != shooter)
    if sum(trick.points for trick in deal.tricks[:stop]) < MOON_IN_SIGHT:
        return []
    seat = deal.tricks[stop].winner
    return [Moment("moon-stopped", seat, weight=60, other=shooter, move=_move(deal, stop, seat))]


def _dropped_queen(deal: Deal) -> list[Moment]:
    return [
        Moment("queen-dropped", seat, weight=20, other=trick.winner, move=_move(deal, number, seat))
        for number, trick in enumerate(deal.tricks[:-1])  # the last leaves nobody a choice
        for seat, card in trick.plays[1:]
        if card == QUEEN_OF_SPADES and seat != trick.winner
    ]


def _move(deal: Deal, trick: int, seat: int) -> int:
    return move_number(deal.number, trick, deal.tricks[trick], seat)
