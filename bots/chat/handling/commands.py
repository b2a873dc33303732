"""Commands, in either language, and the links that open a private chat."""

import re
from typing import NamedTuple

from bots.chat.handling import admin, alone, holiday, practising, seating, signing_in
from bots.chat.handling.circle import entering, planning, showing
from bots.chat.handling.interaction import Interaction
from bots.chat.owed import access
from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.screens.actions import Page, PageName
from bots.chat.screens.chat_notices import ChatRule, InPrivate, Notice
from bots.chat.screens.circle.keys import CIRCLE_PAYLOAD
from bots.chat.screens.table.links import PAGE_PAYLOAD
from bots.games.screens import SCREENS
from bots.host import codes
from bots.host.requests import Feedback, HostRule, Refused, SetZone, TakeLesson
from bots.messengers.commands import PERSONAL_COMMANDS
from bots.messengers.protocol import ADDED_PAYLOAD
from bots.wording.holiday import is_a_holiday
from bots.wording.notices import Remark, Say
from bots.wording.time_words import read_time_words
from bots.wording.time_zones import read_zone
from bots.wording.typed import plain_words
from engine.table.model import Pace
from engine.table.refusals import TableRule
from storage import circles, tables
from storage.chat.chats import Location
from storage.chat.screens import Redraw

