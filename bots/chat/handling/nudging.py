"""A nudge from a chat, and the answer that says what will become of it."""

from bots.chat.handling.interaction import Interaction
from bots.chat.owed.outbox import row_for
from bots.chat.screens.chat_notices import ToPassOn
from bots.host import requests as r
from bots.host.requests import Refused
from bots.wording.notices import Remark
from engine.table import nudges
from engine.table.model import Table
from engine.table.nudges import NudgeRule, Passage
from engine.table.view import view_table
from storage.chat import screens
from storage.chat.notices import UNTIL_THEY_RETURN


def nudge(it: Interaction, before: Table, request: r.SendNudge) -> Table:
    """In private, the page that was pressed tells the rest."""
    table = it.ask_at_table(request)
    passages = view_table(table, it.me).passages(it.now)
    new = {how for how, seats in passages.items() if set(seats) & set(nudges.to_nudge(before))}
    remark = Remark.NUDGE_HELD if Passage.HELD in new else Remark.NUDGE_SENT
    if Passage.BY_HAND in new:
        remark = Remark.NUDGE_BY_HAND
        give_message(it, table)
    if it.in_group:
        it.remark(remark)
    return table


def give_message(it: Interaction, table: Table) -> None:
    """Always in private, since it holds the invite."""
    view = view_table(table, it.me)
    if not (view.is_waiting and Passage.BY_HAND in view.passages(it.now)):
        raise Refused(NudgeRule.MOVED_ON)
    thread = screens.thread_of(it.db, table.id, it.private.id)
    row = row_for(it.private.id, ToPassOn(), table.id, thread=thread)
    kept = row._replace(lasting=True, held_until=UNTIL_THEY_RETURN)
    it.outbox.add(row if it.private.is_open else kept)
