"""What the chats are owed for each of the host's events."""

from bots.chat.attention import STILL_LOOKING, Attention
from bots.chat.outbox import Outbox, row_for
from bots.host import clients as host
from bots.screens import notices as n
from engine.company.words import Word
from engine.table.model import Pace, Phase, Table
from engine.table.step import Step
from storage import chats, messengers, notices, outages, screens, sent_screens, tables
from storage.chats import Chat, Location
from storage.screens import Reason


def hear(outbox: Outbox, event: host.Event) -> None:
    db = outbox.db
    match event:
        case host.TableChanged(before, step):
            _note_origin(outbox, before, step)
            Attention(outbox, before, step).spread()
        case host.TableOpened(table, after):
            _open_board(outbox, table, after)
        case host.Invited(table, by, people, after):
            for home in chats.homes(db, people).values():
                if not (after and _is_looking(outbox, after, home)):
                    outbox.add(row_for(home.id, n.Invitation(by), table.id, unasked=True))
        case host.WordSaid(table, word):
            _pass_word_on(outbox, table, word)
        case host.SettingsChanged(person):
            for home in chats.homes(db, [person]).values():
                for table in tables.of_person(db, person):
                    outbox.redraw(table.id, home.id, Reason.CHANGED)
                outbox.owe(screens.mark_latest(db, home.id))
                notices.reconsider_held(db, home.id)
        case host.Forgetting(person):
            for ended in tables.afterwords(db, person, alone_too=True):
                outbox.redraw_all(ended)
        case host.ClockSetBack():
            notices.reconsider_held(db)
        case host.Started(from_backup):
            _pick_up(outbox, from_backup)


def _origin(outbox: Outbox) -> Location | None:
    """Where the request that is being handled came from, if from a chat."""
    caller = outbox.tx.caller
    return caller.origin if caller and isinstance(caller.origin, Location) else None


def _note_origin(outbox: Outbox, before: Table, step: Step) -> None:
    table, origin, caller = step.table, _origin(outbox), outbox.tx.caller
    if table.group and before.phase is Phase.LOBBY and step.actor:
        chats.set_pace(outbox.db, table.group, table.pace)
    sat_down = step.seat is not None and (not before.version or step.actor not in before.people)
    if sat_down and origin and caller:
        if caller.group is None:
            screens.add(outbox.db, table.id, *origin)
        elif origin.chat != table.group:
            chats.set_whereabouts(outbox.db, table.id, caller.person, origin)


def _open_board(outbox: Outbox, table: Table, after: Table | None) -> None:
    if table.group is None:
        return
    origin = _origin(outbox)
    if origin and origin.chat == table.group:
        outbox.show(table.id, table.group, Reason.PRESSED, origin.thread)
    else:
        thread = screens.thread_of(outbox.db, after.id, table.group) if after else None
        outbox.show(table.id, table.group, Reason.BACKGROUND, thread)


def _pass_word_on(outbox: Outbox, table: Table, word: Word) -> None:
    outbox.redraw_all(table.id)
    if word.deal is not None:
        return
    addressed = [p for p in table.people if p != word.sender and word.recipient in (None, p)]
    for home in chats.homes(outbox.db, addressed).values():
        if not _is_looking(outbox, table, home):
            outbox.tell(home, table.id, n.WarmWord(), unasked=not _just_ended(outbox, table))


def _just_ended(outbox: Outbox, table: Table) -> bool:
    ended = table.finished_at
    return table.pace is Pace.LIVE and ended is not None and outbox.tx.now - ended < STILL_LOOKING


def _is_looking(outbox: Outbox, table: Table, home: Chat) -> bool:
    """Whether they will see a change in the afterword without being told of it."""
    row = screens.get(outbox.db, table.id, home.id)
    return _just_ended(outbox, table) and row is not None and home.bottom_screen == row.id


def _pick_up(outbox: Outbox, from_backup: bool) -> None:
    db = outbox.db
    outages.end_for_all_chats(db, outbox.tx.now)
    if from_backup:
        # The chats have gone on since, so nothing that the backup says about them is sure.
        notices.drop_page_turns(db)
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
