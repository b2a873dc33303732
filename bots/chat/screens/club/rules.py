"""A game's rules in a chat: the standard ones, or as one table plays them."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.screens.actions import Page, PageName, PickGame, TurnPage
from bots.chat.screens.buttons import MOST_ROWS, button, primary, split_evenly, turns
from bots.chat.screens.data import ScreenData
from bots.games.stories import STORIES
from bots.host.requests import TakeLesson
from bots.messengers.screen import Button, Screen, compose
from bots.wording.table.data import titles_of
from bots.wording.text import bold
from bots.wording.translator import Translator
from engine.games import GAMES
from engine.options import Options

MOST_TABLES = MOST_ROWS - 1
NO_TABLE = 0  # the standard rules were asked for


def which_game(tr: Translator) -> Screen:
    keys = [turns(tr(name), PageName.RULES, 0, name) for name in GAMES]
    return compose([[tr("rules-which")]], [keys])


def which_table(tr: Translator, page: Page, tables: Sequence[ScreenData]) -> Screen:
    """For a reader whose tables play the game in different ways."""
    labels = {data.table.id: title for data, title in zip(tables, titles_of(tables), strict=True)}
    labels[NO_TABLE] = tr("rules-standard")
    rows = [[button(label, TurnPage(replace(page, table=n)))] for n, label in labels.items()]
    return compose([[tr("rules-which-table")]], rows)


def standard(tr: Translator, game: str, page: Page) -> Screen:
    title, text, keys = _page(tr, game, {}, page.number, page.table)
    return compose([[bold(f"{tr(game)} · {title}")], [text]], split_evenly(keys, 2))


def of_table(data: ScreenData, number: int) -> Screen:
    table = data.table
    title, text, keys = _page(data.tr, table.game.name, table.options, number, table.id)
    return compose([[bold(f"{data.title} · {title}")], [text]], split_evenly(keys, 2))


def _page(
    tr: Translator, game: str, options: Options, number: int, table: int | None
) -> tuple[str, str, list[Button]]:
    """Its title and text, and the buttons to the others."""
    pages = STORIES[game].rules(tr, GAMES[game].options(options))
    number %= len(pages)
    keys = [
        button(title, TurnPage(Page(PageName.RULES, other, game, table)))
        for other, (title, _) in enumerate(pages)
        if other != number
    ]
    if number == 0 and GAMES[game].lesson:  # a later page has no room for it on a phone
        keys.append(button(tr("lesson-button"), TakeLesson(game)))
    return *pages[number], [*keys, primary(tr("rules-play"), PickGame(game))]
