"""Looking back at a finished deal: its positions, its decisions, and those worth a word."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from engine.game import EVEN, AnyGame, Judgement, Move, Refusal, Review, Verdict
from engine.record import Record, steps
from engine.zones import Zone

COSTLIEST = 2
# Kinds of reason that turn the usual habits round. A principle's name begins with any it serves.
_AIMS = ("moon", "their-moon", "jack", "game")


@dataclass(frozen=True)
class PastDeal:
    """Every card of it, which is no secret once it is over."""

    game: AnyGame
    dealt: Any
    moves: Sequence[Move]

    @property
    def review(self) -> Review[Any, Any]:
        assert self.game.review is not None
        return self.game.review

    @cached_property
    def states(self) -> list[Any]:
        """Before each move, and after the last."""
        states = [self.dealt]
        for move in self.moves:
            if isinstance(after := self.game.apply(states[-1], move), Refusal):
                raise ValueError("a stored move is illegal")
            states.append(after)
        return states

    def view_before(self, number: int) -> Any:
        return self.game.view(self.states[number], self.moves[number].seat)

    def had_a_choice(self, number: int) -> bool:
        return self.game.forced(self.view_before(number)) is None

    @property
    def first_play(self) -> int:
        """The move after cards have been passed or laid face up."""
        playing = (n for n in range(len(self.moves)) if not self._is_chosen(n))
        return next(playing, 0)

    def _is_chosen(self, number: int) -> bool:
        return self.game.offers(self.view_before(number)).choice is not None

    def before_the_play(self) -> list[Zone]:
        return self.review.spread(self.states[self.first_play])

    def met_a_blow(self, number: int) -> bool:
        """One that fell before its seat had any more say, so that the seat did not choose it."""
        seat, end = self.moves[number].seat, len(self.moves)
        own = (n for n in range(number + 1, end) if self.moves[n].seat == seat)
        then = next(filter(self.had_a_choice, own), end)
        # What seemed a blow at the time may prove none by the end.
        return all(self.review.went_badly(self.states[n], number) for n in (end, then))

    def judge(self, number: int, seed: int) -> Judgement:
        return self.review.judge(self.view_before(number), self.moves[number], seed)


class OwnDeal(NamedTuple):
    """As it is shown to one who sat in it. Moves go by their numbers."""

    number: int
    cards: PastDeal
    seat: int
    judged: dict[int, Judgement]  # their decisions
    unjudged: list[int]
    moves: frozenset[int]  # all that came from their seat while it was theirs
    chosen: frozenset[int]  # of those, the ones that they made or queued themselves
    stood_in: frozenset[int]  # those that a club player made, for anyone


class Highlights(NamedTuple):
    """The numbers of one player's moves."""

    best: int | None
    costliest: list[int]
    unlucky: int | None


def highlights(deal: PastDeal, judged: Mapping[int, Judgement]) -> Highlights:
    good = [number for number, each in judged.items() if each.verdict is Verdict.GOOD]
    faultless = (number for number in good if is_as_good_as_any(judged[number]))
    unlucky = next(filter(deal.met_a_blow, faultless), None)
    fine = [number for number in good if judged[number].margin and number != unlucky]
    # Not a loss that is within the error, or one for the game's sake: their reasons say so.
    costly = [
        number
        for number, each in judged.items()
        if each.loss and each.reason and each.reason.better == each.best
    ]
    costly.sort(key=lambda number: (judged[number].verdict is Verdict.GOOD, -judged[number].loss))
    best = max(fine, key=lambda number: judged[number].margin, default=None)
    return Highlights(best, costly[:COSTLIEST], unlucky)


def is_as_good_as_any(judged: Judgement) -> bool:
    """A good verdict is not enough: it also covers a clear loss that is small."""
    return not judged.loss or (judged.reason is not None and judged.reason.kind == EVEN)


def principle_of(
    deal: PastDeal, number: int, judged: Judgement, move: Move | None = None
) -> str | None:
    """The habit that a poor move broke, or that a clearly good one kept. `judged` is of `move`."""
    move, reason = move or deal.moves[number], judged.reason
    if judged.verdict is not Verdict.GOOD:
        better, worse = judged.best, move
    elif judged.margin and reason:
        better, worse = move, reason.worse
    else:
        return None
    name = deal.review.principle(deal.view_before(number), better, worse)
    # An ace may be led for the moon or to be rid of it, and only the reason tells which.
    return name if name and _aim(name) == _aim(reason.kind if reason else "") else None


def _aim(name: str) -> str | None:
    return next(filter(name.startswith, _AIMS), None)


def finished_deals(record: Record) -> Iterator[tuple[int, PastDeal]]:
    """Each with the number of its first move in the record. Raises IllegalMove."""
    game, first, deals = record.game, 0, 0
    for number, (_, after) in enumerate(steps(record), start=1):
        if len(after.results) > deals:
            dealt = game.deal(
                record.options, record.players, record.decks[deals], after.results[:-1]
            )
            yield first, PastDeal(game, dealt, record.moves[first:number])
            first, deals = number, deals + 1


def review(record: Record, seed: int) -> dict[int, Judgement]:
    """Of each move of a finished deal that had an alternative, by its number in the record."""
    return {
        first + number: deal.judge(number, seed)
        for first, deal in finished_deals(record)
        if record.game.review
        for number in range(len(deal.moves))
        if deal.had_a_choice(number)
    }
