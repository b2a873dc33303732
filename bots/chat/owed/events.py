"""What the chats are owed for each of the host's events."""

from bots.chat.owed import access, circle_news, circle_tables, reviews, table_talk, watchers
from bots.chat.owed.attention import Attention
from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.screens import chat_notices as c
from bots.host import clients as host
from bots.host.requests import HostRule, Refused
from bots.wording import notices as n
from engine.table.model import Pace, Phase, Table
from engine.table.step import Step
from storage import outages, tables
from storage.chat import chats, drafts, in_front, messengers, notices, screens, sent_names
from storage.chat.chats import Chat, Location
from storage.chat.screens import Redraw
from storage.file import sent_screens


def hear(outbox: Outbox, event: host.HostEvent) -> None:
    db = outbox.db
    circle_news.hear(outbox, event)
    match event:
        case host.TableChanged(before, step):
            if before.group or screens.concern_a_chat(
                db, before.id, before.company + step.table.company
            ):
                _note_origin(outbox, before, step)
                Attention(outbox, before, step).spread()
            circle_tables.follow_table(outbox, before, step.table)
        case host.CircleChanged(circle, change):
            circle_tables.follow_circle(outbox, circle, change.circle)
        case host.TableOpened(table, after):
            _open_board(outbox, table, after)
            if after:
                watchers.bring_along(outbox, table, after)
        case host.Invited(table, people, after):
            for home in chats.homes(db, people).values():
                if not (after and table_talk.is_looking(outbox, after, home)):
                    outbox.tell(home, table.id, n.Invitation(), unasked=True)
        case host.Talked(table, spoken):
            table_talk.pass_talk_on(outbox, table, spoken)
        case host.WordSaid(table, word):
            table_talk.pass_word_on(outbox, table, word)
        case host.SettingsChanged(person):
            for chat in chats.of_people(db, [person]):
                for table in (*tables.of_person(db, person), *tables.watched_by(db, person)):
                    outbox.redraw(table.id, chat.id, Redraw.CHANGED)
                outbox.owe(screens.mark_latest(db, chat.id))
                notices.reconsider_held(db, chat.id)
                outbox.owe(notices.release(db, outbox.tx.now))
        case host.Renamed(person) | host.Forgetting(person):
            for table_id in tables.naming(db, person):
                outbox.redraw_all(table_id)
            if isinstance(event, host.Forgetting):  # an admin may have searched for them
                for chat in _admins_chats(outbox):
                    drafts.drop_all(db, chat.id)
        case host.InSight(table_id, person, False):
            for chat in (chat for chat in chats.of_people(db, [person]) if chat.is_open):
                outbox.redraw(table_id, chat.id, Redraw.CHANGED)
                outbox.owe(notices.resume(db, chat.id, table_id))
            _bring_first_hand(outbox, table_id, person)
        case host.Launched(person, account):
            chats.find_or_add(db, *account, person)
        case host.MayWrite(account):
            access.allow(outbox, chats.find(db, *account))
        case host.HomeChosen(account):
            access.choose_home(outbox, chats.find(db, *account))
        case host.AccountsJoined(person):
            for chat in (chat for chat in chats.of_people(db, [person]) if chat.is_open):
                outbox.add(row_for(chat.id, n.Say(n.Remark.ACCOUNTS_JOINED)))
        case host.Reviewed(wanted, was_delayed):
            reviews.deliver(outbox, wanted, was_delayed)
        case host.ReviewDelayed(wanted):
            reviews.tell_of_delay(outbox, wanted)
        case host.TriedAgain(tried, judged, Location(chat_id, thread)) if chats.get(db, chat_id):
            answer = c.PracticeAnswer(tried.own.number, tried.number, tried.move, judged)
            notice = answer if judged else n.Say(HostRule.MASTER_AWAY)
            outbox.add(row_for(chat_id, notice, tried.table, thread=thread))
        case host.DealShown(table, deal, person):
            _show_deal(outbox, table, c.ShownDeal(deal, person))
        case host.BanChanged(person, is_banned):
            for table_id in tables.naming(db, person):
                outbox.redraw_all(table_id)
            sent_names.outdate_talk(db, person)
            told = n.Say(n.Remark.BANNED if is_banned else n.Remark.UNBANNED)
            for home in (home for home in chats.homes(db, [person]).values() if home.is_open):
                outbox.add(row_for(home.id, told, unasked=True))
        case host.Reported():
            for chat in (chat for chat in _admins_chats(outbox) if chat.is_open):
                outbox.add(row_for(chat.id, c.ReportsWait(), unasked=True))
        case host.ClockSetBack():
            notices.reconsider_held(db)
        case host.Started(from_backup):
            _pick_up(outbox, from_backup)


