"""A move, or the words on another of the table's buttons, typed in private."""

from bots.chat.attention import holds_answer
from bots.chat.interaction import Interaction
from bots.host import requests as r
from bots.host.requests import Refused
from bots.messengers.protocol import Said
from bots.screens.actions import Menu, MenuName, Page, PageName
from bots.screens.games import SCREENS
from bots.screens.notices import NotPlayed
from bots.screens.typed import bare_words
from engine.company.names import tidy
from engine.game import Move, MoveRule, Refusal, Rule
from engine.table.model import Phase, Seat, Table
from engine.table.refusals import TableRule
from storage import drafts
from storage.database import undoable
from storage.screens import Reason

_HINT = ("hint", "a hint", "подсказка", "подскажи", "подскажите", "совет")
_NEXT = ("next", "дальше", "далее")
_BACK = ("i'm back", "im back", "я снова здесь")
_THIS_DEAL = ("this deal", "эта раздача")


def is_move(it: Interaction, text: str, mine: list[Table]) -> bool:
    return any(_read(it, table, text) for table in mine if table.phase is Phase.PLAYING)


def awaits(it: Interaction, table: Table) -> bool:
    return table.seat_of(it.me) in table.awaited


def play(it: Interaction, said: Said, candidates: list[Table], sure: bool) -> None:
    """`sure` is False for a reply to some message that is no longer a table's screen."""
    playing = [table for table in candidates if table.phase is Phase.PLAYING]
    waiting = [table for table in playing if awaits(it, table)]
    if not waiting:
        away = len(playing) == 1 and _seat(it, playing[0]).away
        rule = TableRule.YOU_ARE_AWAY if away else MoveRule.NOT_YOUR_TURN
        if len(playing) != 1:
            raise Refused(rule)
        _refuse(it, playing[0], rule, said.text)
        return
    table = waiting[0]
    # A game alone waits for weeks, and the move may be an early one for a livelier table.
    parked = table.alone and not table.timed
    forgotten = parked and table.touched_at < max(t.touched_at for t in playing)
    if len(waiting) > 1 or (len(playing) > 1 and (forgotten or not sure)):
        it.send(Page(PageName.WHICH_TABLE))
        return
    move = _read(it, table, said.text) or Refusal(SCREENS[table.game_name].unreadable)
    try:
        if isinstance(move, Refusal):
            raise Refused(move.rule)
        with undoable(it.db):
            table = it.ask_at_table(r.PlayTyped(table.id, said.sent_at, move))
    except Refused as refused:
        _refuse(it, table, refused.rule, said.text)
    else:
        _show(it, table)


def press_by_name(it: Interaction, text: str, candidates: list[Table]) -> bool:
    """False if no table of theirs has such a button now."""
    words = bare_words(text)
    for table in sorted((t for t in candidates if t.running), key=lambda t: -t.touched_at):
        seat = _seat(it, table)
        if words in _HINT and table.alone and awaits(it, table):
            it.open_menu(table, Menu())
            table = it.ask_at_table(r.AskHint(table.id, seat.turn.number))
            it.outbox.redraw(table.id, it.chat.id, Reason.TO_BE_SEEN)
        elif words in _NEXT and table.phase is Phase.INTERVAL and not seat.ready:
            table = it.ask_at_table(r.NextDeal(table.id, table.deals - 1))
        elif words in _BACK and seat.away:
            table = it.ask_at_table(r.SetAway(table.id, False))
        elif words in _THIS_DEAL:
            it.show(table, Reason.TO_BE_SEEN)
            it.open_menu(table, Menu(MenuName.DEAL))
        else:
            continue
        _show(it, table)
        return True
    if words in _HINT and any(table.running for table in candidates):
        raise Refused(TableRule.NO_HINT)
    return False


def _refuse(it: Interaction, table: Table, rule: Rule, text: str) -> None:
    """«Дама пик!» is also what people cry when she falls."""
    among_friends = not (table.alone or table.strangers)
    draft = drafts.add(it.db, it.chat.id, tidy(text), it.now) if among_friends else None
    it.send(NotPlayed(rule, draft), table.id)


def _show(it: Interaction, table: Table) -> None:
    if not holds_answer(table):
        it.show(table, Reason.TO_BE_SEEN)


def _seat(it: Interaction, table: Table) -> Seat:
    return next(seat for seat in table.seats if seat.person == it.me)


def _read(it: Interaction, table: Table, text: str) -> Move | Refusal | None:
    return SCREENS[table.game_name].read_move(text, table.view(table.seat_of(it.me)))
