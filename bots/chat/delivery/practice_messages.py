"""Gathers what each message about practice needs, and has it worded."""

from bots.chat.delivery.recipient import Recipient
from bots.chat.screens import practice
from bots.chat.screens.chat_notices import PracticeAnswer
from bots.chat.screens.deal_actions import Practise
from bots.host import looking_back
from bots.messengers.screen import Button, Screen
from engine.review import OwnDeal
from engine.table.model import Table
from storage import tables


def offered(to: Recipient, person: int, place: int) -> Screen:
    if not (due := looking_back.to_practise(to.db, person, to.reader.now)):
        return practice.nothing(to.reader.tr)
    table, own, number = due[place % len(due)]
    other = practice.other_button(to.reader.tr, place % len(due), len(due))
    return _position(to, table, own, Practise(table.id, own.number, number), other)


def message(to: Recipient, table: Table, notice: Practise | PracticeAnswer) -> Screen:
    assert to.person is not None
    own = looking_back.own_deal(to.db, table, notice.deal, to.person.id)
    if isinstance(notice, Practise):
        return _position(to, table, own, notice, None)
    if notice.move and notice.judged:
        return practice.reply(to.data_for(table), own, notice.number, notice.move, notice.judged)
    return practice.answer(to.data_for(table), own, notice.number)


def _position(
    to: Recipient, table: Table, own: OwnDeal, asked: Practise, other: Button | None
) -> Screen:
    then = tables.before_move(to.db, table, own.number, asked.number)
    return practice.position(to.data_for(then), own, asked, other)