_NAMES = {
    "start": ("старт", "начать", "начало"),
    "help": ("помощь", "справка"),
    "join": ("сесть", "войти", "присоединиться"),
    "circle": ("компания", "компании", "circles"),
    "evening": ("вечер",),
    "daily": ("раздача дня", "раздачадня", "раздача_дня", "deal of the day"),
    "lesson": ("урок", "обучение", "learn", "tutorial"),
    "name": ("название", "назвать", "rename"),
    "tables": ("столы",),
    "rules": ("правила",),
    "find": ("найти", "поиск"),
    "practice": ("тренировка", "practise"),
    "profile": ("профиль",),
    "partners": ("партнеры",),
    "history": ("история", "летопись", "chronicle"),
    "settings": ("настройки",),
    "holiday": ("отпуск", "holidays", "vacation"),
    "accounts": ("аккаунты", "связать", "link"),
    "code": ("код",),
    "forget": ("забыть", "забудь"),
    "feedback": ("отзыв",),
    "admin": ("админ",),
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
    words = plain_words(text.lstrip().removeprefix("/"))
    first, _, rest = (words, "", "") if words in _COMMANDS else words.partition(" ")
    name = _COMMANDS.get(first.strip(",:"))
    return Command(name, rest) if name else None


def is_whole(command: Command) -> bool:
    """Whether all that follows its name is something that it takes."""
    name, rest = command
    if name in SCREENS and any(rest in names for names in _PACES.values()):
        return True
    if name == "evening" and rest:
        return read_time_words(rest, planning.GAME_STEMS) is not None
    if name == "holiday" and rest:
        return is_a_holiday(rest)
    if name == "name":
        return False
    takes = {"join": codes.read_code, "settings": read_zone, "rules": _game_in, "lesson": _game_in}
    takes |= dict.fromkeys(("code", "accounts"), codes.read_digits)
    return not rest or (name in takes and takes[name](rest) is not None)


def run_command(it: Interaction, command: Command, text: str) -> None:
    """`text` is all of it, as it was typed."""
    (name, rest), typed = command, "".join(text.split(maxsplit=1)[1:])
    if it.in_group and answer_group(it.outbox, Location(it.chat.id, it.place.thread), command):
        return
    if name in SCREENS:
        seating.open_table(it, name, _pace(rest))
    elif name == "join":
        seating.join_by_code(it, typed)
    elif name == "evening":
        planning.command(it, typed)
    elif name == "practice":
        practising.offer(it)
    elif name == "daily":
        alone.daily(it)
    elif name == "lesson" and (game := _game_in(rest)):
        alone.ask(it, TakeLesson(game))
    elif name in ("circle", "name"):
        _name_a_circle(it, name, typed if text.lstrip().startswith("/") else "")
    elif name in ("code", "accounts") and rest:
        (seating.join_by_code if codes.read_code(typed) else signing_in.take_code)(it, typed)
    elif name == "code":
        signing_in.give_code(it)
    elif name == "admin":
        admin.command(it, typed)
    elif name == "feedback":
        _feedback(it, typed)
    elif name == "holiday" and rest:
        holiday.command(it, rest)
    elif name == "settings" and rest:
        if (zone := read_zone(rest)) is None:
            raise Refused(HostRule.UNKNOWN_ZONE)
        it.ask(SetZone(zone))
        it.send(_page(command))
    elif name != "start" or not follow_link(it, rest):
        it.send(_page(command))


def answer_group(outbox: Outbox, where: Location, command: Command) -> bool:
    """False for a command that seats or enrols its sender. The rest may come from no one."""

    def send(notice: Notice) -> None:
        outbox.add(row_for(where.chat, notice, thread=where.thread))

    circle = circles.of_group(outbox.db, where.chat)
    if command.name in (*SCREENS, "join", "circle", "evening", "name", "daily"):
        return False
    if command.name == "lesson" and (game := _game_in(command.rest)):
        send(InPrivate(alone.payload_of(TakeLesson(game))))
        return True
    if command.name == "tables":
        has_boards = access.bring_back_boards(outbox, where.chat, Redraw.ASKED_FOR)
        if circle and any(t.group != where.chat for t in tables.of_circle(outbox.db, circle)):
            outbox.show_circle(circle, where.chat, Redraw.ASKED_FOR, where.thread)
        elif not has_boards:
            send(Say(Remark.GROUP_NO_TABLES))
    elif command.name == "history":
        send(Page(PageName.CHRONICLE))
    elif command.name in (*PERSONAL_COMMANDS, "code", "feedback", "admin"):
        send(InPrivate(command.name))
    elif command != ("start", ADDED_PAYLOAD):
        send(_page(command))
    return True


def follow_link(it: Interaction, payload: str) -> bool:
    """An invite, a table's "My cards", a personal page or a secret. False if it leads nowhere."""
    if payload == "practice":
        practising.offer(it)
    elif payload in (*PERSONAL_COMMANDS, "history"):
        it.send(Page(PageName(payload)))
    elif own_deal := alone.read_payload(payload):
        alone.ask(it, own_deal)
    elif payload == "code":
        signing_in.give_code(it)
    elif payload in ("feedback", "admin"):
        run_command(it, Command(payload, ""), "")
    elif payload.startswith(PAGE_PAYLOAD):
        signing_in.give_link_by_code(it, payload.removeprefix(PAGE_PAYLOAD))
    elif own := re.fullmatch(f"{CIRCLE_PAYLOAD}([0-9]{{1,15}})", payload):
        if not showing.may_show(it, int(own[1])):
            return False
        if not showing.is_dealt(it, int(own[1])):
            showing.bring_here(it, int(own[1]))
    elif mine := re.fullmatch(r"table([0-9]{1,15})", payload):
        table = it.outbox.tx.table(int(mine[1]))
        if not it.belongs_here(table):
            it.remark(TableRule.NOT_SEATED)
            return False
        it.bring_here(table)
    elif codes.read_code(payload) or re.fullmatch(r"\w{8}", payload):
        seating.join_by_code(it, payload)
    else:
        return False
    return True


def _name_a_circle(it: Interaction, command: str, typed: str) -> None:
    """Only after a slash: «компания хорошая» founds nothing."""
    if codes.read_circle_code(typed):
        entering.join(it, typed)
    elif command == "name" and typed:
        entering.rename(it, typed)
    else:
        entering.command(it, typed)


def _feedback(it: Interaction, text: str) -> None:
    if not text:
        raise Refused(ChatRule.NO_FEEDBACK)
    it.ask(Feedback(text))
    it.remark(Remark.FEEDBACK_TAKEN)


def _page(command: Command) -> Page:
    if command.name == "start":
        return Page(PageName.GREETING)
    game = _game_in(command.rest) if command.name == "rules" else None
    return Page(PageName(command.name), game=game)


def _game_in(text: str) -> str | None:
    """As in "правила игры в вендтию" or "rules of hearts"."""
    name = re.sub(r"^((игры|в|для|of|for|the) )+", "", text)
    named = (game for game, screens in SCREENS.items() if name.startswith(tuple(screens.stems)))
    return next(named, None) if name.isalpha() else None


def _pace(text: str) -> Pace | None:
    pace = next((pace for pace, names in _PACES.items() if text in names), None)
    if text and pace is None:
        raise Refused(ChatRule.UNKNOWN_PACE)
    return pace
