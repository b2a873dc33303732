"""News from several tables in one message, so that it makes one sound."""

from collections.abc import Sequence
from typing import TypeVar

from bots.wording import notices as n
from bots.wording.table import summary
from bots.wording.table.absences import holidays_at
from bots.wording.table.data import TableData, titles_of
from bots.wording.table.nudges import own_nudge
from bots.wording.table.status import (
    arrangements,
    closing_line,
    company_and_score,
    invitation,
    standing,
    time_left,
    why_away,
)
from bots.wording.table.talk import recent_talk
from bots.wording.table.watchers import own_place
from bots.wording.text import Line, as_text, bold, utf16_length

MOST_TOLD = 10
ROOM = 4000

Data = TypeVar("Data", bound=TableData)


def roundup(items: Sequence[tuple[TableData, n.TableNews]]) -> list[list[Line]]:
    """Moves made for the reader are all told. Of the rest, as much as fits."""
    tries = (_roundup(items, most) for most in range(MOST_TOLD, -1, -1))
    return next(each for each in tries if utf16_length(as_text(each)) <= ROOM)


def titled(items: Sequence[tuple[Data, n.TableNews]]) -> list[tuple[str, Data]]:
    """Each table once, those that wait for the reader first."""
    by_table = {data.table.id: data for data, _ in items}
    shown = sorted(by_table.values(), key=lambda data: (not data.table.my_turn, not data.away))
    return [*zip(titles_of(shown), shown, strict=True)]


def _roundup(items: Sequence[tuple[TableData, n.TableNews]], most: int) -> list[list[Line]]:
    tr, shown = items[0][0].tr, titled(items)
    titles = {data.table.id: title for title, data in shown}
    moves = [
        _move(d, titles[d.table.id], news) for d, news in items if isinstance(news, n.MoveMade)
    ]
    turns = [_turn(data, title) for title, data in shown if data.table.my_turn]
    told = [[bold(titles[d.table.id]), *lines] for d, news in items if (lines := _told(d, news))]
    untold = len(told[most:]) + len(turns[most:])
    return [
        [tr("restored") if any(isinstance(news, n.Restored) for _, news in items) else ""],
        [bold(tr("timeouts")), *moves] if moves else [],
        [tr("timeouts-away") if any(data.away for data, _ in items) and moves else ""],
        *told[:most],
        [bold(tr("reminders"))] if turns else [],
        *turns[:most],
        [tr("and-more", count=untold) if untold else ""],
    ]


def _move(data: TableData, title: str, made: n.MoveMade) -> Line:
    told = data.story.tell_move(data.tr, made.move)
    return f"{'💤 ' if data.away else ''}{title}: {told}"


def _turn(data: TableData, title: str) -> list[Line]:
    heading: Line = [title, *time_left(data, data.table.own_deadline)]
    return [heading, own_nudge(data), *company_and_score(data)]


def _told(data: TableData, news: n.TableNews) -> list[Line]:
    tr, story = data.tr, data.story
    match news:
        case n.DealSummary(deal):
            return [*story.recent(data), *summary.deal_scores(data, deal)]
        case n.GameOver():
            return [*story.recent(data), *story.standings(data).lines]
        case n.Missed():
            return summary.missed_deals(data)
        case n.TalkBegun():
            return recent_talk(data)
        case n.WarmWord():
            return [tr("word-news")]
        case n.Newcomer(person):
            return [tr("joined", name=data.name_of(person))]
        case n.OnHoliday():
            return [*holidays_at(data)]
        case n.Placed():
            return [own_place(data) or tr("got-a-seat")]
        case n.Invitation():
            return [invitation(data), *arrangements(data)]
        case n.Removed():
            return [tr("removed")]
        case n.Stopped():
            return [tr("table-stopped")]
        case n.Resumed():
            return [tr("resumed"), why_away(data)]
        case n.ClosingSoon():
            return [closing_line(data)]
        case n.WelcomeBack() | n.Restored() if not data.table.my_turn:
            return [standing(data), closing_line(data)]
    return []
