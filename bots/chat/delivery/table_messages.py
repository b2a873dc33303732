"""Gathers what each message about a table needs, and has it worded."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bots.chat.audience import TalkAudience, audiences
from bots.chat.delivery import circle_ties
from bots.chat.delivery.recipient import Recipient
from bots.chat.menus import menu_on
from bots.chat.screens import chat_notices as c
from bots.chat.screens.actions import MenuName
from bots.chat.screens.club import personal
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import notes
from bots.chat.screens.table import question as questions
from bots.chat.screens.table import review as reviews
from bots.chat.screens.table.message import table_screen
from bots.chat.screens.table.roundup import roundup_screen
from bots.host.places import gathered_in
from bots.messengers.screen import Screen, compose
from bots.readers import review_for
from bots.shared import circles_to_hand
from bots.wording import notices as n
from bots.wording.table import summary
from bots.wording.table.nudges import own_nudge
from bots.wording.text import bold, utf16_length
from engine.game import Move
from engine.record import write_record
from engine.table.model import Phase, Table
from engine.table.view import view_table
from storage import tables
from storage.chat import chats, drafts
from storage.chat.screens import ScreenRow


class NewsItem(NamedTuple):
    what: n.TableNews
    table: Table


def screen(to: Recipient, table: Table, row: ScreenRow, news: n.TableNews | None = None) -> Screen:
    data = to.data_for(table)
    data.headline = _headline(data, news)
    menu = menu_on(row, table, to.reader.person)
    # A call to move closes a menu, but leaves the move's own buttons where they were.
    if news is None or table.finished_at is not None or menu.name in (None, MenuName.COUNTS):
        data.menu = menu
    if table.phase is Phase.LOBBY and to.person and table.fill_at is None:
        mine = tables.of_person(to.db, to.person.id)
        alone = [t.id for t in mine if t.running and t.alone and t.game is table.game]
        data.unfinished = alone[-1] if alone else None
    if not table.running or data.menu.name is MenuName.MORE:
        data.circle = circle_ties.own_circle(to, table)
    if table.phase is Phase.AFTERWORD:
        data.gathering = circle_ties.at_gathering(to, table)
    worded = table_screen(data)
    if worded.scene and utf16_length(worded.plain) > to.traits.max_caption:
        return table_screen(replace(data, reader=replace(data.reader, pictures=False)))
    return worded


def note(to: Recipient, news: NewsItem) -> Screen:
    data = _data_for(to, news)
    match news.what:
        case n.DealSummary(deal):
            return notes.deal_summary(data, deal)
        case n.MoveMade(move, away):
            return notes.move_made_for_you(data, move, away)
        case n.Missed():
            return compose([[bold(data.title), *summary.missed_deals(data)]])
    raise TypeError(f"{type(news.what).__name__} is not a note")


def together(to: Recipient, news: Sequence[NewsItem]) -> Screen:
    return roundup_screen([(_data_for(to, item), item.what) for item in news])


def call(to: Recipient, table: Table) -> Screen | None:
    """To those who are to be fetched from this group; None if there are none."""
    data = to.data_for(table)
    accounts = {
        chat.person: chat.address
        for chat in chats.of_people(to.db, data.unreached)
        if chat.person and chat.messenger == to.chat.messenger
        if (where := chats.where_to_call(to.db, table.id, table.group, chat.person))
        and where.chat == to.chat.id
    }
    return notes.call(data, accounts, has_board=table.group == to.chat.id)


def question(to: Recipient, ask: c.AskToSay, only: Table | None) -> Screen | None:
    """None if the line has been dropped, or there is no longer anyone to say it to."""
    assert to.person is not None
    line, me = drafts.get(to.db, to.chat.id, ask.draft), to.person.id
    hearing = [TalkAudience(only, gathered_in(to.db, only))] if only else None
    offered = [
        questions.Hearers(to.data_for(table) if table else None, circle.id if circle else None)
        for table, circle in hearing or audiences(to.db, me, to.reader.now)
    ]
    if line is None or not (offered or ask.game):
        return None
    waiting = [t.game_name for t in tables.of_person(to.db, me) if t.seat_of(me) in t.awaited]
    return questions.question(to.reader, ask, line, offered, waiting)


def record(to: Recipient, table: Table, part: int) -> Screen:
    data, line = to.data_for(table), write_record(tables.record(to.db, table))
    return personal.record_part(data, line, part) if part else personal.record_file(data, line)


def missed_deals(to: Recipient, table: Table) -> dict[int, list[Move]]:
    """Those in which a club player moved for the reader, each with all that they did not press."""
    assert to.person is not None
    return {
        deal: [made.move for made in moves.values()]
        for deal, moves in tables.made_for(to.db, table, to.person.id).items()
        if any(made.source.is_club_players for made in moves.values())
    }


def played_for(to: Recipient, table: Table, page: int) -> Screen:
    return personal.played_for(replace(to.data_for(table), missed=missed_deals(to, table)), page)


def review(to: Recipient, table: Table, deal: int) -> Screen:
    assert to.person is not None
    looked_at = review_for(to.db, table, deal, to.person.id)
    may_hand = bool(circles_to_hand(to.db, table, looked_at.own, to.person.id))
    return reviews.review_page(to.data_for(table), looked_at, may_hand, to.takes_a_rare_picture)


def shown_deal(to: Recipient, table: Table, deal: int, person: int) -> Screen:
    data, (cards, _) = to.data_for(table), tables.past_deal(to.db, table, deal)
    return reviews.shown_deal(data, deal, cards, data.name_of(person), to.takes_a_rare_picture)


def _headline(data: ScreenData, news: n.TableNews | None) -> str:
    match news:
        case n.Reminder():
            return data.tr("reminder")
        case n.FriendWaits():
            return own_nudge(data)
        case n.WarmWord():
            return data.tr("word-news")
        case n.Resumed():
            return data.tr("resumed")
        case n.Restored():
            return data.tr("restored")
        case n.Placed() if data.table.lobby and data.table.seat is not None:
            return data.tr("got-a-seat")
        case n.Newcomer(person):
            return data.tr("joined", name=data.name_of(person))
    return data.tr("restored") if data.table.just_restored else own_nudge(data)


def _data_for(to: Recipient, news: NewsItem) -> ScreenData:
    table, data = news.table, to.data_for(news.table)
    match news.what:
        case n.DealSummary(deal, seen):
            past = view_table(tables.after_deal(to.db, table, deal), to.reader.person)
            data.table = past._replace(seen=seen, awaited=data.table.awaited)
        case n.Missed(first, last, seen):
            assert to.person is not None
            data.missed = {
                deal: [made.move for n, made in moves.items() if deal > first or n >= seen]
                for deal, moves in tables.made_for(to.db, table, to.person.id).items()
                if first <= deal <= last
            }
    return data
