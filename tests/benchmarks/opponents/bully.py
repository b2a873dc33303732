"""Plays high at whoever is on their table cards, dumps whole sets, and burns when it can."""

from engine.vandtia.pile import WORTH, burns
from tests.benchmarks.opponents import table_sense as sense


def choose(view, chance):
    if view.swapping:
        return sense.lay_up(view, lambda card: WORTH[card.rank])
    front = view.players[sense.next_seat(view)]
    presses = not view.stock and (front.in_hand <= 1) and len(view.pile) >= 2

    def cost(cards):
        rank = cards[0].rank
        is_wild = rank in (2, 7, 10)
        burning = burns(view.pile + cards) and (rank != 10 or len(view.pile) >= 10)
        wanted = 1 if is_wild else sense.held(view, rank)
        height = -rank if presses and not is_wild else WORTH[rank]
        return not burning, len(cards) != wanted, is_wild, height

    return sense.cheapest(view, cost)
