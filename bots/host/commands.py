"""Commands, in either language, and the links that open a private chat."""

import re
from typing import NamedTuple

from bots.host import codes, members, seating
from bots.host.desk import Desk, Refused
from bots.host.visit import Visit
from bots.messenger import ADDED_PAYLOAD
from bots.screens.games import SCREENS
from bots.screens.pages import PERSONAL_COMMANDS
from bots.screens.typed import plain_words
from engine.table.model import Pace
from engine.table.step import Fresh, Urgency
from storage.outbox import Notice

_NAMES = {
    "start": ("старт", "начать", "начало"),
    "help": ("помощь", "справка"),
    "join": ("сесть", "войти", "присоединиться"),
    "tables": ("столы",),
    "rules": ("правила",),
    "find": ("найти", "поиск"),
    "profile": ("профиль",),
    "partners": ("партнеры",),
    "history": ("история",),
    "settings": ("настройки",),
    "forget": ("забыть", "забудь"),
}
_GAMES = {name: game for game, screens in SCREENS.items() for name in screens.names}
_COMMANDS = {word: name for name, words in _NAMES.items() for word in (name, *words)} | _GAMES
_PACES = {
    Pace.LIVE: ("live", "now", "сейчас", "вживую", "сразу", "в реальном времени"),
    Pace.DAYS: ("days", "by days", "day", "daily", "по дням", "дни", "подням", "дням"),
}


class Command(NamedTuple):
    name: str
    rest: str


HELP = Command("help", "")


def read_command(text: str) -> Command | None:
    first, _, rest = plain_words(text.lstrip().removeprefix("/")).partition(" ")
    name = _COMMANDS.get(first.strip(","))
    return Command(name, rest) if name else None


def run_command(visit: Visit, command: Command) -> None:
    name, rest = command
    if visit.place.is_group and answer_group(visit.desk, visit.chat, visit.place.thread, command):
        return
    if name in SCREENS:
        seating.open_lobby(visit, name, _pace(rest))
    elif name == "join":
        seating.join_by_code(visit, rest)
    elif name == "start":
        if not follow_link(visit, rest):
            visit.open_page("greeting")
    elif name == "settings" and rest:
        members.change_setting(visit, "zone", rest)
        visit.open_page(name)
    else:
        visit.open_page(name, detail=_GAMES.get(rest, "") if name == "rules" else "")


def answer_group(desk: Desk, group: int, thread: int | None, command: Command) -> bool:
    """False for a command that seats its sender. The rest may come from anyone, or no one."""

    def open_page(kind: str, detail: str = "") -> None:
        desk.notify(Notice(group, kind, detail=detail, thread=thread))

    name, rest = command
    if name in SCREENS or name == "join":
        return False
    if name == "start":
        if rest != ADDED_PAYLOAD:
            open_page("greeting")
    elif name == "tables":
        if not members.bring_back_boards(desk, group, Urgency.MOVER, Fresh.YES):
            open_page("remark", "group-no-tables")
    elif name in PERSONAL_COMMANDS:
        open_page("in-private", name)
    else:
        open_page(name, _GAMES.get(rest, "") if name == "rules" else "")
    return True


def follow_link(visit: Visit, payload: str) -> bool:
    """An invite, a table's "My cards" or a personal page. False if it leads nowhere."""
    if payload in PERSONAL_COMMANDS:
        visit.open_page(payload)
    elif mine := re.fullmatch(r"table([0-9]{1,15})", payload):
        table = visit.desk.table(int(mine[1]))
        if not visit.belongs_here(table):
            visit.remark("refused-not-seated")
            return False
        visit.bring_here(table)
    elif codes.read_code(payload) or re.fullmatch(r"\w{8}", payload):
        seating.join_by_code(visit, payload)
    else:
        return False
    return True


def _pace(text: str) -> Pace | None:
    pace = next((pace for pace, names in _PACES.items() if text in names), None)
    if text and pace is None:
        raise Refused("unknown-pace")
    return pace
