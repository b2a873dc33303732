"""What a seat can tell of the others' hands, from all that has happened in the round."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from engine.cards import ACE, DECK, KING, Card, Cards
from engine.search.race import Costs
from engine.vandtia import pile as piles
from engine.vandtia.search.styles import SAVES, SHARES, SPLITS
from engine.vandtia.state import HAND_SIZE
from engine.vandtia.view import VandtiaView
from engine.zones import Event

RANKS = tuple(piles.WORTH)
# How often a player does what no style would: keeps a cheaper card that fits, splits a set, or
# keeps in hand a dearer card than one laid face up. It only has to be above zero.
WHIM = 0.05


@dataclass
class Hand:
    """The cards a player was seen to pick up, and for each other card the odds on its rank."""

    seen: set[Card] = field(default_factory=set)
    unseen: list[Costs] = field(default_factory=list)


def unseen_cards(view: VandtiaView, hands: list[Hand]) -> Cards:
    placed = {*view.hand, *view.up, *view.pile}
    placed.update(*(event.burnt for event in view.events))
    placed.update(*(player.up for player in view.players), *(hand.seen for hand in hands))
    return tuple(card for card in DECK if card not in placed)


def recall(view: VandtiaView) -> list[Hand]:
    """Every seat's hand as an onlooker knows it."""
    hands = [Hand(unseen=[np.ones(len(RANKS)) for _ in range(HAND_SIZE)]) for _ in view.players]
    ups: list[list[Card]] = [list(player.up) for player in view.players]
    stock = len(DECK) - 9 * len(view.players)
    pile: Cards = ()
    # The odds on the cards first held, to be settled once all the face-up cards are known.
    first = [list(hand.unseen) for hand in hands]
    turns = [event for event in view.events if event.verb != "up"]
    if turns:
        opened = piles.WORTH[turns[0].cards[0].rank]
        for hand in hands:
            _doubt(hand, _factors([piles.WORTH[rank] < opened for rank in RANKS], 0))
    for event in turns:
        hand = hands[event.seat]
        if event.verb == "play" and not (hand.seen or hand.unseen):
            ups[event.seat].extend(event.cards)
        elif event.verb != "flip":
            _learn(hand, event, pile, view)
        stock -= event.verb == "draw"
        hand.seen.update(event.taken)
        pile = () if event.taken or event.burnt else pile + event.cards
        while stock and len(hand.seen) + len(hand.unseen) < HAND_SIZE:
            hand.unseen.append(np.ones(len(RANKS)))
            stock -= 1
    for odds_of_three, up in zip(first, ups, strict=True):
        for odds in odds_of_three if up else ():
            # Many prize a seven above its rank.
            cheapest = min((piles.WORTH[c.rank] for c in up if c.rank != 7), default=len(RANKS))
            odds[cheapest + 1 :] *= WHIM
    return hands


def _learn(hand: Hand, event: Event, pile: Cards, view: VandtiaView) -> None:
    if event.verb == "play":
        played = piles.WORTH[event.cards[0].rank]
        for _ in set(event.cards) - hand.seen:
            # Of the unseen cards, it was the one most likely to be of this rank.
            shares = [odds[played] / odds.sum() for odds in hand.unseen]
            del hand.unseen[shares.index(max(shares))]
        hand.seen.difference_update(event.cards)
    if not hand.unseen:
        return
    transparent = view.terms.transparent_seven
    top = piles.to_beat(pile, transparent)
    if event.verb == "play":
        _doubt(hand, _after_a_play(top, event.cards[0].rank, transparent))
    else:
        _doubt(hand, _after_a_miss(top, transparent, view.terms.voluntary_take))


@cache
def _after_a_play(top: Card | None, played: int, transparent: bool) -> Costs:
    kept = np.array([_kept_back(rank, played, transparent) for rank in RANKS])
    return _factors(_fitting(top, transparent), kept)


@cache
def _after_a_miss(top: Card | None, transparent: bool, may_be_by_choice: bool) -> Costs:
    return _factors(_fitting(top, transparent), WHIM * may_be_by_choice)


def _fitting(top: Card | None, transparent: bool) -> list[bool]:
    return [piles.fits(rank, (top,) if top else (), transparent) for rank in RANKS]


def _kept_back(rank: int, played: int, transparent: bool) -> float:
    """The share of people who would keep a card that fits, and play that other."""
    cheaper = piles.WORTH[rank] < piles.WORTH[played]
    if rank == played:
        is_dear = rank >= KING or (rank == 7 and transparent)
        return 1 if rank in (2, 10) else SHARES[SPLITS] if is_dear else WHIM
    if transparent and rank == 7 and cheaper:
        return WHIM if played in (2, 10) else SHARES[SAVES]
    if transparent and played == 7 and not cheaper and rank not in (2, 10, ACE):
        return 1 - SHARES[SAVES]
    return WHIM if cheaper else 1


def _factors(ranks: list[bool], share: float | Costs) -> Costs:
    # Never quite zero: the guess at which card was played may have been wrong.
    return np.where(ranks, np.maximum(share, 1e-4), 1.0)


def _doubt(hand: Hand, factors: Costs) -> None:
    for odds in hand.unseen:
        odds *= factors
        odds /= odds.max()
        np.maximum(odds, 1e-6, out=odds)
