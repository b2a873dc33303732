"""What a typed message means: a command, an invite, a line for the afterword, or a move."""

from bots.chat import commands, seating, writing
from bots.chat.attention import holds_answer
from bots.chat.interaction import Interaction
from bots.host import codes
from bots.host.requests import HostRule, PlayTyped, Refused
from bots.messengers.protocol import Said
from bots.screens.actions import Page, PageName
from bots.screens.games import SCREENS
from bots.screens.notices import ChatRule
from engine.game import Move, MoveRule, Refusal, Rule
from engine.table.model import Phase, Table
from engine.table.refusals import TableRule
from storage import screens, tables
from storage.database import undoable
from storage.screens import Reason

MAX_MESSAGE_CHARS = 1000


def is_for_the_club(said: Said) -> bool:
    """In a group, people mostly talk to each other, or to other bots."""
    if said.place.is_group and said.forwarded is not None and not said.text:
        return said.forwarded.startswith("/") and bool(codes.read_code(said.forwarded))
    return said.to_bot or (said.text.startswith("/") and bool(commands.read_command(said.text)))


def handle_message(it: Interaction, said: Said, just_arrived: bool, was_awaited: bool) -> None:
    if said.forwarded and not said.text.startswith("/") and codes.read_code(said.forwarded):
        seating.join_by_code(it, said.forwarded)
    elif said.link and not said.place.is_group:
        _handle_with_link(it, said, just_arrived, was_awaited)
    elif said.forwarded is None or said.text:
        _handle_text(it, said, just_arrived, was_awaited)


def _handle_with_link(it: Interaction, said: Said, just_arrived: bool, was_awaited: bool) -> None:
    """On VK a link comes with the person's next message, and they are told to send anything."""
    followed = commands.follow_link(it, said.link)
    command = commands.read_command(said.text)
    if followed and codes.read_code(said.link) and (not command or command.name in SCREENS):
        return
    try:
        with undoable(it.db):
            _handle_text(it, said, just_arrived, was_awaited, followed)
    except Refused as refused:
        it.remark(refused.rule)


def _handle_text(
    it: Interaction, said: Said, just_arrived: bool, was_awaited: bool, linked: bool = False
) -> None:
    text = said.text
    if len(text) > MAX_MESSAGE_CHARS:
        raise Refused(ChatRule.TOO_LONG)
    command = commands.read_command(text)
    if said.place.is_group:
        commands.run_command(it, command or commands.HELP)
        return
    # Without a slash, a pasted lobby and "черви туз" both begin like commands.
    slashed = text.startswith("/")
    invite = not slashed and codes.read_code(text)
    mine = [] if slashed or invite else tables.of_person(it.db, it.me)
    move = any(_read(it, table, text) for table in mine if table.phase is Phase.PLAYING)
    opens_the_chat = was_awaited or (linked and not move)
    if opens_the_chat and not invite and (not slashed or command in (None, ("start", ""))):
        return
    replied = _my_table(it, screens.table_of_message(it.db, it.chat.id, said.reply_to))
    meant = [replied] if replied else mine
    if not (slashed or invite) and _take_as_line(it, text, replied, move):
        return
    writing.stop(it)
    if invite:
        seating.join_by_code(it, text)
    elif move:
        _play(it, said, meant, sure=bool(replied or not said.reply_to))
    elif command:
        commands.run_command(it, command)
    elif just_arrived:
        it.send(Page(PageName.GREETING))
    else:
        raise Refused(HostRule.NOT_UNDERSTOOD if slashed else _why_unread(it, meant))


def _my_table(it: Interaction, table_id: int | None) -> Table | None:
    found = tables.readable(it.db, [table_id] if table_id else [])
    return next((t for t in found if it.me in t.people and t.phase is not Phase.CLOSED), None)


def _take_as_line(it: Interaction, text: str, replied: Table | None, move: bool) -> bool:
    awaited = writing.awaited(it)
    table = replied or _my_table(it, awaited.table if awaited else None)
    if table is None or table.phase is not Phase.AFTERWORD or table.alone:
        return False
    if move and not replied:
        raise Refused(ChatRule.MOVE_OR_LINE)
    recipient = awaited.recipient if awaited and awaited.table == table.id else None
    writing.finish(it, table, recipient, text)
    return True


def _why_unread(it: Interaction, mine: list[Table]) -> Rule:
    if len(waiting := [table for table in mine if _awaits(it, table)]) == 1:
        return SCREENS[waiting[0].game_name].unreadable
    latest = tables.readable(it.db, tables.afterwords(it.db, it.me)[:1])
    talking = any(not table.strangers for table in latest)
    return ChatRule.HOW_TO_WRITE if talking and not waiting else HostRule.NOT_UNDERSTOOD


def _play(it: Interaction, said: Said, candidates: list[Table], sure: bool) -> None:
    """`sure` is False for a reply to some message that is no longer a table's screen."""
    playing = [table for table in candidates if table.phase is Phase.PLAYING]
    waiting = [table for table in playing if _awaits(it, table)]
    if not waiting:
        away = len(playing) == 1 and any(s.person == it.me and s.away for s in playing[0].seats)
        raise Refused(TableRule.YOU_ARE_AWAY if away else MoveRule.NOT_YOUR_TURN)
    table = waiting[0]
    # A game alone waits for weeks, and the move may be an early one for a livelier table.
    forgotten = not table.timed and table.touched_at < max(t.touched_at for t in playing)
    if len(waiting) > 1 or (len(playing) > 1 and (forgotten or not sure)):
        it.send(Page(PageName.WHICH_TABLE))
        return
    move = _read(it, table, said.text)
    if not isinstance(move, Move):
        raise Refused(move.rule if move else _why_unread(it, waiting))
    table = it.ask_at_table(PlayTyped(table.id, said.sent_at, move))
    if not holds_answer(table):
        it.show(table, Reason.TO_BE_SEEN)


def _awaits(it: Interaction, table: Table) -> bool:
    return table.seat_of(it.me) in table.awaited


def _read(it: Interaction, table: Table, text: str) -> Move | Refusal | None:
    return SCREENS[table.game_name].read_move(text, table.view(table.seat_of(it.me)))
