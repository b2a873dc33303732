"""A push's few lines. They show on a locked screen, so they hold no card and no talk."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from bots.wording import notices as n
from bots.wording.circle import lines
from bots.wording.circle.data import CircleData, circle_title
from bots.wording.reader import Reader
from bots.wording.table.absences import holidays_at
from bots.wording.table.data import TableData
from bots.wording.table.nudges import own_nudge
from bots.wording.table.roundup import titled
from bots.wording.table.status import closing_line, invitation, standing, time_left
from bots.wording.text import Line, plain
from engine.circle.step import Occasion
from engine.table.view import Outsider

MOST_LINES = 5
# With four bytes to a character, the title and the body leave room for the address.
_LONGEST_TITLE, _LONGEST_BODY = 100, 700
# Like a friend's holiday, these are silent and outdate no call, so they must replace none.
_BESIDE_THE_CALLS = (Occasion.NEW_KEEPER, Occasion.DECLINED)


class Notification(NamedTuple):
    title: str
    body: str
    url: str
    tag: str  # it replaces one of the same that is still shown


class _Part(NamedTuple):
    """Of one table or circle."""

    name: str
    lines: list[str]  # the first must do alone
    url: str
    tag: str
    is_turn: bool = False


def notification(
    reader: Reader,
    of_tables: Sequence[tuple[TableData, n.TableNews]],
    of_circles: Sequence[tuple[CircleData, Sequence[n.CircleNews]]],
    removed_from: Sequence[str],
) -> Notification:
    tr, parts = reader.tr, list[_Part]()
    for title, data in titled(of_tables):
        own = [news for each, news in of_tables if each.table.id == data.table.id]
        parts.append(_of_table(data, title, own))
    parts += [_of_circle(*each) for each in of_circles]
    for name in removed_from:
        removed = tr("circle-news-removed", circle=circle_title(tr, name))
        parts.append(_Part(circle_title(tr, name), [removed], reader.page, _tag([name])))
    if len(parts) == 1:
        title, body, url, tag, _ = parts[0]
    else:
        turns, untold = sum(part.is_turn for part in parts), len(parts[MOST_LINES:])
        title = tr("push-turns", count=turns) if turns > 1 else tr("push-news")
        body = [f"{part.name}: {part.lines[0]}" for part in parts[:MOST_LINES]]
        body += [tr("push-more", count=untold)] if untold else []
        url, tag = reader.page, _tag([part.tag for part in parts])
    return Notification(_cut(title, _LONGEST_TITLE), _cut("\n".join(body), _LONGEST_BODY), url, tag)


def _of_table(data: TableData, title: str, due: Sequence[n.TableNews]) -> _Part:
    table, reader = data.table, data.reader
    turns = [news for news in due if isinstance(news, n.YourTurn | n.Reminder | n.FriendWaits)]
    in_order = [*turns[-1:], *(news for news in reversed(due) if news not in turns)]
    told = list(dict.fromkeys(plain(_line(data, news)) for news in in_order))
    # A removal renews the invite, which must not reach whoever was removed.
    url = reader.page if table.outsider is Outsider.REMOVED else reader.table_link(table.code)
    kind = "aside-table" if all(isinstance(news, n.OnHoliday) for news in due) else "table"
    return _Part(title, told[:MOST_LINES], url, f"{kind}-{table.id}", table.my_turn)


def _line(data: TableData, news: n.TableNews) -> Line:
    tr = data.tr
    match news:
        case n.Reminder():
            return [tr("push-reminder"), *time_left(data, data.table.own_deadline)]
        case n.FriendWaits():
            return [own_nudge(data), *time_left(data, data.table.own_deadline)]
        case n.MoveMade(_, away):
            return tr("push-seat-lost" if away else "push-move-made")
        case n.GameOver():
            return data.story.standings(data).headline
        case n.Invitation():
            return invitation(data)
        case n.Newcomer(person):
            return tr("joined", name=data.name_of(person))
        case n.OnHoliday():
            return " ".join(holidays_at(data))
        case n.ClosingSoon():
            return closing_line(data)
        case n.Removed():
            return tr("push-removed")
        case n.Stopped():
            return tr("table-stopped")
        case n.Resumed():
            return tr("resumed")
        case n.Restored():
            return tr("restored-page")
    return standing(data)


def _of_circle(data: CircleData, due: Sequence[n.CircleNews]) -> _Part:
    calls = lines.calls_to_the_evening(due)
    told = [lines.headline(data, news) for news in reversed(due) if news not in calls[:-1]]
    told += lines.evening_lines(data) if calls else []
    kind = "aside-circle" if all(news.occasion in _BESIDE_THE_CALLS for news in due) else "circle"
    url, tag = data.reader.circle_link(data.circle.code), f"{kind}-{data.circle.id}"
    return _Part(data.title, list(dict.fromkeys(told)), url, tag)


def _tag(subjects: Sequence[str]) -> str:
    """The same only for the same subjects, so that no news is replaced by other news."""
    return f"club-{hashlib.sha256(' '.join(sorted(subjects)).encode()).hexdigest()[:12]}"


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
