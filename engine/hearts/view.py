"""What one seat, or the public, may know of a deal of Hearts."""

from itertools import combinations
from typing import NamedTuple

from engine.cards import Cards
from engine.game import Move, Scores
from engine.hearts import rules
from engine.hearts.terms import HeartsTerms
from engine.hearts.tricks import PLAYERS, Trick, is_jack_out, playable


class HeartsView(NamedTuple):
    seat: int | None
    terms: HeartsTerms
    number: int
    totals: Scores
    passing: bool
    to_move: tuple[int, ...]
    hand: Cards
    passed: Cards
    received: Cards
    tricks: tuple[Trick, ...]
    trick: Trick
    taken: Scores  # in penalty cards alone
    broken: bool

    @property
    def pass_offset(self) -> int:
        return rules.pass_offset(self.number, self.terms)

    @property
    def so_far(self) -> Scores:
        return rules.so_far(self.taken, self.tricks, self.terms)

    @property
    def is_jack_out(self) -> bool:
        return is_jack_out(self.tricks, self.terms)

    @property
    def is_settled(self) -> bool:
        return rules.is_settled(self.taken, self.tricks, self.terms)

    @property
    def playable(self) -> Cards:
        """The cards this seat may play to the trick, which are known as soon as it is led."""
        if self.passing or not self.hand:
            return ()
        played = any(seat == self.seat for seat, _ in self.trick.plays)
        if played or (not self.trick.cards and self.seat != self.trick.leader):
            return ()
        return playable(self.hand, self.trick, not self.tricks, self.broken, self.terms)[0]


def view(state: rules.Deal, seat: int | None) -> HeartsView:
    hand = passed = received = Cards()
    if seat is not None:
        hand, passed = state.hands[seat], state.passed[seat]
        if not state.passing:
            received = state.passed[(seat - state.pass_offset) % PLAYERS]
    return HeartsView(
        seat=seat,
        terms=state.terms,
        number=state.number,
        totals=state.totals,
        passing=state.passing,
        to_move=rules.to_move(state),
        hand=hand,
        passed=passed,
        received=received,
        tricks=state.tricks,
        # Who would lead tells where 2C was dealt.
        trick=Trick(0) if state.passing else state.trick,
        taken=state.taken,
        broken=state.broken,
    )


def legal(view: HeartsView) -> list[Move]:
    if view.seat is None or view.seat not in view.to_move:
        return []
    if view.passing:
        return [Move(view.seat, "pass", three) for three in combinations(view.hand, 3)]
    return [Move(view.seat, "play", (card,)) for card in view.playable]
