"""The club's pages that are the same for everyone: the greeting, help and Find a table."""

from bots.chat.screens.actions import PageName, PickGame, ShowCircle
from bots.chat.screens.buttons import button, opens, primary
from bots.chat.screens.circle_actions import Planning
from bots.chat.screens.data import ChatReader
from bots.host.requests import FindTable, TakeLesson, TryDeal
from bots.messengers.commands import GROUP_COMMANDS, PRIVATE_COMMANDS
from bots.messengers.screen import Button, Screen, compose
from bots.wording.notices import Remark, key_of
from bots.wording.text import Line, bold
from bots.wording.translator import Translator
from engine.game import Rule
from engine.games import GAMES
from engine.table.model import Pace


def game_buttons(tr: Translator) -> list[Button]:
    return [primary(tr(game), PickGame(game)) for game in GAMES]


def lessons(tr: Translator) -> Screen:
    taught = (name for name, game in GAMES.items() if game.lesson)
    return compose([[tr("lesson-which")]], [[primary(tr(g), TakeLesson(g)) for g in taught]])


def circle_button(tr: Translator) -> Button:
    return button(tr("my-circles"), ShowCircle(0))


def greeting(reader: ChatReader) -> Screen:
    tr = reader.tr
    games: list[Line] = [[bold(tr(game)), " — " + tr(f"{game}-about")] for game in GAMES]
    rules = opens(tr("rules"), PageName.RULES)
    if reader.person is None:
        rows = [
            game_buttons(tr),
            [button(tr("plan-evening"), Planning(0))],
            [circle_button(tr), rules],
        ]
        return compose([[tr("greeting-group")], games], rows)
    learn = [] if reader.learned else [opens(tr("lesson-learn"), PageName.LESSONS)]
    add = Button(tr("add-to-group"), url=reader.links.add_link())
    rows = [
        game_buttons(tr),
        [*learn, button(tr("daily"), TryDeal())],
        [opens(tr("find"), PageName.FIND), rules],
        [circle_button(tr), add],
    ]
    return compose([[tr("greeting")], games], rows)


def help_page(reader: ChatReader) -> Screen:
    tr, group = reader.tr, reader.person is None
    lines: list[Line] = [
        f"{reader.command(name)} — {tr(f'command-{name}')}"
        for name in (GROUP_COMMANDS if group else PRIVATE_COMMANDS)
        if name != "help"
    ]
    notes = tr("help-group" if group else "help-private")
    return compose([[bold(tr("help-title")), *lines], [notes]], [game_buttons(tr)])


def find(reader: ChatReader) -> Screen:
    tr = reader.tr
    live, days = (tr.duration(reader.timing.search(pace)) for pace in Pace)
    rows = [
        [
            button(f"{tr(game)} · {tr(f'pace-{pace}').lower()}", FindTable(game, pace))
            for pace in Pace
        ]
        for game in GAMES
    ]
    return compose([[bold(tr("find")), tr("find-about", live=live, days=days)]], rows)


def in_private(reader: ChatReader, command: str) -> Screen:
    link = Button(reader.tr("open-private"), url=reader.links.private_link(command))
    return compose([[reader.tr("private-only")]], [[link]])


def remark(tr: Translator, line: Remark | Rule) -> Screen:
    return compose([[tr(key_of(line))]])
