"""Sheds from the bottom, and parts with its best cards one at a time and only when it must."""

from engine.cards import QUEEN
from engine.vandtia.pile import burns
from tests.benchmarks.opponents import table_sense as sense

SPENDING = [3, 4, 5, 6, 8, 9, 11, 12, 13, 14, 2, 7, 10]


def choose(view, chance):
    if view.swapping:
        return sense.lay_up(view, lambda card: SPENDING.index(card.rank))

    def cost(cards):
        rank = cards[0].rank
        has_worse = any(SPENDING.index(c.rank) < SPENDING.index(rank) for c in view.source)
        is_dear = rank in (2, 7, 10) or (rank >= QUEEN and (has_worse or view.stock))
        completes = rank != 10 and has_worse and not is_dear and burns(view.pile + cards)
        wanted = 1 if is_dear else sense.held(view, rank)
        return len(cards) != wanted, not completes, SPENDING.index(rank)

    return sense.cheapest(view, cost)