def _bring_first_hand(outbox: Outbox, table_id: int, person: int) -> None:
    """A game alone that began on the page has no screen to catch up, and no turn will bring one."""
    for home in chats.homes(outbox.db, [person]).values():
        row = screens.get(outbox.db, table_id, home.id)
        for table in [] if row and row.message else tables.readable(outbox.db, [table_id]):
            if table.running and table.people == [person]:
                outbox.tell(home, table_id, n.WelcomeBack(), unasked=table.pace is Pace.DAYS)


def _admins_chats(outbox: Outbox) -> list[Chat]:
    return [*filter(None, (chats.find(outbox.db, *each) for each in outbox.tx.settings.admins))]


def _note_origin(outbox: Outbox, before: Table, step: Step) -> None:
    table, origin, caller = step.table, outbox.origin, outbox.tx.caller
    if table.group and before.phase is Phase.LOBBY and step.actor:
        chats.set_pace(outbox.db, table.group, table.pace)
    was_there = before.company if step.seat is None else before.people
    came = step.actor in table.company and (not before.version or step.actor not in was_there)
    if came and origin and caller and caller.person == step.actor:
        if caller.group is None:
            screens.add(outbox.db, table.id, *origin)
        elif origin.chat != table.group:
            chats.set_whereabouts(outbox.db, table.id, caller.person, origin)


def _open_board(outbox: Outbox, table: Table, after: Table | None) -> None:
    if table.group is None:
        return
    origin = outbox.origin
    if origin and origin.chat == table.group:
        outbox.show(table.id, table.group, Redraw.PRESSED, origin.thread)
    else:
        thread = screens.thread_of(outbox.db, after.id, table.group) if after else None
        outbox.show(table.id, table.group, Redraw.BACKGROUND, thread)


def _show_deal(outbox: Outbox, table: Table, shown: c.ShownDeal) -> None:
    if table.group is None or chats.get(outbox.db, table.group) is None:
        raise Refused(HostRule.NO_GROUP)
    thread = screens.thread_of(outbox.db, table.id, table.group)
    is_by_days = table.pace is Pace.DAYS or table.phase is Phase.CLOSED
    outbox.add(row_for(table.group, shown, table.id, thread=thread, unasked=is_by_days))
    if table.running:
        outbox.tell_group(table.group, table.id, n.BoardBelow(), is_by_days)


def _pick_up(outbox: Outbox, from_backup: bool) -> None:
    db = outbox.db
    outages.end_for_all_chats(db, outbox.tx.now)
    if from_backup:
        # The chats have gone on since, so nothing that the backup says about them is sure.
        notices.drop_page_turns(db)
        in_front.forget_all(db)
        for chat, message in sent_screens.follow(db):
            outbox.retire(chat, message)
            outbox.add(row_for(chat, n.Say(n.Remark.RESTORED_LOST), unasked=True))
        screens.mark_all_afresh(db)
        # VK would send again all that it has had since, to tables that no longer stand so.
        messengers.forget_cursors(db)
    screens.doubt(db)
    screens.doubt_sends(db)
    notices.reconsider_held(db)
    outbox.owe(screens.all_stale(db) + notices.all_due(db))
