"""What the master makes of the reader's decisions in a finished deal."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bots.wording.table import reasons
from bots.wording.table.data import TableData
from bots.wording.translator import Translator
from engine.game import Verdict
from engine.review import OwnDeal, highlights


class DealReview(NamedTuple):
    own: OwnDeal
    neighbours: Sequence[int]  # the deals before and after, if the reader sat in them
    may_show: bool


class Mark(StrEnum):
    BEST = "best"
    GOOD = "good"
    UNLUCKY = "unlucky"
    TRIFLE = "trifle"  # measurably worse, but below the floor
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"

    @property
    def has_a_better(self) -> bool:
        return self in (Mark.TRIFLE, Mark.INACCURACY, Mark.MISTAKE)


class Comment(NamedTuple):
    number: int  # of the move
    mark: Mark
    title: str
    faced: str
    played: str
    answer: list[str]
    principle: str  # empty if the position shows none


def comments(data: TableData, own: OwnDeal) -> tuple[dict[int, Comment], list[int]]:
    """On every decision, and the numbers of those that are worth telling."""
    best, costliest, unlucky = highlights(own.cards, own.judged)
    marks = {number: Mark(judged.verdict) for number, judged in own.judged.items()}
    marks |= {number: Mark.TRIFLE for number in costliest if marks[number] is Mark.GOOD}
    marks |= {n: mark for n, mark in ((best, Mark.BEST), (unlucky, Mark.UNLUCKY)) if n is not None}
    told = [number for number in (best, *costliest, unlucky) if number is not None]
    return {number: _comment(data, own, number, mark) for number, mark in marks.items()}, told


def review_tally(tr: Translator, own: OwnDeal) -> str:
    good = sum(judged.verdict is Verdict.GOOD for judged in own.judged.values())
    return tr("review-tally", good=good, count=len(own.judged))


def review_title(data: TableData, deal: int) -> str:
    has_one = data.table.game.cut_short(data.table.options, 1) is None
    return data.title if has_one else data.tr("review-title", title=data.title, deal=deal + 1)


def _comment(data: TableData, own: OwnDeal, number: int, mark: Mark) -> Comment:
    move, judged = own.cards.moves[number], own.judged[number]
    tr, story, reason = data.tr, data.story, judged.reason
    played = tr("review-played", move=story.tell_move(tr, move))
    if mark.has_a_better:
        better = story.tell_move(tr, judged.best)
        cost = reasons.cost(tr, story, reasons.loss_as_shown(judged))
        answer = [
            tr("review-better", move=better, cost=cost),
            *reasons.why_better(tr, story, judged),
        ]
    elif mark is Mark.UNLUCKY:
        answer = [tr("review-unlucky")]
    elif reason and reason.better != move and (why := reasons.why_better(tr, story, judged)):
        answer = [tr("review-slightly-better", move=story.tell_move(tr, reason.better)), *why]
    else:
        answer = [reasons.why(tr, story, reason, move)] if reason else []
    if judged.best == move and reason and reason.worse != move:
        played += f" {tr('review-same')}"
    faced = story.tell_decision(tr, own.cards.view_before(number))
    principle = reasons.principle(tr, own.cards, number, judged)
    return Comment(number, mark, tr(f"review-mark-{mark}"), faced, played, answer, principle)
