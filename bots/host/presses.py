"""What each button does. A press is a verb and some words, and anyone can forge one."""

import re
from collections.abc import Callable
from typing import TypeVar

from bots.host import members, seating, talk
from bots.host.desk import Refused
from bots.host.visit import Visit
from bots.screens.games import SCREENS
from bots.screens.pages import PERSONAL_COMMANDS
from engine.cards import read_card
from engine.game import Level, read_move
from engine.games import GAMES
from engine.table import closing, lobby, moves, seats
from engine.table.model import Pace, Phase, Table
from engine.table.step import Fresh
from storage import company, outbox, tables

T = TypeVar("T")

_PUBLIC_PAGES = ("rules", "help")
_PRIVATE_PAGES = (*PERSONAL_COMMANDS, "tables", "zone")
_CLUB_VERBS = (
    "new",
    "find",
    "open",
    "turn",
    "set",
    "answer",
    "profile",
    "forget",
    "invite",
    "mute",
)
# Found on a table's own screen, and on no other message.
_SCREEN_VERBS = ("move", "choose", "queue", "hint", "next", "menu", "narrow", "start", "stand")
_MAX_PAGE = 10_000


class _Words:
    """The press's words, taken one by one. Any that is missing or wrong makes it stale."""

    def __init__(self, data: str) -> None:
        self.left = data.split() if data.isascii() and len(data) <= 64 else []

    def word(self) -> str:
        if not self.left:
            raise Refused
        return self.left.pop(0)

    def optional(self) -> str:
        word = self.word()
        return "" if word == "-" else word

    def number(self) -> int:
        word = self.word()
        if not word.isdecimal() or len(word) > 15:
            raise Refused
        return int(word)

    def parsed(self, read: Callable[[str], T], text: str | None = None) -> T:
        try:
            return read(self.word() if text is None else text)
        except (ValueError, KeyError):
            raise Refused from None


def handle_press(visit: Visit, data: str) -> None:
    words = _Words(data)
    verb = words.word()
    talk.stop_writing(visit)
    if verb in _CLUB_VERBS:
        _club_press(visit, verb, words)
        return
    table = visit.desk.table(words.number())
    if not _own_errand(visit, table, verb, words):
        if not visit.belongs_here(table):
            raise Refused("stale" if visit.place.is_group else "not-seated")
        table = _table_press(visit, table, verb, words)
        if table.running:
            visit.lead_to_private(table)
        # A button that posts a message has pushed the screen up.
        visit.show_here(table, Fresh.NO if visit.can_pop_up else Fresh.IF_BURIED)
        if verb in _SCREEN_VERBS and _retire_if_stray(visit, table.id):
            visit.show_here(table, Fresh.IF_BURIED)


def refresh_after_refusal(visit: Visit, data: str) -> None:
    """An old press changes nothing, but brings the screen up to date."""
    words = data.split()
    if len(words) < 2 or words[0] in _CLUB_VERBS or not re.fullmatch(r"[0-9]{1,15}", words[1]):
        return
    row = outbox.screen(visit.desk.db, int(words[1]), visit.chat)
    if words[0] in _SCREEN_VERBS:
        _retire_if_stray(visit, int(words[1]))
    if row and (table := tables.load(visit.desk.db, row.table_id)):
        elsewhere = row.message != visit.message and not visit.place.is_group
        visit.show_here(table, Fresh.IF_BURIED if elsewhere else Fresh.NO)


def _retire_if_stray(visit: Visit, table: int) -> bool:
    """A screen that is not on record was sent after a backup, or just before a crash."""
    if visit.place.is_group or not visit.message:
        return False
    row = outbox.screen(visit.desk.db, table, visit.chat)
    known = row and visit.message in (row.message, row.former_message)
    if not known:
        visit.desk.owed += outbox.retire(visit.desk.db, visit.chat, visit.message)
    return not known


