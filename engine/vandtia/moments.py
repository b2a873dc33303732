"""The fine moments of a finished round of Vändtia."""

from engine.game import Moment
from engine.vandtia.state import Round

BIG_PILE = 10


def moments(state: Round) -> list[Moment]:
    found = [
        Moment("lucky-flip", event.seat, weight=50, move=number)
        for number, event in enumerate(state.events)
        if event.verb == "flip" and event.out
    ]
    number, biggest = max(enumerate(state.events), key=lambda each: len(each[1].burnt))
    if (size := len(biggest.burnt)) >= BIG_PILE:
        found.append(Moment("big-burn", biggest.seat, weight=3 * size, cards=size, move=number))
    return found
