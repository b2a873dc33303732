"""The fine moments of a finished round of Vändtia."""

from engine.game import Moment
from engine.vandtia.state import Round

BIG_PILE = 10


def moments(state: Round) -> list[Moment]:
    found = [
        Moment("lucky-flip", event.seat, weight=50)
        for event in state.events
        if event.verb == "flip" and event.out
    ]
    biggest = max(state.events, key=lambda event: len(event.burnt))
    if (size := len(biggest.burnt)) >= BIG_PILE:
        found.append(Moment("big-burn", biggest.seat, weight=3 * size, cards=size))
    return found
