"""The habits of Hearts that one move keeps and another breaks, as the position alone shows."""

from collections import Counter
from enum import StrEnum
from itertools import combinations

from engine.cards import DECK, JACK, QUEEN, SPADES, Card, Cards, without
from engine.game import Move
from engine.hearts.tricks import ALL_POINTS, PLAYERS, QUEEN_OF_SPADES, Trick, counts_for, points
from engine.hearts.view import HeartsView

LOW, HIGH = 8, 10  # ranks: the highest that is low, and the lowest that is high
STRONG_HAND = {HIGH: 7, JACK: 6}  # cards of this rank or better: two more than is usual
ENOUGH_GUARDS = 4  # spades below the queen
CLEARLY_HIGHER = 3  # ranks
RUNNING_OUT = 6  # cards of a suit in the other hands


class HeartsPrinciple(StrEnum):
    """One that serves a moon or the jack begins with that kind of reason, and is given with it."""

    PASS_HIGH_SPADES = "pass-high-spades"
    KEEP_LOW_SPADES = "keep-low-spades"
    PASS_HIGH = "pass-high"
    FLUSH_THE_QUEEN = "flush-the-queen"
    MAKE_A_VOID = "make-a-void"
    LEAD_A_LOSER = "lead-a-loser"
    STAY_UNDER_THE_QUEEN = "stay-under-the-queen"
    HOLD_THE_QUEEN = "hold-the-queen"
    DROP_THE_QUEEN = "drop-the-queen"
    DUCK = "duck"
    SHED_HIGH = "shed-high"
    MOON_KEEP_HIGH = "moon-keep-high"
    MOON_PLAY_WINNERS = "moon-play-winners"
    MOON_SPARE_HIGH = "moon-spare-high"
    STOP_THE_MOON = "their-moon-stop"
    CATCH_THE_JACK = "jack-catch"


def principle(view: HeartsView, better: Move, worse: Move) -> HeartsPrinciple | None:
    if better == worse:
        return None
    if view.passing:
        return _passing(view, better.cards, worse.cards)
    (good,), (bad,) = better.cards, worse.cards
    usual = _following if view.trick.cards else _leading
    kinds = (_jack, _their_moon, _own_moon, _queen, usual, _sparing)
    return next(filter(None, (kind(view, good, bad) for kind in kinds)), None)


def _passing(view: HeartsView, good: Cards, bad: Cards) -> HeartsPrinciple | None:
    is_strong = any(
        sum(card.rank >= rank for card in view.hand) >= plenty
        for rank, plenty in STRONG_HAND.items()
    )
    if is_strong and max(good).rank < JACK and _has_high_for_low(bad, good):
        return HeartsPrinciple.MOON_KEEP_HIGH
    high = {card for card in view.hand if _is_high_spade(card)}
    guards = {card for card in view.hand if card.suit == SPADES} - high
    if len(guards) < ENOUGH_GUARDS and high <= set(good) and not high <= set(bad):
        return HeartsPrinciple.PASS_HIGH_SPADES
    if guards.isdisjoint(good) and not guards.isdisjoint(bad):
        return HeartsPrinciple.KEEP_LOW_SPADES
    return HeartsPrinciple.PASS_HIGH if _has_high_for_low(good, bad) else None


def _has_high_for_low(cards: Cards, others: Cards) -> bool:
    """Where they differ, none of `cards` is the lower, and one is high against a low one."""
    pairs = list(zip(without(cards, others), without(others, cards), strict=True))
    is_no_lower = all(card.rank >= other.rank for card, other in pairs)
    return is_no_lower and any(card.rank >= HIGH and other.rank <= LOW for card, other in pairs)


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
    if not _is_moon_in_reach(view) or _must_win(view, bad):
        return None
    # With nothing at stake, a trick taken with a high card is as likely a way to be rid of it.
    if _must_win(view, good) and (not view.trick.cards or _with(view, good).points):
        return HeartsPrinciple.MOON_PLAY_WINNERS
    return None


def _sparing(view: HeartsView, good: Card, bad: Card) -> HeartsPrinciple | None:
    """It comes last, since the same low card may be played to keep a usual habit."""
    is_empty = view.trick.cards and not _with(view, good).points
    is_spent = good.rank < HIGH <= bad.rank and bad != QUEEN_OF_SPADES
    if is_empty and is_spent and _is_moon_in_reach(view):
        return HeartsPrinciple.MOON_SPARE_HIGH
    return None


