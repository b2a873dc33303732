"""The habits of Hearts that one move keeps and another breaks, as the position alone shows."""

from enum import StrEnum

from engine.cards import DECK, JACK, QUEEN, SPADES, Card, Cards, without
from engine.game import Move
from engine.hearts.tricks import PLAYERS, QUEEN_OF_SPADES, Trick, counts_for, points
from engine.hearts.view import HeartsView

LOW, HIGH = 6, 10  # ranks: the highest that is low, and the lowest that is high
STRONG_HAND = 5  # jacks or better, where four is usual
ENOUGH_GUARDS = 4  # spades below the queen
CLEARLY_HIGHER = 3  # ranks
RUNNING_OUT = 6  # cards of a suit in the other hands


class HeartsPrinciple(StrEnum):
    """One that serves a moon or the jack begins with that kind of reason, and is given with it."""

    PASS_HIGH_SPADES = "pass-high-spades"
    KEEP_LOW_SPADES = "keep-low-spades"
    PASS_HIGH = "pass-high"
    FLUSH_THE_QUEEN = "flush-the-queen"
    LEAD_A_LOSER = "lead-a-loser"
    STAY_UNDER_THE_QUEEN = "stay-under-the-queen"
    HOLD_THE_QUEEN = "hold-the-queen"
    DROP_THE_QUEEN = "drop-the-queen"
    DUCK = "duck"
    SHED_HIGH = "shed-high"
    MOON_KEEP_HIGH = "moon-keep-high"
    MOON_PLAY_WINNERS = "moon-play-winners"
    STOP_THE_MOON = "their-moon-stop"
    CATCH_THE_JACK = "jack-catch"


def principle(view: HeartsView, better: Move, worse: Move) -> HeartsPrinciple | None:
    if better == worse:
        return None
    if view.passing:
        return _passing(view, better.cards, worse.cards)
    (good,), (bad,) = better.cards, worse.cards
    usual = _following if view.trick.cards else _leading
    kinds = (_jack, _their_moon, _own_moon, _queen, usual)
    return next(filter(None, (kind(view, good, bad) for kind in kinds)), None)


def _passing(view: HeartsView, good: Cards, bad: Cards) -> HeartsPrinciple | None:
    is_strong = sum(card.rank >= JACK for card in view.hand) >= STRONG_HAND
    if is_strong and max(good).rank < JACK and max(bad).rank >= QUEEN:
        return HeartsPrinciple.MOON_KEEP_HIGH
    high = {card for card in view.hand if _is_high_spade(card)}
    guards = {card for card in view.hand if card.suit == SPADES} - high
    if len(guards) < ENOUGH_GUARDS and high <= set(good) and not high <= set(bad):
        return HeartsPrinciple.PASS_HIGH_SPADES
    if guards.isdisjoint(good) and not guards.isdisjoint(bad):
        return HeartsPrinciple.KEEP_LOW_SPADES
    gone, instead = without(good, bad), without(bad, good)
    is_higher = gone and min(gone).rank > max(instead).rank
    if is_higher and max(gone).rank >= HIGH and min(instead).rank <= LOW:
        return HeartsPrinciple.PASS_HIGH
    return None


def _jack(view: HeartsView, good: Card, bad: Card) -> HeartsPrinciple | None:
    def takes_it(card: Card) -> bool:
        return _with(view, card).has_jack(view.terms) and _must_win(view, card)

    is_a_gain = _with(view, good).counts_for(view.terms) < 0
    if is_a_gain and takes_it(good) and not takes_it(bad):
        return HeartsPrinciple.CATCH_THE_JACK
    return None


def _their_moon(view: HeartsView, good: Card, bad: Card) -> HeartsPrinciple | None:
    scorers = [seat for seat, taken in enumerate(view.taken) if taken]
    if len(scorers) != 1 or view.seat in scorers or _must_win(view, bad):
        return None
    trick = _with(view, good)
    if trick.points and QUEEN_OF_SPADES not in trick.cards and _must_win(view, good):
        return HeartsPrinciple.STOP_THE_MOON
    return None


