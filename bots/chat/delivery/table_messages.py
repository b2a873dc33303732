"""Gathers what each message about a table needs, and has it worded."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.chat.delivery.recipient import Recipient
from bots.chat.menus import menu_on
from bots.screens import notes, personal, roundup
from bots.screens import notices as n
from bots.screens.data import ScreenData
from bots.screens.screen import Screen, utf16_length
from bots.screens.table import table_screen
from engine.record import write_record
from engine.table.model import Phase, Table
from storage import chats, tables
from storage.notices import NoticeRow
from storage.screens import ScreenRow


class News(NamedTuple):
    row: NoticeRow
    what: n.TableNews
    table: Table


def screen(to: Recipient, table: Table, row: ScreenRow, news: n.TableNews | None = None) -> Screen:
    data = to.data_for(table)
    data.headline = _headline(data, news)
    # A call to move comes with the move's buttons, whatever menu was open.
    if news is None or table.finished_at is not None:
        data.menu = menu_on(row, table, to.reader.person)
    if table.phase is Phase.LOBBY and to.person and table.fill_at is None:
        mine = tables.of_person(to.db, to.person.id)
        alone = [t.id for t in mine if t.running and t.alone and t.game is table.game]
        data.unfinished = alone[-1] if alone else None
    worded = table_screen(data)
    # The text is the whole story, so the picture gives way to one too long for a caption.
    fits = not worded.scene or utf16_length(worded.plain) <= to.traits.max_caption
    return worded if fits else worded._replace(scene=None)


def note(to: Recipient, news: News) -> Screen:
    data = _data_for(to, news)
    match news.what:
        case n.Summary(deal):
            return notes.deal_summary(data, deal)
        case n.MoveMade(move, away):
            return notes.move_made_for_you(data, move, away)
        case n.Invitation(by):
            return notes.invitation(data, by)
    raise TypeError(f"{type(news.what).__name__} is not a note")


def together(to: Recipient, news: Sequence[News]) -> Screen:
    return roundup.roundup([roundup.Item(_data_for(to, item), item.what) for item in news])


def call(to: Recipient, table: Table) -> Screen | None:
    """To those who are to be fetched from this group; None if there are none."""
    accounts = {
        person: home.address
        for person, home in chats.homes(to.db, table.people).items()
        if (where := chats.where_to_call(to.db, table.id, table.group, person))
        and where.chat == to.chat.id
    }
    return notes.call(to.data_for(table), accounts, has_board=table.group == to.chat.id)


def record(to: Recipient, table: Table, part: int) -> Screen:
    data, line = to.data_for(table), write_record(tables.record(to.db, table))
    return personal.record_part(data, line, part) if part else personal.record_file(data, line)


def _headline(data: ScreenData, news: n.TableNews | None) -> str:
    match news:
        case n.Reminder():
            return data.tr("reminder")
        case n.WarmWord():
            return data.tr("word-news")
        case n.Restored():
            return data.tr("restored")
        case n.Newcomer(person):
            return data.tr("joined", name=data.name_of(person))
    return ""


def _data_for(to: Recipient, news: News) -> ScreenData:
    table, data = news.table, to.data_for(news.table)
    if isinstance(news.what, n.Summary) and to.person:
        view = table.game.view(tables.past_deal(to.db, table, news.what.deal), data.table.seat)
        data.table = data.table._replace(deal=view, seen=news.what.seen)
    elif isinstance(news.what, n.Invitation):
        data.members = {**data.members, news.what.by: to.member(news.what.by)}
    return data
