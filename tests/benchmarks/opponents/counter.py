"""Counts the cards, and pays for a good chance of making the next player pick up."""

from engine.cards import KING
from engine.vandtia.pile import burns
from tests.benchmarks.opponents import table_sense as sense


def choose(view, chance):
    if view.swapping:
        ranks = [card.rank for card in view.hand + view.up]
        return sense.lay_up(view, lambda c: sense.ORDER.index(c.rank) + 1.5 * ranks.count(c.rank))
    count = sense.counted(view)
    left = view.players[sense.next_seat(view)].cards_left
    is_duel = sum(bool(player.cards_left) for player in view.players) == 2

    def cost(cards):
        rank, pile = cards[0].rank, len(view.pile) + len(cards)
        price = sense.ORDER.index(rank) + 3 * (rank in (2, 7, 10))
        is_dear = rank in (2, 7, 10) or (rank >= KING and len(view.source) > len(cards))
        price += (len(cards) - 1) * (2 if is_dear else -1.5)
        prize = min(pile, 8) * (1 if is_duel else 0.5) + 8 * (left <= 3)
        price -= prize * sense.chance_of_forcing(view, cards, *count)
        if burns(view.pile + cards):
            price -= 4 if rank != 10 else 0.3 * pile
        return price

    return sense.cheapest(view, cost)
