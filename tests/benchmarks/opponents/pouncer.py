"""It goes by the size of the pile: thrifty while it is small, and playing high once it is worth
handing on. It knows what the next player picked up. No club player was tuned against it.
"""

from engine.cards import ACE, in_order
from engine.game import Move
from engine.knowing import known
from engine.vandtia.game import Vandtia
from engine.vandtia.pile import burns, fits
from engine.vandtia.view import distinct
from engine.zones import ZoneId, ZoneKind

VANDTIA = Vandtia()
# What it is to part with one.
PRICE = {3: -3, 4: -2.5, 5: -2, 6: -1.5, 8: -0.7, 9: 0, 11: 1, 12: 2, 13: 3, ACE: 4.5}
PRICE |= {7: 4, 2: 6, 10: 7.5}


def choose(view, chance):
    if view.swapping:
        six = view.hand + view.up

        def fitness(card):  # a pair goes in one turn
            return PRICE[card.rank] + 1.2 * sum(other.rank == card.rank for other in six)

        return Move(view.seat, "up", in_order(sorted(six, key=fitness)[-3:]))
    plays = [move for move in distinct(view) if move.cards]
    if not plays:
        return distinct(view)[0]
    answers = next_players_cards(view)
    return max(plays, key=lambda move: gain(view, move.cards, *answers) + chance.gauss(0, 0.15))


def next_players_cards(view):
    """Those that it knows, how many more there are, and how many they have in all."""
    later = [*range(view.seat + 1, len(view.players)), *range(view.seat)]
    seat = next(seat for seat in later if view.players[seat].cards_left)
    front = view.players[seat]
    if not front.in_hand:
        return front.up, int(not front.up), front.cards_left
    (hand,) = (z for z in known(VANDTIA, view).zones if z.id == ZoneId(ZoneKind.HAND, seat))
    return hand.cards, hand.size - len(hand.cards), front.cards_left


def gain(view, cards, seen, unseen, theirs):
    if view.runs_out(cards):
        return 100
    pile, clear = view.pile + cards, view.terms.transparent_seven
    shed = 0.6 if view.stock else 2.2
    total = len(cards) * (shed - PRICE[cards[0].rank]) - 30 * view.strands(cards)
    if cards[0].rank < 7:
        total -= (len(cards) - 1) * PRICE[cards[0].rank] / 2
    if burns(pile):
        return total + 2 + 0.2 * min(len(pile), 12)
    if any(fits(card.rank, pile, clear) for card in seen):
        return total
    stuck = (sum(not fits(rank, pile, clear) for rank in PRICE) / len(PRICE)) ** unseen
    is_near_out = not view.stock and theirs <= 4
    return total + stuck * (0.5 * min(len(pile), 12) + 3 * is_near_out)
