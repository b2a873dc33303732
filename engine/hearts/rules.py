"""One deal of Hearts, with every card in it, and what a move does."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Cards, in_order, without
from engine.game import Move, MoveRule, Refusal, Scores, totals
from engine.hearts.terms import HeartsTerms, Moon
from engine.hearts.tricks import (
    ALL_POINTS,
    JACKS_BONUS,
    PLAYERS,
    TWO_OF_CLUBS,
    HeartsRule,
    Trick,
    breaks_hearts,
    is_jack_out,
    playable,
)

PASS_SIZE = 3
# How many seats to the left the cards go: left, right, across, nowhere.
PASS_OFFSETS = (1, 3, 2, 0)
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


class Deal(NamedTuple):
    terms: HeartsTerms
    number: int  # from 0
    totals: Scores  # of the deals before this one
    hands: tuple[Cards, ...]
    passing: bool
    trick: Trick
    passed: tuple[Cards, ...] = ((),) * PLAYERS
    tricks: tuple[Trick, ...] = ()
    taken: Scores = (0,) * PLAYERS  # in penalty cards alone
    broken: bool = False

    @property
    def pass_offset(self) -> int:
        return pass_offset(self.number, self.terms)

    @property
    def is_settled(self) -> bool:
        """Whether every card that counts has been taken."""
        return is_settled(self.taken, self.tricks, self.terms)

    def move_number(self, trick: int, seat: int) -> int:
        """Of a seat's card in a trick, among all the deal's moves. All count from 0."""
        passes = PLAYERS if self.pass_offset else 0
        return passes + PLAYERS * trick + (seat - self.tricks[trick].leader) % PLAYERS


def pass_offset(number: int, terms: HeartsTerms) -> int:
    return PASS_OFFSETS[place_in_round(number, terms)] if terms.passing else 0


def place_in_round(number: int, terms: HeartsTerms) -> int:
    """Of a deal, in the round of four ways to pass. Both count from 0."""
    return (number + (terms.first_deal or 1) - 1) % len(PASS_OFFSETS)


def is_settled(taken: Scores, tricks: tuple[Trick, ...], terms: HeartsTerms) -> bool:
    return sum(taken) == ALL_POINTS and not is_jack_out(tricks, terms)


def moons_swing(taken: Scores, terms: HeartsTerms) -> Scores:
    """What a moon adds to the points that each seat has taken."""
    if ALL_POINTS not in taken:
        return (0,) * PLAYERS
    others = ALL_POINTS if terms.moon is Moon.ADD else 0
    return tuple(others - 2 * own for own in taken)


def so_far(taken: Scores, tricks: tuple[Trick, ...], terms: HeartsTerms) -> Scores:
    """What the deal would score if it ended here. J♦ counts after the moon."""
    swing = moons_swing(taken, terms)
    jacks = [trick.winner for trick in tricks if trick.has_jack(terms)]
    return tuple(own + swing[n] + JACKS_BONUS * (n in jacks) for n, own in enumerate(taken))


def deal(terms: HeartsTerms, deck: Cards, results: Sequence[Scores]) -> Deal:
    hands = tuple(in_order(deck[13 * seat : 13 * seat + 13]) for seat in range(PLAYERS))
    number = len(results)
    passing = pass_offset(number, terms) != 0
    return Deal(terms, number, totals(results, PLAYERS), hands, passing, _first_trick(hands))


def to_move(state: Deal) -> tuple[int, ...]:
    if state.passing:
        return tuple(seat for seat in range(PLAYERS) if not state.passed[seat])
    return () if len(state.tricks) == 13 else (state.trick.next_seat,)


def apply(state: Deal, move: Move) -> Deal | Refusal:
    seat = move.seat
    if seat not in to_move(state):
        return Refusal(MoveRule.NOT_YOUR_TURN, f"seat {seat} is not to move")
    if state.passing:
        if move.verb != "pass" or not len(move.cards) == len(set(move.cards)) == PASS_SIZE:
            return Refusal(HeartsRule.PASS_THREE, f"seat {seat} must pass three different cards")
    elif move.verb != "play" or len(move.cards) != 1:
        return Refusal(HeartsRule.PLAY_ONE, f"seat {seat} must play one card")
    if missing := without(move.cards, state.hands[seat]):
        return Refusal(MoveRule.NOT_HELD, f"seat {seat} does not hold {missing[0]}")
    return _pass(state, move) if state.passing else _play(state, move)


def result(state: Deal) -> Scores | None:
    return so_far(state.taken, state.tricks, state.terms) if len(state.tricks) == 13 else None


def _first_trick(hands: tuple[Cards, ...]) -> Trick:
    return Trick(next(seat for seat, hand in enumerate(hands) if TWO_OF_CLUBS in hand))


def _pass(deal: Deal, move: Move) -> Deal:
    seat = move.seat
    passed = (*deal.passed[:seat], move.cards, *deal.passed[seat + 1 :])
    hands = _hands_after(deal, move)
    if not all(passed):
        return deal._replace(hands=hands, passed=passed)
    offset = deal.pass_offset
    hands = tuple(in_order(hand + passed[(i - offset) % PLAYERS]) for i, hand in enumerate(hands))
    return deal._replace(hands=hands, passed=passed, passing=False, trick=_first_trick(hands))


def _play(deal: Deal, move: Move) -> Deal | Refusal:
    (card,) = move.cards
    hand = deal.hands[move.seat]
    allowed, rule = playable(hand, deal.trick, not deal.tricks, deal.broken, deal.terms)
    if card not in allowed:
        duty = {
            HeartsRule.FIRST_LEAD: "must lead 2C",
            HeartsRule.HEARTS_UNBROKEN: "may not lead hearts before they are broken",
            HeartsRule.FOLLOW_SUIT: f"must follow {_SUIT_NAMES[allowed[0].suit]}",
            HeartsRule.FIRST_TRICK: "may not play points on the first trick",
        }[rule]
        return Refusal(rule, f"seat {move.seat} {duty}")
    trick = Trick(deal.trick.leader, (*deal.trick.cards, card))
    hands, broken = _hands_after(deal, move), deal.broken or breaks_hearts(card, deal.terms)
    if len(trick.cards) < PLAYERS:
        return deal._replace(hands=hands, broken=broken, trick=trick)
    winner, taken = trick.winner, list(deal.taken)
    taken[winner] += trick.points
    return deal._replace(
        hands=hands,
        broken=broken,
        trick=Trick(winner),
        tricks=(*deal.tricks, trick),
        taken=tuple(taken),
    )


def _hands_after(deal: Deal, move: Move) -> tuple[Cards, ...]:
    seat, hands = move.seat, deal.hands
    return (*hands[:seat], without(hands[seat], move.cards), *hands[seat + 1 :])
