"""What an attentive person sees at a Vändtia table, for the styles to build on."""

from engine.cards import DECK, in_order
from engine.game import Move
from engine.vandtia.pile import fits
from engine.vandtia.view import distinct

# Sevens are prized above aces.
ORDER = [3, 4, 5, 6, 8, 9, 11, 12, 13, 14, 7, 2, 10]


def lay_up(view, liking):
    return Move(view.seat, "up", in_order(sorted(view.hand + view.up, key=liking)[-3:]))


def cheapest(view, cost):
    """A way out if there is one, and otherwise the play that costs least and strands nothing."""
    plays = [move for move in distinct(view) if move.cards]

    def key(move):
        return not view.runs_out(move.cards), view.strands(move.cards), cost(move.cards)

    return min(plays, key=key, default=distinct(view)[0])


def held(view, rank):
    return sum(card.rank == rank for card in view.source)


def next_seat(view):
    later = [*range(view.seat + 1, len(view.players)), *range(view.seat)]
    return next(seat for seat in later if view.players[seat].cards_left)


def counted(view):
    """The cards that the next player is known to play from, how many more, and all the unseen."""
    hands, gone = [set() for _ in view.players], {*view.hand, *view.pile}
    for event in view.events:
        hands[event.seat].difference_update(event.cards)
        hands[event.seat].update(event.taken)
        gone.update(event.burnt)
    unseen = set(DECK).difference(gone, *hands, *(player.up for player in view.players))
    seat = next_seat(view)
    front = view.players[seat]
    if front.in_hand:
        return hands[seat], front.in_hand - len(hands[seat]), unseen
    return set(front.up), int(not front.up), unseen


def chance_of_forcing(view, cards, known, more, unseen):
    """That the next player has no answer to these."""

    def answers(card):
        return fits(card.rank, view.pile + cards, view.terms.transparent_seven)

    if view.keeps_turn(cards) or any(map(answers, known)):
        return 0
    return (1 - sum(map(answers, unseen)) / max(len(unseen), 1)) ** more
