"""Whom a line, a gesture or a warm word reaches, and whether it is news to them."""

from bots.chat.owed.attention import STILL_LOOKING
from bots.chat.owed.outbox import Outbox
from bots.host.places import dealt_at, gathered_in, places
from bots.wording import notices as n
from engine.company.talk import Spoken, heard_by, opens_a_conversation
from engine.company.words import Word
from engine.table.model import Pace, Phase, Table
from storage import bans, tables, talk
from storage.chat import chats, in_front, screens
from storage.chat.chats import Chat
from storage.chat.screens import Redraw


def pass_talk_on(outbox: Outbox, table: Table, spoken: Spoken) -> None:
    """Live, people are looking. Otherwise the line that opens a conversation is news."""
    db, hearers = outbox.db, _hearers(outbox, spoken.sender, table.company)
    if spoken.line and gathered_in(db, table):  # each of its tables has the line
        place = places(dealt_at(db, table.circle, table.gathering))
        hearers = [person for person in hearers if place.get(person, table).id == table.id]
    said, present = talk.at_table(db, table.id), [s.person for s in table.seats if s.present]
    for person, home in chats.homes(db, hearers).items():
        in_front.note_talk(db, home.id)
        heard = heard_by(table, person, said, talk.muted_by(db, person))
        is_news = person in present and opens_a_conversation(heard, person)
        if is_news and not _follows_live(outbox, table, home):
            outbox.tell(home, table.id, n.TalkBegun(), unasked=True)
        else:
            outbox.redraw(table.id, home.id, Redraw.CHANGED)
    if spoken.gesture and table.group:
        outbox.redraw(table.id, table.group, Redraw.BACKGROUND)


def pass_word_on(outbox: Outbox, table: Table, word: Word) -> None:
    outbox.redraw_all(table.id)
    hearers = _hearers(outbox, word.sender, table.people)
    addressed = [person for person in hearers if word.recipient in (None, person)]
    for person, home in chats.homes(outbox.db, addressed).items():
        if not (is_looking(outbox, table, home) or _plays_on(outbox, table, person)):
            outbox.tell(home, table.id, n.WarmWord(), unasked=not _just_ended(outbox, table))


def is_looking(outbox: Outbox, table: Table, home: Chat) -> bool:
    """Whether they will see a change in the afterword without being told of it."""
    return _just_ended(outbox, table) and _is_at_the_bottom(outbox, table, home)


def _plays_on(outbox: Outbox, table: Table, person: int) -> bool:
    """In the live game that followed, whose cards must stay at the bottom of their chat."""
    return any(
        later.being_played and later.pace is Pace.LIVE
        for later in tables.of_person(outbox.db, person)
        if later.id == table.rematch or (table.gathering and later.gathering == table.gathering)
    )


def _hearers(outbox: Outbox, sender: int, among: list[int]) -> list[int]:
    others = [person for person in among if person != sender and not bans.has(outbox.db, person)]
    return [person for person in others if sender not in talk.muted_by(outbox.db, person)]


def _follows_live(outbox: Outbox, table: Table, home: Chat) -> bool:
    """Whoever waits in a lobby may have put the phone down, or have only the group's message."""
    if table.phase is not Phase.LOBBY:
        return table.pace is Pace.LIVE
    is_lively = outbox.tx.now - table.touched_at < STILL_LOOKING
    return is_lively and _is_at_the_bottom(outbox, table, home)


def _just_ended(outbox: Outbox, table: Table) -> bool:
    ended = table.finished_at
    return table.pace is Pace.LIVE and ended is not None and outbox.tx.now - ended < STILL_LOOKING


def _is_at_the_bottom(outbox: Outbox, table: Table, home: Chat) -> bool:
    row = screens.get(outbox.db, table.id, home.id)
    return row is not None and home.bottom_screen == row.id
