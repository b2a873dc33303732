"""Gestures after a deal, and warm words after a game."""

from bots.host.desk import Desk, Refused
from bots.host.visit import Visit
from engine.company import words
from engine.company.names import tidy
from engine.company.words import Word
from engine.table.lobby import STILL_LOOKING
from engine.table.model import Pace, Phase, Table
from engine.table.step import Fresh, Tell, Urgency
from engine.times import MINUTE
from storage import company, outbox, people
from storage.people import Person

# After this long, whatever they send is no longer taken for the line that they meant to write.
TIME_TO_WRITE = 15 * MINUTE


def gesture(visit: Visit, table: Table, deal: int, phrase: str) -> None:
    if visit.me not in table.people:
        raise Refused("not-seated")
    late = table.phase is Phase.PLAYING and table.chapter > words.GESTURE_CHAPTERS
    known = phrase in words.GESTURES + words.DEAL_PHRASES
    if late or not known or not table.running or deal != len(table.results) - 1:
        raise Refused
    company.add_word(visit.desk.db, table.id, Word(visit.me, None, phrase, deal=deal))
    visit.desk.show_all(table.id)
    if table.phase is Phase.PLAYING:
        visit.remark("gesture-made")


def say(visit: Visit, table: Table, recipient: int, phrase: str = "", line: str = "") -> None:
    """The recipient is 0 for everyone."""
    desk, word = visit.desk, Word(visit.me, recipient or None, phrase, tidy(line))
    if table.phase is not Phase.AFTERWORD:
        raise Refused("table-closed")
    said = company.words(desk.db, table.id)
    if refusal := words.check_afterword(word, table.people, table.strangers, said):
        raise Refused(refusal.rule)
    company.add_word(desk.db, table.id, word)
    here = {p.id: p for p in people.get_all(desk.db, table.people).values() if p.account}
    given = company.thanks_given(desk.db, visit.me, table.id, desk.now)
    company.add_thanks(desk.db, words.thanks_earned(word, here, table.id, desk.now, given))
    visit.open_menu(table, "")
    desk.show_all(table.id)
    for person in here.values():
        addressed = person.id != visit.me and word.recipient in (None, person.id)
        if addressed and not is_looking(desk, table, person):
            desk.tell_about(
                table, person, Tell(person.id, "word"), unasked=not just_ended(desk, table)
            )


def just_ended(desk: Desk, table: Table) -> bool:
    return table.pace is Pace.LIVE and desk.now - (table.finished_at or 0) < STILL_LOOKING


def is_looking(desk: Desk, table: Table, person: Person) -> bool:
    """Whether they will see a change in the afterword without being told of it."""
    return just_ended(desk, table) and outbox.bottom_table(desk.db, person.chat or 0) == table.id


def line_awaited(visit: Visit) -> tuple[int, int]:
    """The table and the recipient for which they pressed Write, or zeros."""
    table, recipient, at = map(int, (visit.person.writing or "0 0 0").split())
    return (table, recipient) if visit.desk.now - at < TIME_TO_WRITE else (0, 0)


def start_writing(visit: Visit, table: Table, recipient: int) -> None:
    visit.must_be_private()
    if table.phase is not Phase.AFTERWORD or visit.me not in table.people:
        raise Refused
    if table.strangers:
        raise Refused("phrases-only")
    visit.change(visit.person._replace(writing=f"{table.id} {recipient} {visit.desk.now:.0f}"))
    visit.open_menu(table, f"write{recipient}")


def write_line(visit: Visit, table: Table, recipient: int, line: str) -> None:
    if not tidy(line):
        raise Refused("not-understood")
    say(visit, table, recipient, line=line)
    visit.change(visit.person._replace(writing=""))
    visit.desk.show(table.id, visit.chat, Urgency.MOVER, Fresh.IF_BURIED)


def stop_writing(visit: Visit) -> None:
    """They went on to something else."""
    if visit.person.writing and not visit.place.is_group:
        table = int(visit.person.writing.split()[0])
        visit.change(visit.person._replace(writing=""))
        outbox.set_menu(visit.desk.db, table, visit.chat, "", 0, "")
        visit.desk.redraw(table, visit.chat, Urgency.ONLOOKER)
