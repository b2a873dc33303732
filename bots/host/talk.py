"""Gestures after a deal, and warm words after a game."""

from bots.host.clients import WordSaid
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from engine.company import words
from engine.company.names import tidy
from engine.company.words import Word
from engine.table.model import Phase, Table
from engine.table.refusals import TableRule
from storage import company, people


def gesture(tx: Transaction, sender: int, table: Table, deal: int, phrase: str) -> None:
    if sender not in table.people:
        raise Refused(TableRule.NOT_SEATED)
    late = table.phase is Phase.PLAYING and table.chapter > words.GESTURE_CHAPTERS
    known = phrase in words.GESTURES + words.DEAL_PHRASES
    if late or not known or not table.running or deal != len(table.results) - 1:
        raise Refused(TableRule.STALE)
    word = Word(sender, None, phrase, deal=deal)
    company.add_word(tx.db, table.id, word)
    tx.announce(WordSaid(table, word))


def say_phrase(
    tx: Transaction, sender: int, table: Table, recipient: int | None, phrase: str
) -> None:
    _say(tx, table, Word(sender, recipient, phrase))


def say_line(tx: Transaction, sender: int, table: Table, recipient: int | None, line: str) -> None:
    if not tidy(line):
        raise Refused(HostRule.NOT_UNDERSTOOD)
    _say(tx, table, Word(sender, recipient, line=tidy(line)))


def _say(tx: Transaction, table: Table, word: Word) -> None:
    if table.phase is not Phase.AFTERWORD:
        raise Refused(TableRule.TABLE_CLOSED)
    said = company.words(tx.db, table.id)
    if refusal := words.check_afterword(word, table.people, table.strangers, said):
        raise Refused(refusal.rule)
    company.add_word(tx.db, table.id, word)
    here = [p.id for p in people.get_all(tx.db, table.people).values() if not p.forgotten]
    given = company.thanks_given(tx.db, word.sender, table.id, tx.now)
    company.add_thanks(tx.db, words.thanks_earned(word, here, table.id, tx.now, given))
    tx.announce(WordSaid(table, word))
