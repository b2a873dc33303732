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
from storage.database import undoable

MAX_MESSAGE_CHARS = 1000


def is_for_the_club(said: Said) -> bool:
    """In a group, people mostly talk to each other, or to other bots."""
    if said.place.is_group and said.forwarded is not None and not said.text:
        return said.forwarded.startswith("/") and bool(codes.read_code(said.forwarded))
    return said.to_bot or (said.text.startswith("/") and bool(commands.read_command(said.text)))


def handle_message(visit: Visit, said: Said, just_arrived: bool, was_awaited: bool) -> None:
    if said.forwarded and not said.text.startswith("/") and codes.read_code(said.forwarded):
        seating.join_by_code(visit, said.forwarded)
    elif said.link and not said.place.is_group:
        _handle_with_link(visit, said, just_arrived, was_awaited)
    elif said.forwarded is None or said.text:
        _handle_text(visit, said, just_arrived, was_awaited)


def _handle_with_link(visit: Visit, said: Said, just_arrived: bool, was_awaited: bool) -> None:
    """On VK a link comes with the person's next message, and they are told to send anything."""
    followed = commands.follow_link(visit, said.link)
    command = commands.read_command(said.text)
    if followed and codes.read_code(said.link) and (not command or command.name in SCREENS):
        return
    try:
        with undoable(visit.desk.db):
            _handle_text(visit, said, just_arrived, was_awaited, followed)
    except Refused as refused:
        visit.remark(f"refused-{refused.rule}")


def _handle_text(
    visit: Visit, said: Said, just_arrived: bool, was_awaited: bool, linked: bool = False
) -> None:
    text = said.text
    if len(text) > MAX_MESSAGE_CHARS:
        raise Refused("too-long")
    command = commands.read_command(text)
    if said.place.is_group:
        commands.run_command(visit, command or commands.HELP)
        return
    # Without a slash, a pasted lobby and "черви туз" both begin like commands.
    slashed = text.startswith("/")
    invite = not slashed and codes.read_code(text)
    mine = [] if slashed or invite else tables.of_person(visit.desk.db, visit.me)
    move = any(_read(visit, table, text) for table in mine if table.phase is Phase.PLAYING)
    opens_the_chat = was_awaited or (linked and not move)
    if opens_the_chat and not invite and (not slashed or command in (None, ("start", ""))):
        return
    replied = _my_table(visit, outbox.table_of_message(visit.desk.db, visit.chat, said.reply_to))
    meant = [replied] if replied else mine
    if not (slashed or invite) and _take_as_line(visit, text, replied, move):
        return
    talk.stop_writing(visit)
    if invite:
        seating.join_by_code(visit, text)
    elif move:
        _play(visit, said, meant, sure=bool(replied or not said.reply_to))
    elif command:
        commands.run_command(visit, command)
    elif just_arrived:
        visit.open_page("greeting")
    else:
        raise Refused("not-understood" if slashed else _why_unread(visit, meant))


def _my_table(visit: Visit, table_id: int | None) -> Table | None:
    found = tables.readable(visit.desk.db, [table_id] if table_id else [])
    return next((t for t in found if visit.me in t.people and t.phase is not Phase.CLOSED), None)


def _take_as_line(visit: Visit, text: str, replied: Table | None, move: bool) -> bool:
    table_id, recipient = talk.line_awaited(visit)
    table = replied or _my_table(visit, table_id)
    if table is None or table.phase is not Phase.AFTERWORD or table.alone:
        return False
    if move and not replied:
        raise Refused("move-or-line")
    talk.write_line(visit, table, recipient if table.id == table_id else 0, text)
    return True


def _why_unread(visit: Visit, mine: list[Table]) -> str:
    if len(waiting := [table for table in mine if _awaits(visit, table)]) == 1:
        return f"{waiting[0].game_name}-unreadable"
    latest = tables.readable(visit.desk.db, tables.afterwords(visit.desk.db, visit.me)[:1])
    talking = any(not table.strangers for table in latest)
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
