"""Talk at a table or a gathering, and warm words after a game."""

from collections.abc import Collection, Iterable

from bots.host.clients import GatheringTalked, SettingsChanged, Talked, WordSaid
from bots.host.places import dealt_at, gathered_in, places
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from engine.circle import gatherings
from engine.circle.model import Circle
from engine.circle.offers import CircleOffer, offered
from engine.circle.refusals import CircleRule
from engine.company import talk as talking
from engine.company import words
from engine.company.names import tidy
from engine.company.talk import Spoken
from engine.company.words import Word
from engine.table.decide import look_again, note_speaker
from engine.table.model import Table
from engine.table.refusals import TableRule
from engine.times import MINUTE
from storage import accounts, company, people
from storage import talk as stored_talk


def mute_at_table(tx: Transaction, person: int, table: Table, other: int, muted: bool) -> None:
    if person not in table.company:
        raise Refused(TableRule.NOT_SEATED)
    mute(tx, person, [*table.company, *table.speakers], other, muted)


def mute(tx: Transaction, person: int, among: Collection[int], other: int, muted: bool) -> None:
    if other == person or other not in among:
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
    this_minute = _said_lately(tx, own)
    if refusal := talking.check(table, spoken, this_minute):
        raise Refused(refusal.rule)
    circle = gathered_in(tx.db, table) if line else None
    if circle and sender not in circle.removed:
        _share(tx, circle, spoken, table)
    elif not (gesture and this_minute and own[-1]._replace(at=spoken.at) == spoken):
        _add(tx, table, spoken)


def speak_at_gathering(tx: Transaction, sender: int, circle: Circle, line: str) -> None:
    if CircleOffer.TALK not in offered(circle, sender, ()):
        raise Refused(CircleRule.NOT_HERE if circle.gathering else CircleRule.NO_GATHERING)
    spoken = Spoken(sender, "", line, circle.version, tx.now)
    own = [old for old in stored_talk.at_gathering(tx.db, circle.id) if old.sender == sender]
    if refusal := talking.check_limits(spoken, _said_lately(tx, own)):
        raise Refused(refusal.rule)
    _share(tx, circle, spoken, None)


def _said_lately(tx: Transaction, own: Iterable[Spoken]) -> int:
    return sum(0 <= tx.now - old.at < MINUTE for old in own)


def _share(tx: Transaction, circle: Circle, spoken: Spoken, said_at: Table | None) -> None:
    """Each of a gathering's tables keeps a copy, and so shows it as it does its own talk."""
    dealt = dealt_at(tx.db, circle.id, circle.gathering.page if circle.gathering else None)
    company_at = [table for person, table in places(dealt).items() if person not in circle.removed]
    in_play = [t for t in dealt if t.running and set(t.company) - set(circle.removed)]
    hearing = {table.id: table for table in (*company_at, *in_play)}
    for table in (hearing | ({said_at.id: said_at} if said_at else {})).values():
        _add(tx, table, spoken)
    stored_talk.add_at_gathering(tx.db, circle.id, spoken._replace(version=circle.version + 1))
    step = tx.act_in(circle.id, None, gatherings.note_talk, spoken.sender)
    tx.announce(GatheringTalked(step.circle, spoken))


def _add(tx: Transaction, table: Table, spoken: Spoken) -> None:
    table = tx.act(table, None, note_speaker, spoken.sender).table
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
    tx.announce(WordSaid(tx.act(table, None, look_again).table, word))