def _club_press(visit: Visit, verb: str, words: _Words) -> None:
    if verb == "new":
        seating.press_game(visit, words.parsed(GAMES.__getitem__).name)
        return
    if verb in ("open", "turn"):
        page, number, detail = words.word(), words.number() % _MAX_PAGE, words.optional()
        if page not in _PUBLIC_PAGES and (page not in _PRIVATE_PAGES or visit.place.is_group):
            raise Refused
        if verb == "turn":
            visit.turn_page(page, number, detail)
        elif visit.is_repeat(page):
            visit.pop_up = "already-here"
        else:
            visit.open_page(page, number, detail)
        return
    visit.must_be_private()
    match verb:
        case "find":
            seating.find(visit, words.parsed(GAMES.__getitem__).name, words.parsed(Pace))
        case "set":
            members.change_setting(visit, words.word(), words.word())
            visit.turn_page("settings")
        case "answer":
            name, value = words.word(), words.optional()
            if value:
                members.change_setting(visit, name, value)
            visit.turn_page("remark", detail="zone-saved" if value else "zone-skipped")
        case "profile":
            visit.change(visit.person._replace(has_profile=True))
            visit.turn_page("profile")
        case "forget":
            if words.number() != visit.me:
                raise Refused
            members.forget(visit)
        case "invite":
            seating.invite(visit, [words.number() for _ in range(len(words.left))])
        case "mute":
            other, muted = words.number(), bool(words.number())
            if not company.have_played(visit.desk.db, visit.me, other):
                raise Refused
            company.set_muted(visit.desk.db, visit.me, other, muted)
            if muted:
                visit.turn_page("remark", detail="muted")
            else:
                visit.turn_page("partners")
                visit.remark("unmuted")


def _own_errand(visit: Visit, table: Table, verb: str, words: _Words) -> bool:
    """Presses that may come from outside the table, and do their own checking and showing."""
    match verb:
        case "join":
            seating.press_join(visit, table)
        case "again":
            seating.play_again(visit, table)
        case "decline":
            visit.desk.act(table, visit.me, lobby.decline)
            visit.turn_page("remark", detail="declined-thanks")
        case "record":
            visit.must_be_private()
            if table.id not in company.history(visit.desk.db, visit.me):
                raise Refused
            visit.open_page("record", words.number() % _MAX_PAGE, table=table.id)
        case _:
            return False
    return True


def _table_press(visit: Visit, table: Table, verb: str, words: _Words) -> Table:
    act, me = visit.desk.act, visit.me
    match verb:
        case "move":
            decision = words.number()
            move = words.parsed(read_move, " ".join(["0", *words.left]))
            return act(table, me, moves.play, decision, move)
        case "choose":
            return act(
                table,
                me,
                moves.choose,
                words.number(),
                words.parsed(read_card),
                bool(words.number()),
            )
        case "queue":
            return act(table, me, moves.queue, words.number(), words.optional())
        case "hint":
            visit.open_menu(table, "")
            return act(table, me, moves.ask_hint, words.number())
        case "next":
            return act(table, me, moves.go_on, words.number())
        case "away":
            visit.show_here(table, Fresh.IF_BURIED)
            return act(table, me, seats.set_away, bool(words.number()))
        case "end":
            visit.open_menu(table, "")
            return act(table, me, seats.vote_to_end, bool(words.number()))
        case "quit":
            return act(table, me, seats.leave)
        case "stand":
            return act(table, me, seats.leave_lobby)
        case "replace":
            return act(table, me, seats.replace, words.number())
        case "show":
            visit.bring_here(table)
        case "menu":
            _open_menu(visit, table, words.optional(), words.number() % _MAX_PAGE)
        case "narrow":
            seat = table.seat_of(me)
            if seat is None or table.seats[seat].turn.number != words.number():
                raise Refused
            _open_menu(visit, table, words.word(), 0)
        case "gesture":
            talk.gesture(visit, table, words.number(), words.word())
        case "word":
            talk.say(visit, table, words.number(), phrase=words.word())
        case "write":
            talk.start_writing(visit, table, words.number())
        case _:
            return _lobby_press(visit, table, verb, words)
    return table


def _lobby_press(visit: Visit, table: Table, verb: str, words: _Words) -> Table:
    act, me = visit.desk.act, visit.me
    match verb:
        case "start":
            return act(table, me, lobby.start)
        case "keep":
            return act(table, me, closing.keep_open)
        case "cancel":
            return act(table, me, lobby.cancel)
        case "pace":
            return act(table, me, lobby.set_pace, words.parsed(Pace))
        case "level":
            return act(table, me, lobby.set_level, words.parsed(Level))
        case "bots":
            return act(table, me, lobby.set_club_players, words.number())
        case "remove":
            visit.open_menu(table, "")
            return act(table, me, lobby.remove, words.number())
        case "option":
            if options := SCREENS[table.game_name].with_option(table.options, words.word()):
                return act(table, me, lobby.set_options, options)
    raise Refused


def _open_menu(visit: Visit, table: Table, menu: str, page: int) -> None:
    if table.phase is not Phase.LOBBY:
        # Once the game has begun, the group's board has no menus.
        if visit.place.is_group:
            raise Refused
    elif menu and (refusal := lobby.check_arranger(table, visit.me, visit.desk.now)):
        raise Refused(refusal.rule)
    visit.open_menu(table, menu, page)
