"""A move typed in private."""

from bots.chat.audience import audience_at
from bots.chat.handling.interaction import Interaction
from bots.chat.owed.attention import holds_answer
from bots.chat.screens.actions import MenuName, Page, PageName
from bots.chat.screens.chat_notices import AskToSay, ChatRule, NotPlayed
from bots.games.screens import SCREENS
from bots.host import requests as r
from bots.host.requests import Refused
from bots.messengers.protocol import Said
from bots.wording.typed import read_count
from engine.company.names import tidy
from engine.game import Move, MoveRule, Refusal, Rule
from engine.table.model import Phase, Table
from engine.table.refusals import TableRule
from storage import practice
from storage.chat.screens import Redraw
from storage.file.database import undoable


def is_move(it: Interaction, text: str, mine: list[Table]) -> bool:
    return any(_read(it, table, text) for table in mine if table.phase is Phase.PLAYING)


def awaits(it: Interaction, table: Table) -> bool:
    return table.seat_of(it.me) in table.awaited


def play(it: Interaction, said: Said, candidates: list[Table], sure: bool) -> None:
    """`sure` is False for a reply to some message that is no longer a table's screen."""
    playing = [table for table in candidates if table.phase is Phase.PLAYING]
    waiting = [table for table in playing if awaits(it, table)]
    if not waiting:
        away = len(playing) == 1 and any(s.away for s in playing[0].seats if s.person == it.me)
        rule = TableRule.YOU_ARE_AWAY if away else MoveRule.NOT_YOUR_TURN
        if len(playing) != 1:
            raise Refused(rule)
        _refuse(it, playing[0], rule, said.text)
        return
    table = waiting[0]
    # A game alone waits for weeks, and the move may be an early one for a livelier table.
    parked = table.alone and not table.timed
    forgotten = parked and table.touched_at < max(t.touched_at for t in playing)
    # The message that it answers may also be a mistake to practise.
    is_in_doubt = not sure and (len(playing) > 1 or practice.due(it.db, it.me, it.now))
    if len(waiting) > 1 or (len(playing) > 1 and forgotten) or is_in_doubt:
        it.send(Page(PageName.WHICH_TABLE))
        return
    screens = SCREENS[table.game_name]
    if screens.legal_readings(said.text, table.view(table.seat_of(it.me))):
        draft = it.keep_draft(tidy(said.text))
        it.send(AskToSay(draft, True, None, ChatRule.TWO_READINGS), table.id)
        return
    move = _read(it, table, said.text) or Refusal(screens.unreadable)
    try:
        if isinstance(move, Refusal):
            raise Refused(move.rule)
        with undoable(it.db):
            table = it.ask_at_table(r.PlayTyped(table.id, said.sent_at, move))
    except Refused as refused:
        _refuse(it, table, refused.rule, said.text)
    else:
        if not holds_answer(table):
            it.show(table, Redraw.TO_BE_SEEN)


def show_how(it: Interaction, table: Table) -> None:
    """For words that are no move, at a table that waits for one."""
    if it.menu_on(table).name is MenuName.COUNTS:
        raise Refused(ChatRule.HOW_MANY)
    it.send(NotPlayed(SCREENS[table.game_name].unreadable), table.id)


def _refuse(it: Interaction, table: Table, rule: Rule, text: str) -> None:
    """«Дама пик!» is also what people cry when she falls."""
    draft = it.keep_draft(tidy(text)) if audience_at(it.db, table) else None
    it.send(NotPlayed(rule, draft), table.id)


def _read(it: Interaction, table: Table, text: str) -> Move | Refusal | None:
    menu = it.menu_on(table)
    if menu.name is MenuName.COUNTS and menu.about and (count := read_count(text)):
        text = f"{it.reader.tr.rank(menu.about)} ×{count}"
    return SCREENS[table.game_name].read_move(text, table.view(table.seat_of(it.me)))
