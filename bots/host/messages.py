"""What a typed message means: a command, an invite, a line for the afterword, or a move."""

from bots.host import codes, commands, seating, talk
from bots.host.desk import Refused
from bots.host.visit import Visit
from bots.messenger import Said
from bots.screens.games import SCREENS
from engine.game import Move, Refusal
from engine.table import moves
from engine.table.attention import holds_answer
from engine.table.model import Phase, Table
from engine.table.step import Fresh
from storage import outbox, tables

MAX_MESSAGE_CHARS = 1000


def is_for_the_club(said: Said) -> bool:
    """In a group, people mostly talk to each other, or to other bots."""
    return said.to_bot or (said.text.startswith("/") and bool(commands.read_command(said.text)))


def handle_message(visit: Visit, said: Said, just_arrived: bool, was_awaited: bool) -> None:
    if len(said.text) > MAX_MESSAGE_CHARS:
        raise Refused("too-long")
    if said.place.is_group:
        command = commands.read_command(said.text)
        commands.run_command(visit, command or commands.Command("help", ""))
    else:
        _handle_in_private(visit, said, just_arrived, was_awaited)


def _handle_in_private(visit: Visit, said: Said, just_arrived: bool, was_awaited: bool) -> None:
    text, command = said.text, commands.read_command(said.text)
    # On VK a link comes with whatever the person writes next.
    linked = bool(said.link) and commands.follow_link(visit, said.link)
    mine = tables.of_person(visit.desk.db, visit.me)
    replied = outbox.table_of_message(visit.desk.db, visit.chat, said.reply_to or "")
    table = next((table for table in mine if table.id == replied), None)
    meant = [table] if table else mine
    slashed = text.startswith("/")
    # Without a slash, a pasted lobby and "черви туз" both begin like commands.
    invite = not slashed and codes.read_code(text)
    move = not slashed and any(_read(visit, t, text) for t in mine if t.phase is Phase.PLAYING)
    opens_the_chat = was_awaited or (linked and not move)
    if opens_the_chat and not invite and command in (None, ("start", "")):
        return
    if not (slashed or invite) and _take_as_line(visit, text, mine, table, move):
        return
    talk.stop_writing(visit)
    if invite:
        seating.join_by_code(visit, text)
    elif move:
        _play(visit, said, meant, sure=bool(table or not said.reply_to))
    elif command:
        commands.run_command(visit, command)
    elif just_arrived:
        visit.open_page("greeting")
    else:
        raise Refused("not-understood" if slashed else _why_unread(visit, meant))


def _take_as_line(
    visit: Visit, text: str, mine: list[Table], replied: Table | None, move: bool
) -> bool:
    table_id, recipient = talk.line_awaited(visit)
    table = replied or next((table for table in mine if table.id == table_id), None)
    if table is None or table.phase is not Phase.AFTERWORD or table.alone:
        return False
    if move and not replied:
        raise Refused("move-or-line")
    talk.write_line(visit, table, recipient if table.id == table_id else 0, text)
    return True


def _why_unread(visit: Visit, mine: list[Table]) -> str:
    if len(waiting := [table for table in mine if _awaits(visit, table)]) == 1:
        return f"{waiting[0].game_name}-unreadable"
    talking = any(t.phase is Phase.AFTERWORD and not t.alone and not t.strangers for t in mine)
    return "how-to-write" if talking and not waiting else "not-understood"


def _play(visit: Visit, said: Said, candidates: list[Table], sure: bool) -> None:
    """`sure` is False for a reply to some message that is no longer a table's screen."""
    playing = [table for table in candidates if table.phase is Phase.PLAYING]
    waiting = [table for table in playing if _awaits(visit, table)]
    if not waiting:
        away = any(table.seats[table.seat_of(visit.me) or 0].away for table in playing)
        raise Refused("you-are-away" if away and len(playing) == 1 else "not-your-turn")
    table = waiting[0]
    # A game alone waits for weeks, and the move may be an early one for a livelier table.
    forgotten = not table.timed and table.touched_at < max(t.touched_at for t in playing)
    if len(waiting) > 1 or (len(playing) > 1 and (forgotten or not sure)):
        visit.open_page("tables", detail="which")
        return
    move = _read(visit, table, said.text)
    if not isinstance(move, Move):
        raise Refused(move.rule if move else _why_unread(visit, waiting))
    table = visit.desk.act(table, visit.me, moves.play_typed, said.sent_at, move)
    if not holds_answer(table):
        visit.show_here(table, Fresh.IF_BURIED)


def _awaits(visit: Visit, table: Table) -> bool:
    return table.seat_of(visit.me) in table.awaited


def _read(visit: Visit, table: Table, text: str) -> Move | Refusal | None:
    return SCREENS[table.game_name].read_move(text, table.view(table.seat_of(visit.me)))
