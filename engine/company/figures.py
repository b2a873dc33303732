"""A person's own figures: what a finished game adds to them, and what the totals can tell."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from math import sqrt
from statistics import fmean, variance
from typing import Any, NamedTuple

from engine.company.chronicle import Entry
from engine.game import Verdict
from engine.table.holders import Made
from engine.table.model import Table

# With fewer than these there are too few to tell.
ENOUGH_DEALS = 20
ENOUGH_FOR_A_TREND = 40
ENOUGH_DECISIONS = 50
ENOUGH_OF_A_SLIP = 3

TREND_DEALS = 200  # the latest
# In standard errors. Chance alone goes so far about once in seventy looks.
CLEAR_OF_NOISE = 2.5
MOST_STRETCHES, SHORTEST_STRETCH = 8, 10
# Shares are kept in sixtieths, which any table of up to six divides exactly.
PARTS = 60


class Measure(StrEnum):
    """These are stored, and the triggers of the totals name some."""

    AUTHORITY = "authority"
    GAMES = "games"
    WON = "won"  # games in which nobody scored less
    DEALS = "deals"
    POINTS = "points"
    SHARE = "share"  # an even one of all the points in those deals
    REPLAYED = "replayed"  # deals whose cards could be gone through, to see what befell
    CHANCES = "chances"  # one in as many as sat, for each of those
    BEFELL = "befell"
    MOMENT = "moment"
    VERDICT = "verdict"
    SLIP = "slip"


Amounts = Counter[tuple[Measure, str]]  # with the kind, for a measure that has kinds


class EndedDeal(NamedTuple):
    number: int
    history: Sequence[Made]
    state: Any  # None if it was played under earlier rules, which today's refuse


class DealScore(NamedTuple):
    deal: int
    points: int
    share: int


class Counted(NamedTuple):
    """What one game adds for one person."""

    amounts: Amounts
    deals: list[DealScore]


def count_game(table: Table, entry: Entry, deals: Sequence[EndedDeal], person: int) -> Counted:
    places = [place for place, holder in enumerate(entry.players) if holder.person == person]
    seats, amounts, scores = len(table.seats), Amounts(), []
    amounts[Measure.GAMES, ""] = 1
    amounts[Measure.WON, ""] = int(entry.scores[places[0]] == min(entry.scores))
    amounts.update(
        (Measure.MOMENT, moment.kind)
        for _, moment in entry.moments
        if moment.seat in places and not moment.by_stand_in
    )
    for deal, seat in _own_deals(table, deals, person):
        result = table.results[deal.number]
        scores.append(score := DealScore(deal.number, result[seat], sum(result) * PARTS // seats))
        amounts[Measure.DEALS, ""] += 1
        amounts[Measure.POINTS, ""] += score.points
        amounts[Measure.SHARE, ""] += score.share
        if deal.state is not None:
            amounts[Measure.REPLAYED, ""] += 1
            amounts[Measure.CHANCES, ""] += PARTS // seats
            amounts.update((Measure.BEFELL, kind) for kind in table.game.befell(deal.state, seat))
    return Counted(amounts, scores)


def _own_deals(
    table: Table, deals: Sequence[EndedDeal], person: int
) -> Iterator[tuple[EndedDeal, int]]:
    """Those in which most of a seat's moves were theirs: not a stand-in's, or another holder's."""
    for deal in deals:
        every = Counter(made.move.seat for made in deal.history)
        held = (deal.history[n] for n in table.moves_of(person, deal.number, deal.history))
        own = Counter(made.move.seat for made in held if not made.source.is_club_players)
        if seats := [seat for seat in own if 2 * own[seat] > every[seat]]:
            yield deal, min(seats)  # they had two, if their accounts were then two people


class Average(NamedTuple):
    total: int
    out_of: int
    even: float | None  # what it would be if it fell on all at the table alike
    needed: int

    @property
    def value(self) -> float:
        return self.total / self.out_of

    @property
    def is_enough(self) -> bool:
        return self.out_of >= self.needed


class Drift(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "unclear"


class Trend(NamedTuple):
    """Of points a deal. The later half of the latest deals is set against the earlier."""

    drift: Drift
    half: int  # deals
    earlier: float
    later: float
    stretch: int  # deals
    stretches: list[float]  # the average of each, the oldest first


class Figures(NamedTuple):
    """A person's own, for one game."""

    game: str
    amounts: Amounts
    latest: Sequence[DealScore]  # the oldest first

    def total(self, measure: Measure, kind: str = "") -> int:
        return self.amounts[measure, kind]

    def kinds(self, measure: Measure) -> dict[str, int]:
        return {kind: n for (of, kind), n in sorted(self.amounts.items()) if of is measure}

    @property
    def points(self) -> Average | None:
        return self._a_deal(self.total(Measure.POINTS), Measure.DEALS, Measure.SHARE)

    def befell(self, kind: str) -> Average | None:
        return self._a_deal(self.total(Measure.BEFELL, kind), Measure.REPLAYED, Measure.CHANCES)

    @property
    def good_decisions(self) -> Average | None:
        good, judged = self.total(Measure.VERDICT, Verdict.GOOD), self.kinds(Measure.VERDICT)
        return Average(good, sum(judged.values()), None, ENOUGH_DECISIONS) if judged else None

    @property
    def commonest_slip(self) -> str | None:
        slips, judged = self.kinds(Measure.SLIP), self.good_decisions
        if not (judged and judged.is_enough) or max(slips.values(), default=0) < ENOUGH_OF_A_SLIP:
            return None
        return max(slips, key=slips.__getitem__)

    @property
    def trend(self) -> Trend | None:
        if (count := len(self.latest)) < ENOUGH_FOR_A_TREND:
            return None
        half, stretch = count // 2, max(SHORTEST_STRETCH, count // MOST_STRETCHES)
        earlier, later = self.latest[-2 * half : -half], self.latest[-half:]
        first = count - stretch * min(MOST_STRETCHES, count // stretch)
        stretches = [_mean(self.latest[n : n + stretch]) for n in range(first, count, stretch)]
        return Trend(_drift(earlier, later), half, _mean(earlier), _mean(later), stretch, stretches)

    def _a_deal(self, total: int, deals: Measure, share: Measure) -> Average | None:
        if not (count := self.total(deals)):
            return None
        return Average(total, count, self.total(share) / PARTS / count, ENOUGH_DEALS)


class OwnFigures(NamedTuple):
    games: list[Figures]  # the most played first
    uncounted: int  # games of their history that are not in these yet


def _mean(deals: Sequence[DealScore]) -> float:
    return fmean(deal.points for deal in deals)


def _drift(earlier: Sequence[DealScore], later: Sequence[DealScore]) -> Drift:
    """By points above an even share, or a new house rule or a larger table would pass for skill."""
    then, now = ([d.points * PARTS - d.share for d in half] for half in (earlier, later))
    change, noise = fmean(now) - fmean(then), sqrt((variance(then) + variance(now)) / len(now))
    # And never against the points themselves, which are what the reader is shown.
    if abs(change) <= CLEAR_OF_NOISE * noise or change * (_mean(later) - _mean(earlier)) <= 0:
        return Drift.UNCLEAR
    return Drift.BETTER if change < 0 else Drift.WORSE
