"""The club player who follows the beginners' tips, and nothing more."""

from engine.cards import HEARTS, QUEEN, SPADES, Card, in_order
from engine.game import Move
from engine.hearts.rules import PASS_SIZE
from engine.hearts.tricks import PLAYERS, QUEEN_OF_SPADES
from engine.hearts.view import HeartsView

# One player with this many points, and nobody else with any, looks like a moon.
MOON_ALARM = 18


def choose(view: HeartsView) -> Move:
    assert view.seat is not None
    if view.passing:
        worst = sorted(view.hand, key=lambda card: _danger(card, queen_out=True))[-PASS_SIZE:]
        return Move(view.seat, "pass", in_order(worst))
    return Move(view.seat, "play", (_card(view),))


def _danger(card: Card, queen_out: bool) -> int:
    if card == QUEEN_OF_SPADES:
        return 100
    if card.suit == SPADES and queen_out:
        # High spades catch the queen; low ones are the guard against her.
        return 50 + card.rank if card.rank > QUEEN else card.rank - 6
    return card.rank + (3 if card.suit == HEARTS else 0)


def _card(view: HeartsView) -> Card:
    cards, trick = view.playable, view.trick
    queen_out = not any(QUEEN_OF_SPADES in past.cards for past in (*view.tricks, trick))
    if not trick.cards:
        return min(cards, key=lambda card: (_danger(card, queen_out) > 50, card))
    if cards[0].suit != trick.cards[0].suit:
        return max(cards, key=lambda card: _danger(card, queen_out))
    if not view.tricks:
        return max(cards)
    under = [card for card in cards if card < trick.best]
    over = [card for card in cards if card > trick.best and card != QUEEN_OF_SPADES]
    if over and _should_stop_moon(view):
        return max(over)
    if under:
        return QUEEN_OF_SPADES if QUEEN_OF_SPADES in under else max(under)
    if not over:
        return QUEEN_OF_SPADES
    return max(over) if len(trick.cards) == PLAYERS - 1 else min(over)


def _should_stop_moon(view: HeartsView) -> bool:
    trick = view.trick
    in_one_pile = view.taken[trick.winner] == sum(view.taken) >= MOON_ALARM
    return in_one_pile and 0 < trick.points < 13
