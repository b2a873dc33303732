"""Talk during a game, and warm words after it."""

from bots.host.clients import SettingsChanged, Talked, WordSaid
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from engine.company import talk as talking
from engine.company import words
from engine.company.names import tidy
from engine.company.talk import Spoken
from engine.company.words import Word
from engine.table.decide import look_again
from engine.table.model import Table
from engine.table.refusals import TableRule
from engine.times import MINUTE
from storage import accounts, company, people
from storage import talk as stored_talk


def mute(tx: Transaction, person: int, table: Table, other: int, muted: bool) -> None:
    if person not in table.people:
        raise Refused(TableRule.NOT_SEATED)
    if other == person or other not in table.people:
        raise Refused(TableRule.STALE)
    stored_talk.set_muted(tx.db, person, other, muted)
    tx.announce(SettingsChanged(person))


def tidied(line: str) -> str:
    if not (line := tidy(line)):
        raise Refused(HostRule.NOT_UNDERSTOOD)
    return line


def speak(tx: Transaction, sender: int, table: Table, gesture: str = "", line: str = "") -> None:
    spoken = Spoken(sender, gesture, line, table.version, tx.now)
    own = [old for old in stored_talk.at_table(tx.db, table.id) if old.sender == sender]
    this_minute = [old for old in own if 0 <= tx.now - old.at < MINUTE]
    if refusal := talking.check(table, spoken, len(this_minute)):
        raise Refused(refusal.rule)
    doubled = spoken.gesture and this_minute and own[-1]._replace(at=spoken.at) == spoken
    if not doubled:
        table = _note_change(tx, table)
        stored_talk.add(tx.db, table.id, spoken := spoken._replace(version=table.version))
        tx.announce(Talked(table, spoken))


def say(tx: Transaction, table: Table, word: Word) -> None:
    if refusal := words.check(table, word, company.words(tx.db, table.id), tx.now):
        raise Refused(refusal.rule)
    company.add_word(tx.db, table.id, word)
    here = [p.id for p in people.get_all(tx.db, table.people).values() if not p.forgotten]
    # Anyone can make a new guest at no cost, and be thanked by it.
    if not accounts.first_messenger(tx.db, word.sender):
        here = [person for person in here if company.are_partners(tx.db, person, word.sender)]
    given = company.thanks_given(tx.db, word.sender, table.id, tx.now)
    company.add_thanks(tx.db, words.thanks_earned(word, here, table.id, tx.now, given))
    tx.announce(WordSaid(_note_change(tx, table), word))


def _note_change(tx: Transaction, table: Table) -> Table:
    """What is said is part of a view, so it raises the table's version."""
    return tx.act(table, None, look_again).table
