"""Gathers what each message about practice needs, and has it worded."""

from bots.chat.delivery.recipient import Recipient
from bots.chat.screens import practice
from bots.chat.screens.chat_notices import PracticeAnswer
from bots.chat.screens.deal_actions import Practise
from bots.host import looking_back
from bots.messengers.screen import Screen
from engine.table.model import Table
from storage import tables
from storage.practice import PastMove, due


def message(to: Recipient, table: Table, notice: Practise | PracticeAnswer) -> Screen:
    assert to.person is not None
    own = looking_back.own_deal(to.db, table, notice.deal, to.person.id)
    if isinstance(notice, Practise):
        then = tables.before_move(to.db, table, notice.deal, notice.number)
        return practice.position(to.data_for(then), own, notice, _after(to, to.person.id, notice))
    if notice.move and notice.judged:
        return practice.reply(to.data_for(table), own, notice.number, notice.move, notice.judged)
    return practice.answer(to.data_for(table), own, notice.number)


def _after(to: Recipient, person: int, shown: Practise) -> Practise | None:
    """Those on offer go round."""
    offered, this = (
        due(to.db, person, to.reader.now),
        PastMove(shown.table, shown.deal, shown.number),
    )
    place = offered.index(this) + 1 if this in offered else 0
    others = (each for each in (*offered[place:], *offered[:place]) if each != this)
    return next((Practise(*each) for each in others), None)