def _is_moon_in_reach(view: HeartsView) -> bool:
    """No rival has a point, and half of the points are in, or half of the hand is strong."""
    if any(taken for seat, taken in enumerate(view.taken) if seat != view.seat):
        return False
    out = _to_come(view)
    winners = {card for card in view.hand if _is_on_top(view, card) and not _is_beaten(card, out)}
    strong = sum(card.rank >= HIGH or card in winners for card in view.hand)
    return 2 * sum(view.taken) >= ALL_POINTS or 2 * strong >= len(view.hand)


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
    is_short = sum(card.suit == bad.suit for card in out) <= RUNNING_OUT
    is_risky = is_short and _may_draw_points(view, bad.suit)
    if is_risky and _must_win(view, bad) and not _must_win(view, good):
        return HeartsPrinciple.LEAD_A_LOSER
    held = Counter(card.suit for card in view.hand)
    lone = {suit for suit in held if held[suit] == 1 and suit != SPADES}
    # The suit must last for another trick, and the hand until after it.
    has_time = sum(card.suit == good.suit for card in out) >= PLAYERS and len(view.hand) > 2
    if QUEEN_OF_SPADES in view.hand and has_time and good.suit in lone and bad.suit not in lone:
        return HeartsPrinciple.MAKE_A_VOID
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
    return _is_on_top(view, card) and not _is_beaten(card, _to_come(view))


def _is_beaten(card: Card, others: set[Card]) -> bool:
    return any(other.suit == card.suit and other > card for other in others)


def _must_lose(view: HeartsView, card: Card) -> bool:
    """Someone still to play has its suit, and nothing lower."""
    suit = {other for other in _unseen(view) if other.suit == card.suit}
    hands = _may_hold(view)
    earlier = (hands[seat] for seat, _ in view.trick.plays)
    return bool(suit.difference(*earlier)) and all(other > card for other in suit & _to_come(view))


def _unseen(view: HeartsView) -> set[Card]:
    """In the other hands."""
    return set(DECK).difference(view.hand, *(trick.cards for trick in (*view.tricks, view.trick)))


def _to_come(view: HeartsView) -> set[Card]:
    """What those who play after the seat may hold."""
    hands, later = _may_hold(view), range(len(view.trick.cards) + 1, PLAYERS)
    return {card for n in later for card in hands[(view.trick.leader + n) % PLAYERS]}


def _may_draw_points(view: HeartsView, suit: int) -> bool:
    """Whether a rival may answer a lead of this suit with points."""
    hands = _may_hold(view)
    for seat, cards in hands.items():
        following = {card for card in cards if card.suit == suit}
        surely_held = following.difference(*(hands[other] for other in hands if other != seat))
        must_follow = surely_held or len(cards - following) < len(view.hand)
        if any(map(points, following if must_follow else cards)):
            return True
    return False


def _may_hold(view: HeartsView) -> dict[int, set[Card]]:
    """For each rival. Hands that are filled by cards that fit nowhere else hold no others."""
    hands = {seat: _not_ruled_out(view, seat) for seat in range(PLAYERS) if seat != view.seat}
    unseen, played = _unseen(view), {seat for seat, _ in view.trick.plays}
    for group in (*combinations(hands, 1), *combinations(hands, 2)):
        theirs = unseen.difference(*(hands[s] for s in hands if s not in group))
        if len(theirs) == sum(len(view.hand) - (seat in played) for seat in group):
            for seat in group:
                hands[seat] &= theirs
    return hands


def _not_ruled_out(view: HeartsView, seat: int) -> set[Card]:
    """No suit that it has failed to follow, and no card that was passed to another."""
    voids = {
        trick.cards[0].suit
        for trick in (*view.tricks, view.trick)
        for player, card in trick.plays
        if player == seat and card.suit != trick.cards[0].suit
    }
    is_receiver = (seat - view.pass_offset) % PLAYERS == view.seat
    cards = _unseen(view).difference(() if is_receiver else view.passed)
    return {card for card in cards if card.suit not in voids}