def _own_moon(view: HeartsView, good: Card, bad: Card) -> HeartsPrinciple | None:
    is_spoilt = any(taken for seat, taken in enumerate(view.taken) if seat != view.seat)
    if is_spoilt or _must_win(view, bad):
        return None
    # With nothing at stake, a trick taken with a high card is as likely a way to be rid of it.
    if _must_win(view, good) and (not view.trick.cards or _with(view, good).points):
        return HeartsPrinciple.MOON_PLAY_WINNERS
    return None


def _queen(view: HeartsView, good: Card, bad: Card) -> HeartsPrinciple | None:
    if good == QUEEN_OF_SPADES and not _is_on_top(view, good):
        return HeartsPrinciple.DROP_THE_QUEEN
    if not (_is_high_spade(bad) and _is_on_top(view, bad)):
        return None
    if bad == QUEEN_OF_SPADES:
        return None if _must_lose(view, bad) else HeartsPrinciple.HOLD_THE_QUEEN
    if QUEEN_OF_SPADES in _to_come(view) and not _is_high_spade(good):
        return HeartsPrinciple.STAY_UNDER_THE_QUEEN
    return None


def _leading(view: HeartsView, good: Card, bad: Card) -> HeartsPrinciple | None:
    out = _to_come(view)
    is_safe = QUEEN_OF_SPADES in out and not any(map(_is_high_spade, view.hand))
    if is_safe and good.suit == SPADES != bad.suit:
        return HeartsPrinciple.FLUSH_THE_QUEEN
    is_risky = sum(card.suit == bad.suit for card in out) <= RUNNING_OUT and any(map(points, out))
    if is_risky and _must_win(view, bad) and not _must_win(view, good):
        return HeartsPrinciple.LEAD_A_LOSER
    return None


def _following(view: HeartsView, good: Card, bad: Card) -> HeartsPrinciple | None:
    trick, is_under = view.trick, not _is_on_top(view, good)
    if is_under and _is_on_top(view, bad):
        is_costly = trick.points and _with(view, bad).counts_for(view.terms) > 0
        return HeartsPrinciple.DUCK if is_costly else None
    is_free = is_under or (len(trick.cards) == PLAYERS - 1 and not _with(view, good).points)
    is_higher = good.rank >= max(bad.rank + CLEARLY_HIGHER, HIGH)
    # Giving away the jack, or keeping it, is another matter.
    is_plain = all(counts_for(card, view.terms) >= 0 for card in (good, bad))
    return HeartsPrinciple.SHED_HIGH if is_free and is_higher and is_plain else None


def _is_high_spade(card: Card) -> bool:
    return card.suit == SPADES and card.rank >= QUEEN


def _with(view: HeartsView, card: Card) -> Trick:
    return view.trick._replace(cards=(*view.trick.cards, card))


def _is_on_top(view: HeartsView, card: Card) -> bool:
    return _with(view, card).best == card


def _must_win(view: HeartsView, card: Card) -> bool:
    beating = (other for other in _to_come(view) if other.suit == card.suit and other > card)
    return _is_on_top(view, card) and not any(beating)


def _must_lose(view: HeartsView, card: Card) -> bool:
    """Someone still to play has its suit, and nothing lower."""
    suit = {other for other in _unseen(view) if other.suit == card.suit}
    earlier = (_may_hold(view, seat) for seat, _ in view.trick.plays)
    return bool(suit.difference(*earlier)) and all(other > card for other in suit & _to_come(view))


def _unseen(view: HeartsView) -> Cards:
    """In the other hands."""
    played = tuple(card for trick in (*view.tricks, view.trick) for card in trick.cards)
    return without(DECK, view.hand + played)


def _to_come(view: HeartsView) -> set[Card]:
    """What those who play after the seat may hold."""
    later = range(len(view.trick.cards) + 1, PLAYERS)
    return {card for n in later for card in _may_hold(view, (view.trick.leader + n) % PLAYERS)}


def _may_hold(view: HeartsView, seat: int) -> Cards:
    """No suit that it has failed to follow, and no card that was passed to another."""
    voids = {
        trick.cards[0].suit
        for trick in (*view.tricks, view.trick)
        for player, card in trick.plays
        if player == seat and card.suit != trick.cards[0].suit
    }
    is_receiver = (seat - view.pass_offset) % PLAYERS == view.seat
    cards = without(_unseen(view), () if is_receiver else view.passed)
    return tuple(card for card in cards if card.suit not in voids)
