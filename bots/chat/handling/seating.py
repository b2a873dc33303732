"""Asking the host for a seat, and leading someone who has one to their table."""

from bots.chat.handling.interaction import Interaction
from bots.chat.screens.chat_notices import ChatRule, InPrivate
from bots.host import requests as r
from bots.host.requests import Refused, Seating
from bots.wording.notices import Remark
from engine.table.model import Pace, Phase, Table
from engine.table.refusals import TableRule
from storage import tables
from storage.chat import screens
from storage.chat.screens import Redraw


def open_table(it: Interaction, game: str, pace: Pace | None) -> Table:
    table, seating, _ = it.ask(r.OpenTable(game, pace))
    assert table is not None
    if seating is Seating.HAD_A_SEAT:
        it.bring_here(table, Redraw.ASKED_FOR)
    else:
        _lead_to(it, table)
    return table


def pick_game(it: Interaction, game: str) -> None:
    """Several people pressing one game's button in a group want to play together."""
    lobbies = [table for table in _lobbies_here(it) if table.game_name == game]
    if not lobbies:
        it.is_repeat(open_table(it, game, None).id)
    elif it.me not in lobbies[-1].people:
        sit_down(it, r.Join(lobbies[-1].id))
    elif it.is_repeat(lobbies[-1].id):
        it.pop_up = TableRule.ALREADY_SEATED
        it.lead_to_private(lobbies[-1])
    else:
        it.show(lobbies[-1], Redraw.ASKED_FOR)


def join_by_code(it: Interaction, text: str) -> None:
    if text:
        sit_down(it, r.JoinByCode(text))
    # Tapping "/join CODE" in a message sends the command alone.
    elif len(lobbies := _lobbies_here(it)) == 1:
        sit_down(it, r.Join(lobbies[0].id))
    else:
        raise Refused(ChatRule.NO_CODE)


def play_again(it: Interaction, old: Table) -> None:
    if it.me in old.removed:
        raise Refused(TableRule.REMOVED)
    if old.phase is Phase.CLOSED and old.finished_at is not None and it.belongs_here(old):
        pick_game(it, old.game_name)
    else:
        sit_down(it, r.PlayAgain(old.id))


def sit_down(it: Interaction, request: r.Join | r.JoinByCode | r.FindTable | r.PlayAgain) -> None:
    table, seating, _ = it.ask(request)
    assert table is not None
    if seating is Seating.JOINED and it.can_pop_up:
        it.remark(Remark.SEATED)
    elif seating is Seating.HAD_A_SEAT and it.in_group and it.private.is_open:
        raise Refused(TableRule.ALREADY_SEATED)
    _lead_to(it, table)


def _lobbies_here(it: Interaction) -> list[Table]:
    return [
        table
        for table in tables.of_group(it.db, it.chat.id)
        if table.phase is Phase.LOBBY
        and screens.thread_of(it.db, table.id, it.chat.id) == it.place.thread
    ]


def _lead_to(it: Interaction, table: Table) -> None:
    """Show someone who has just sat down their table, wherever that can be done."""
    it.lead_to_private(table)
    if not it.in_group:
        it.bring_here(table)
    elif table.group != it.chat.id:
        # They joined by a code in some other group, where the table has no board.
        if it.private.is_open:
            it.outbox.show(table.id, it.private.id, Redraw.TO_BE_SEEN)
        it.send(InPrivate(f"table{table.id}"))
