"""The habits of Vändtia that one move keeps and another breaks, as the position alone shows."""

from collections.abc import Iterable
from enum import StrEnum

from engine.cards import ACE, DECK, JACK, KING, Card, Cards, without
from engine.game import Move
from engine.vandtia import pile as piles
from engine.vandtia.view import VandtiaView

SMALL_PILE = 4  # cards at most
FAIRLY_HIGH = 8  # and over


class VandtiaPrinciple(StrEnum):
    BEST_FACE_UP = "best-face-up"
    LOW_FIRST = "low-first"
    LOW_TOGETHER = "low-together"
    SPLIT_HIGH = "split-high"
    SAVE_THE_TEN = "save-the-ten"
    SAVE_WILD_CARDS = "save-wild-cards"
    TWO_BEFORE_HIGH = "two-before-high"
    BURN_WITH_FOUR = "burn-with-four"
    BLOCK_THE_NEXT = "block-the-next"
    PRESS_THE_NEXT = "press-the-next"
    HIGH_BEFORE_A_FLIP = "high-before-a-flip"
    SHED_BARRED = "shed-barred"


def principle(view: VandtiaView, better: Move, worse: Move) -> VandtiaPrinciple | None:
    if view.swapping:
        return _face_up(view, better.cards, worse.cards)
    if not (better.verb == worse.verb == "play"):
        return None
    good, bad = better.cards, worse.cards
    # Going out needs no habit, and none is worth being left with cards that cannot go out.
    if view.runs_out(good) or view.strands(good):
        return None
    kinds = [_last_cards, _burning, _against_the_next, _how_many]
    # Saving is poor advice about a rank that might be left for last.
    if view.slots or bad[0].rank not in view.terms.barred_last:
        kinds.append(_which_rank)
    return next(filter(None, (kind(view, good, bad) for kind in kinds)), None)


def _face_up(view: VandtiaView, good: Cards, bad: Cards) -> VandtiaPrinciple | None:
    def strengths(cards: Cards) -> list[int]:
        """A two is as good as a ten."""
        return sorted(min(piles.WORTH[card.rank], piles.WORTH[2]) for card in cards)

    high, kept = piles.WORTH[JACK], without(view.hand + view.up, good)
    if strengths(good)[0] < high <= strengths(kept)[-1]:
        return None
    pairs = list(zip(strengths(without(good, bad)), strengths(without(bad, good)), strict=True))
    is_no_weaker = all(laid >= instead for laid, instead in pairs)
    gains_a_high_one = any(laid >= high and laid > instead for laid, instead in pairs)
    return VandtiaPrinciple.BEST_FACE_UP if is_no_weaker and gains_a_high_one else None


def _last_cards(view: VandtiaView, good: Cards, bad: Cards) -> VandtiaPrinciple | None:
    """With a blind card left, the last card is not the seat's to choose."""
    shed, instead = (sum(c.rank in view.terms.barred_last for c in cards) for cards in (good, bad))
    is_sooner = shed > instead and (not instead or good[0].rank == bad[0].rank)
    if not view.slots and (is_sooner or (shed and view.strands(bad))):
        return VandtiaPrinciple.SHED_BARRED
    return None


def _burning(view: VandtiaView, good: Cards, bad: Cards) -> VandtiaPrinciple | None:
    if good[0].rank != 10 and piles.burns(view.pile + good) and not piles.burns(view.pile + bad):
        return VandtiaPrinciple.BURN_WITH_FOUR
    return None


def _against_the_next(view: VandtiaView, good: Cards, bad: Cards) -> VandtiaPrinciple | None:
    assert view.seat is not None
    if view.keeps_turn(good) or view.keeps_turn(bad):
        return None
    later = [*range(view.seat + 1, len(view.players)), *range(view.seat)]
    seat = next(seat for seat in later if view.players[seat].cards_left)
    front = view.players[seat]
    barred = view.terms.barred_last if front.cards_left == 1 else ()

    def answers(held: Iterable[Card], laid: Cards) -> int:
        pile, transparent = view.pile + laid, view.terms.transparent_seven
        return sum(c.rank not in barred and piles.fits(c.rank, pile, transparent) for c in held)

    if not front.in_hand and not front.up:
        is_high = not _is_wild(view, good[0]) and good[0].rank >= max(FAIRLY_HIGH, bad[0].rank + 1)
        is_harder = answers(unseen := _unseen(view), good) < answers(unseen, bad)
        return VandtiaPrinciple.HIGH_BEFORE_A_FLIP if is_high and is_harder else None
    known = _picked_up(view, seat) if front.in_hand else set(front.up)
    if len(known) < front.in_hand:
        return None
    if answers(known, bad) and not answers(known, good):
        return VandtiaPrinciple.BLOCK_THE_NEXT
    cheap = [card for card in known if card.rank < JACK and not _is_wild(view, card)]
    if answers(cheap, bad) and not answers(cheap, good):
        return VandtiaPrinciple.PRESS_THE_NEXT
    return None


def _how_many(view: VandtiaView, good: Cards, bad: Cards) -> VandtiaPrinciple | None:
    rank = good[0].rank
    if rank != bad[0].rank or _is_wild(view, good[0]):
        return None
    held = sum(card.rank == rank for card in view.source)
    if rank < JACK and len(bad) < len(good) == held:
        return VandtiaPrinciple.LOW_TOGETHER
    if rank >= JACK and len(good) < len(bad) == held:
        return VandtiaPrinciple.SPLIT_HIGH
    return None


def _which_rank(view: VandtiaView, good: Cards, bad: Cards) -> VandtiaPrinciple | None:
    if bad[0].rank == 10:
        is_wasted = good[0].rank != 10 and len(view.pile) <= SMALL_PILE
        return VandtiaPrinciple.SAVE_THE_TEN if is_wasted else None
    # Late in a round these are worth more than a two, so nobody is told the opposite.
    if not view.stock and {good[0].rank, bad[0].rank} in ({2, KING}, {2, ACE}):
        return VandtiaPrinciple.TWO_BEFORE_HIGH if good[0].rank == 2 else None
    if _is_wild(view, good[0]):
        return None
    if _is_wild(view, bad[0]):
        return VandtiaPrinciple.SAVE_WILD_CARDS
    lowest = min(c.rank for c in view.source if view.fits(c.rank) and not _is_wild(view, c))
    return VandtiaPrinciple.LOW_FIRST if lowest == good[0].rank < bad[0].rank else None


def _is_wild(view: VandtiaView, card: Card) -> bool:
    """It goes on anything."""
    return card.rank in (2, 10) or (card.rank == 7 and view.terms.transparent_seven)


def _picked_up(view: VandtiaView, seat: int) -> set[Card]:
    """What it was seen to take, and still holds."""
    held: set[Card] = set()
    for event in view.events:
        if event.seat == seat:
            held = held.difference(event.cards).union(event.taken)
    return held


def _unseen(view: VandtiaView) -> set[Card]:
    played = (event.cards for event in view.events)
    return set(DECK).difference(view.hand, view.pile, *played, *(each.up for each in view.players))
