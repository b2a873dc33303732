"""What one seat, or the public, may know of a deal of Hearts."""

from itertools import combinations
from typing import NamedTuple

from engine.cards import Cards
from engine.game import Move, Scores
from engine.hearts import rules
from engine.hearts.tricks import PLAYERS, Trick, playable
from engine.options import Options


class HeartsView(NamedTuple):
    seat: int | None
    options: Options
    number: int
    totals: Scores
    passing: bool
    to_move: tuple[int, ...]
    hand: Cards
    passed: Cards
    received: Cards
    tricks: tuple[Trick, ...]
    trick: Trick
    taken: Scores
    broken: bool

    @property
    def pass_offset(self) -> int:
        return rules.pass_offset(self.number)

    @property
    def playable(self) -> Cards:
        """The cards this seat may play to the trick, which are known as soon as it is led."""
        if self.passing or not self.hand:
            return ()
        played = any(seat == self.seat for seat, _ in self.trick.plays)
        if played or (not self.trick.cards and self.seat != self.trick.leader):
            return ()
        return playable(self.hand, self.trick, not self.tricks, self.broken)[0]


def view(deal: rules.Deal, seat: int | None) -> HeartsView:
    hand = passed = received = Cards()
    if seat is not None:
        hand, passed = deal.hands[seat], deal.passed[seat]
        if not deal.passing:
            received = deal.passed[(seat - rules.pass_offset(deal.number)) % PLAYERS]
    return HeartsView(
        seat=seat,
        options=deal.options,
        number=deal.number,
        totals=deal.totals,
        passing=deal.passing,
        to_move=rules.to_move(deal),
        hand=hand,
        passed=passed,
        received=received,
        tricks=deal.tricks,
        # Who would lead tells where 2C was dealt.
        trick=Trick(0) if deal.passing else deal.trick,
        taken=deal.taken,
        broken=deal.broken,
    )


def legal(view: HeartsView) -> list[Move]:
    if view.seat is None or view.seat not in view.to_move:
        return []
    if view.passing:
        return [Move(view.seat, "pass", three) for three in combinations(view.hand, 3)]
    return [Move(view.seat, "play", (card,)) for card in view.playable]
