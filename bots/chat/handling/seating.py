"""Asking the host for a seat, and leading someone who has one to their table."""

from bots.chat.handling.circle import entering
from bots.chat.handling.interaction import Interaction
from bots.chat.screens.chat_notices import ChatRule, InPrivate, OfferToWatch
from bots.host import requests as r
from bots.host.codes import read_circle_code, read_code
from bots.host.invites import follow_link, table_by_code
from bots.host.requests import Refused, Seating
from bots.wording.notices import Remark
from engine.game import Rule
from engine.table import offers
from engine.table.model import Pace, Phase, Table
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from storage import tables
from storage.chat import screens
from storage.chat.screens import Redraw
from storage.file.database import undoable

_AtOneTable = r.Join | r.JoinByCode | r.PlayAgain | r.Watch | r.WatchByCode | r.SetNext
_NO_SEAT_NOW = (
    *(TableRule.TABLE_FULL, TableRule.SAT_BEFORE),
    *(r.HostRule.AFTER_THIS_DEAL, r.HostRule.GUESTS_BETWEEN_DEALS),
)


def open_table(it: Interaction, game: str, pace: Pace | None) -> Table:
    return _open(it, r.OpenTable(game, pace))


def _open(it: Interaction, request: r.OpenTable | r.PlayAgain) -> Table:
    table, seating, _ = it.ask(request)
    assert table is not None
    if seating is Seating.HAD_A_SEAT:
        it.bring_here(table, Redraw.ASKED_FOR)
    else:
        _lead_to(it, table)
    return table


def pick_game(it: Interaction, game: str, again: r.PlayAgain | None = None) -> None:
    """Several people pressing one game's button in a group want to play together."""
    lobbies = [table for table in _lobbies_here(it) if table.game_name == game]
    if not lobbies:
        it.is_repeat(_open(it, again or r.OpenTable(game, None)).id)
    elif it.me not in lobbies[-1].people:
        sit_down(it, r.Join(lobbies[-1].id))
    elif it.is_repeat(lobbies[-1].id):
        it.pop_up = TableRule.ALREADY_SEATED
        it.lead_to_private(lobbies[-1])
    else:
        it.show(lobbies[-1], Redraw.ASKED_FOR)


def join_by_code(it: Interaction, text: str) -> None:
    if read_circle_code(text):
        entering.join(it, text)
    elif text:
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
        pick_game(it, old.game_name, r.PlayAgain(old.id))
    else:
        sit_down(it, r.PlayAgain(old.id))


def sit_down(it: Interaction, request: r.FindTable | _AtOneTable) -> None:
    """Or watch, if they have asked to, or must wait for their seat."""
    try:
        with undoable(it.db):
            table, seating, _ = it.ask(request)
    except Refused as refused:
        if isinstance(request, r.FindTable) or not _offer_to_watch(it, request, refused.rule):
            raise
        return
    assert table is not None
    if watcher := table.watcher(it.me):
        if it.in_group and it.can_pop_up:
            it.remark(Remark.NEXT if watcher.is_next else Remark.WATCHING)
    elif seating is Seating.JOINED and it.can_pop_up:
        it.remark(Remark.SEATED)
    elif seating is Seating.HAD_A_SEAT and it.in_group and it.private.is_open:
        raise Refused(TableRule.ALREADY_SEATED)
    _lead_to(it, table)


def _offer_to_watch(it: Interaction, request: _AtOneTable, why: Rule) -> bool:
    """Not for a press in a group, where Watch is at hand and a message disturbs everyone."""
    if why not in _NO_SEAT_NOW or (it.in_group and it.can_pop_up):
        return False
    tx, code = it.outbox.tx, ""
    if isinstance(request, r.AtTable):
        asked = tx.table(request.table)
    else:
        asked, code = table_by_code(tx, it.caller, request.code), read_code(request.code) or ""
    table = follow_link(it.db, asked, it.me)
    if table.watcher(it.me):
        it.remark(why)
        _lead_to(it, table)
    elif offers.check(table, it.me, Offer.WATCH, it.now):
        return False
    else:
        it.send(OfferToWatch(why, code), asked.id)
    return True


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
    elif table.watcher(it.me) and it.can_pop_up:
        if it.private.is_open:
            it.outbox.show(table.id, it.private.id, Redraw.TO_BE_SEEN)
    elif table.group != it.chat.id or table.watcher(it.me):
        # They came by a code, and no board here tells them of it.
        if it.private.is_open:
            it.outbox.show(table.id, it.private.id, Redraw.TO_BE_SEEN)
        it.send(InPrivate(f"table{table.id}"))
