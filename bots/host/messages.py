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
    text = said.text
    if len(text) > MAX_MESSAGE_CHARS:
        raise Refused("too-long")
    command = commands.read_command(text)
    if said.place.is_group:
        commands.run_command(visit, command or commands.Command("help", ""))
        return
    # On VK a link comes with whatever the person writes next.
    linked = bool(said.link) and commands.follow_link(visit, said.link)
    if (linked or was_awaited) and command in (None, ("start", "")) and not codes.read_code(text):
        return
    mine = tables.of_person(visit.desk.db, visit.me)
    replied = outbox.table_of_message(visit.desk.db, visit.chat, said.reply_to or "")
    table = next((table for table in mine if table.id == replied), None)
    if not text.startswith("/") and _take_as_line(visit, text, mine, table):
        return
    talk.stop_writing(visit)
    # "Черви туз" is a move, though it begins like a command.
    if command and (text.startswith("/") or not _is_move(visit, text, mine)):
        commands.run_command(visit, command)
    elif codes.read_code(text):
        seating.join_by_code(visit, text)
    elif just_arrived:
        visit.open_page("greeting")
    elif text.startswith("/"):
        raise Refused("not-understood")
    else:
        _play(visit, said, [table] if table else mine, sure=bool(table or not said.reply_to))


def _take_as_line(visit: Visit, text: str, mine: list[Table], replied: Table | None) -> bool:
    table_id, recipient = map(int, (visit.person.writing or "0 0").split())
    table = replied or next((table for table in mine if table.id == table_id), None)
    if table is None or table.phase is not Phase.AFTERWORD or table.alone:
        return False
    if not replied and _is_move(visit, text, mine):
        raise Refused("move-or-line")
    talk.write_line(visit, table, recipient if table.id == table_id else 0, text)
    return True


def _play(visit: Visit, said: Said, candidates: list[Table], sure: bool) -> None:
    """`sure` is False for a reply to some message that is no longer a table's screen."""
    playing = [table for table in candidates if table.phase is Phase.PLAYING]
    waiting = [table for table in playing if _awaits(visit, table)]
    if not any(_read(visit, table, said.text) for table in waiting or playing):
        game = waiting[0].game_name if len(waiting) == 1 else None
        raise Refused(f"{game}-unreadable" if game else "not-understood")
    if len(waiting) > 1 or (waiting and not sure and len(playing) > 1):
        visit.open_page("tables", detail="which")
        return
    table = (waiting or playing)[0]
    move = _read(visit, table, said.text)
    if not waiting:
        away = table.seats[table.seat_of(visit.me) or 0].away
        raise Refused("you-are-away" if away else "not-your-turn")
    if not isinstance(move, Move):
        raise Refused(move.rule if move else "not-understood")
    table = visit.desk.act(table, visit.me, moves.play_typed, said.sent_at, move)
    if not holds_answer(table):
        visit.show_here(table, Fresh.IF_BURIED)


def _is_move(visit: Visit, text: str, mine: list[Table]) -> bool:
    return any(_read(visit, table, text) for table in mine if _awaits(visit, table))


def _awaits(visit: Visit, table: Table) -> bool:
    return table.seat_of(visit.me) in table.awaited


def _read(visit: Visit, table: Table, text: str) -> Move | Refusal | None:
    return SCREENS[table.game_name].read_move(text, table.view(table.seat_of(visit.me)))
