"""The club player who follows the beginners' tips, and nothing more."""

from engine.cards import ACE, DIAMONDS, HEARTS, JACK, QUEEN, SPADES, Card, in_order
from engine.game import Move
from engine.hearts.rules import PASS_SIZE
from engine.hearts.tricks import JACK_OF_DIAMONDS, JACKS_BONUS, PLAYERS, QUEEN_OF_SPADES
from engine.hearts.view import HeartsView

# One player with this many hearts, and nobody else with a point, looks like a moon.
MOON_ALARM = 5


def choose(view: HeartsView) -> Move:
    assert view.seat is not None
    if view.passing:
        worst = sorted(view.hand, key=lambda card: _danger(view, card, queen_out=True))[-PASS_SIZE:]
        return Move(view.seat, "pass", in_order(worst))
    return Move(view.seat, "play", (_card(view),))


def _danger(view: HeartsView, card: Card, queen_out: bool) -> int:
    if _is_kept_for_the_jack(view, card):
        return -100 if card == JACK_OF_DIAMONDS else -50
    if card == QUEEN_OF_SPADES:
        return 100
    if card.suit == SPADES and queen_out:
        # High spades catch the queen; low ones are the guard against her.
        return 50 + card.rank if card.rank > QUEEN else card.rank - 6
    return card.rank + (3 if card.suit == HEARTS else 0)


def _card(view: HeartsView) -> Card:
    cards, trick = view.playable, view.trick
    queen_out = not any(QUEEN_OF_SPADES in past.cards for past in (*view.tricks, trick))
    if (hunter := _wins_the_jack(view)) is not None:
        return hunter
    if not trick.cards:
        return _lead(view, queen_out)
    if cards[0].suit != trick.cards[0].suit:
        return max(cards, key=lambda card: _danger(view, card, queen_out))
    is_last = len(trick.cards) == PLAYERS - 1
    if not view.tricks and not trick.points and (is_last or not view.terms.first_trick_points):
        return max(cards)
    if any(_is_kept_for_the_jack(view, card) for card in cards):
        return max(cards, key=lambda card: _danger(view, card, queen_out))
    under = [card for card in cards if card < trick.best]
    over = [card for card in cards if card > trick.best and card != QUEEN_OF_SPADES]
    if over and (is_last or not queen_out) and _should_stop_moon(view):
        return max(over)
    if over and is_last and not trick.points and _catches_the_queen(max(over), queen_out):
        return max(over)
    if under:
        return QUEEN_OF_SPADES if QUEEN_OF_SPADES in under else max(under)
    if not over:
        return QUEEN_OF_SPADES
    return max(over) if is_last else min(over)


def _lead(view: HeartsView, queen_out: bool) -> Card:
    """Low, and not a spade that guards a high one."""
    needs_guards = any(_catches_the_queen(card, queen_out) for card in view.hand)

    def cost(card: Card) -> tuple[bool, bool, bool, bool, Card]:
        is_guard = needs_guards and card.suit == SPADES
        is_kept = _is_kept_for_the_jack(view, card)
        return _catches_the_queen(card, queen_out), is_kept, _must_win(view, card), is_guard, card

    return min(view.playable, key=cost)


def _is_kept_for_the_jack(view: HeartsView, card: Card) -> bool:
    """The jack itself, or a diamond that may catch it."""
    return view.is_jack_out and card.suit == DIAMONDS and card.rank >= JACK


def _wins_the_jack(view: HeartsView) -> Card | None:
    """A card that beats the jack lying in the trick, or the jack where nothing can beat it."""
    trick = view.trick
    if not view.is_jack_out or trick.points + JACKS_BONUS >= 0:
        return None
    beating = [
        card
        for card in view.playable
        if trick._replace(cards=(*trick.cards, card)).winner == view.seat
    ]
    if trick.has_jack(view.terms):
        return max((card for card in beating if card != QUEEN_OF_SPADES), default=None)
    is_safe = len(trick.cards) == PLAYERS - 1 or _must_win(view, JACK_OF_DIAMONDS)
    return JACK_OF_DIAMONDS if JACK_OF_DIAMONDS in beating and is_safe else None


def _catches_the_queen(card: Card, queen_out: bool) -> bool:
    return queen_out and card.suit == SPADES and card.rank >= QUEEN


def _must_win(view: HeartsView, card: Card) -> bool:
    """No other hand has a higher card of its suit."""
    seen = {*view.hand, *(played for trick in view.tricks for played in trick.cards)}
    return all(Card(rank, card.suit) in seen for rank in range(card.rank + 1, ACE + 1))


def _should_stop_moon(view: HeartsView) -> bool:
    trick = view.trick
    hearts = sum(card.suit == HEARTS for past in view.tricks for card in past.cards)
    in_one_pile = view.taken[trick.winner] == sum(view.taken) and hearts >= MOON_ALARM
    return in_one_pile and 0 < trick.points < 13
