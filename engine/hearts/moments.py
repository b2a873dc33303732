"""The fine moments of a finished deal of Hearts."""

from engine.game import Moment
from engine.hearts.rules import Deal
from engine.hearts.tricks import ALL_POINTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES

# With this many points in one pile and none elsewhere, a moon was really on.
MOON_IN_SIGHT = 20


def moments(state: Deal) -> list[Moment]:
    costly = [number for number, trick in enumerate(state.tricks) if trick.points]
    if ALL_POINTS in state.taken:
        shooter = state.taken.index(ALL_POINTS)
        moon = Moment("moon", shooter, weight=100, move=state.move_number(costly[-1], shooter))
        return [moon, *_caught_jack(state)]
    return [*_stopped_moon(state, costly), *_dropped_queen(state), *_caught_jack(state)]


def _stopped_moon(deal: Deal, costly: list[int]) -> list[Moment]:
    shooter = deal.tricks[costly[0]].winner
    stop = next(number for number in costly if deal.tricks[number].winner != shooter)
    if sum(trick.points for trick in deal.tricks[:stop]) < MOON_IN_SIGHT:
        return []
    seat = deal.tricks[stop].winner
    return [
        Moment("moon-stopped", seat, weight=60, other=shooter, move=deal.move_number(stop, seat))
    ]


def _dropped_queen(deal: Deal) -> list[Moment]:
    return [
        Moment(
            "queen-dropped",
            seat,
            weight=20,
            other=trick.winner,
            move=deal.move_number(number, seat),
        )
        for number, trick in enumerate(deal.tricks[:-1])  # the last leaves nobody a choice
        for seat, card in trick.plays[1:]
        if card == QUEEN_OF_SPADES and seat != trick.winner
    ]


def _caught_jack(deal: Deal) -> list[Moment]:
    """Taking one's own is no feat."""
    return [
        Moment("jack-caught", trick.winner, 25, seat, move=deal.move_number(number, trick.winner))
        for number, trick in enumerate(deal.tricks)
        for seat, card in trick.plays
        if card == JACK_OF_DIAMONDS and deal.terms.jack_of_diamonds and seat != trick.winner
    ]
