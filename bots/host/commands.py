"""Commands, in either language, and the links that open a private chat."""

import re
from typing import NamedTuple

from bots.host import codes, members, seating
from bots.host.desk import Refused
from bots.host.visit import Visit
from bots.messenger import ADDED_PAYLOAD
from bots.screens.games import SCREENS
from bots.screens.pages import PERSONAL_COMMANDS
from bots.screens.typed import plain_words
from engine.table.model import Pace
from engine.table.step import Fresh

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


def read_command(text: str) -> Command | None:
    first, _, rest = plain_words(text.lstrip().removeprefix("/")).partition(" ")
    name = _COMMANDS.get(first.strip(","))
    return Command(name, rest) if name else None


def run_command(visit: Visit, command: Command) -> None:
    name, rest = command
    in_group = visit.place.is_group
    if name in SCREENS:
        seating.open_lobby(visit, name, _pace(rest))
    elif name == "join":
        seating.join_by_code(visit, rest)
    elif name == "start":
        if not (in_group and rest == ADDED_PAYLOAD) and (in_group or not follow_link(visit, rest)):
            visit.open_page("greeting")
    elif name == "tables" and in_group:
        if not members.bring_back_boards(visit.desk, visit.chat, Fresh.YES):
            visit.open_page("remark", detail="group-no-tables")
    elif name in PERSONAL_COMMANDS and in_group:
        visit.open_page("in-private", detail=name)
    elif name == "settings" and rest:
        members.change_setting(visit, "zone", rest)
        visit.open_page(name)
    else:
        visit.open_page(name, detail=_GAMES.get(rest, "") if name == "rules" else "")


def follow_link(visit: Visit, payload: str) -> bool:
    """An invite, a table's "My cards" or a personal page. False if it leads nowhere."""
    if payload in PERSONAL_COMMANDS:
        visit.open_page(payload)
    elif mine := re.fullmatch(r"table([0-9]{1,15})", payload):
        table = visit.desk.table(int(mine[1]))
        if not visit.belongs_here(table):
            visit.remark("refused-not-seated")
            return False
        visit.show_here(table, Fresh.IF_BURIED)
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
