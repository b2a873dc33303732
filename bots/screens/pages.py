"""The club's pages that are the same for everyone: the greeting, help, rules and Find a table."""

from itertools import count

from bots.screens.keyboard import split_evenly
from bots.screens.screen import Button, Line, Screen, bold, button, compose, primary
from bots.screens.sight import Reader
from bots.screens.words import Words
from engine.games import GAMES
from engine.table.model import Pace

GROUP_COMMANDS = (*GAMES, "tables", "rules", "help")
PERSONAL_COMMANDS = ("find", "profile", "partners", "history", "settings", "forget")
PRIVATE_COMMANDS = (*GROUP_COMMANDS, *PERSONAL_COMMANDS)


def opens(label: str, page: str, number: int = 0, detail: str = "-") -> Button:
    """The page comes as a new message."""
    return button(label, "open", page, number, detail)


def turns(label: str, page: str, number: int = 0, detail: str = "-") -> Button:
    """The page takes the place of the message that holds the button."""
    return button(label, "turn", page, number, detail)


def game_buttons(words: Words) -> list[Button]:
    return [primary(words(game), "new", game) for game in GAMES]


def greeting(reader: Reader) -> Screen:
    words = reader.words
    games: list[Line] = [[bold(words(game)), " — " + words(f"{game}-about")] for game in GAMES]
    rules = opens(words("rules"), "rules")
    if reader.person is None:
        return compose([[words("greeting-group")], games], [game_buttons(words), [rules]])
    add = Button(words("add-to-group"), url=reader.door.add_link())
    rows = [game_buttons(words), [opens(words("find"), "find"), rules], [add]]
    return compose([[words("greeting")], games], rows)


def help_page(reader: Reader) -> Screen:
    words, group = reader.words, reader.person is None
    lines: list[Line] = [
        f"{reader.command(name)} — {words(f'command-{name}')}"
        for name in (GROUP_COMMANDS if group else PRIVATE_COMMANDS)
        if name != "help"
    ]
    notes = words("help-group" if group else "help-private")
    return compose([[bold(words("help-title")), *lines], [notes]], [game_buttons(words)])


def rules(reader: Reader, game: str, number: int) -> Screen:
    words = reader.words
    if game not in GAMES:
        keys = [turns(words(name), "rules", 0, name) for name in GAMES]
        return compose([[words("rules-which")]], [keys])
    pages = next(n for n in count() if not words.has(f"{game}-rules-{n}"))
    number %= pages
    title, _, text = words(f"{game}-rules-{number}").partition("\n")
    keys = [
        turns(words(f"{game}-rules-{n}").partition("\n")[0], "rules", n, game)
        for n in range(pages)
        if n != number
    ]
    rows = [*split_evenly(keys, 2), [primary(words("rules-play"), "new", game)]]
    return compose([[bold(f"{words(game)} · {title}")], [text]], rows)


def find(reader: Reader) -> Screen:
    words = reader.words
    live, days = (words.duration(reader.timing.search(pace)) for pace in Pace)
    rows = [
        [
            button(f"{words(game)} · {words(f'pace-{pace}').lower()}", "find", game, pace)
            for pace in Pace
        ]
        for game in GAMES
    ]
    return compose([[bold(words("find")), words("find-about", live=live, days=days)]], rows)


def in_private(reader: Reader, command: str) -> Screen:
    link = Button(reader.words("open-private"), url=reader.door.private_link(command))
    return compose([[reader.words("private-only")]], [[link]])


def remark(words: Words, key: str) -> Screen:
    return compose([[words(key)]])
