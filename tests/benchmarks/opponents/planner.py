"""Looks at the hand that a play leaves: few ranks, few low ones, and an answer to what comes."""

from engine.cards import without
from engine.vandtia.pile import fits
from tests.benchmarks.opponents import table_sense as sense

BURDEN = {3: 5, 4: 4.6, 5: 4.2, 6: 3.8, 8: 3, 9: 2.5, 11: 1.8, 12: 1.2, 13: 0.5, 14: 0}
HELP = {12: 0.2, 13: 0.6, 14: 1.2, 7: 1.6, 2: 2, 10: 3}


def choose(view, chance):
    if view.swapping:
        return sense.lay_up(view, lambda c: HELP.get(c.rank, 0) - BURDEN.get(c.rank, 0))
    known, more, unseen = sense.counted(view)
    is_duel = sum(bool(player.cards_left) for player in view.players) == 2
    left_to_them = view.players[sense.next_seat(view)].cards_left

    def cost(cards):
        left = [card.rank for card in without(view.source, cards)]
        price = sum(BURDEN.get(rank, 0) for rank in set(left))
        price -= sum(HELP.get(rank, 0) for rank in left) * min(1, len(set(left)) / 2)
        if view.keeps_turn(cards):
            return price - 0.7 * max((BURDEN.get(rank, 0) for rank in left), default=0)
        pile, forcing = view.pile + cards, sense.chance_of_forcing(view, cards, known, more, unseen)
        price -= forcing * ((3 + 0.4 * len(pile)) * is_duel + 6 / left_to_them)
        if left and not any(fits(rank, pile, view.terms.transparent_seven) for rank in left):
            price += (1 - forcing) * (1 + 0.3 * len(pile))
        return price + 0.3 * chance.random()

    return sense.cheapest(view, cost)
