"""Screens drawn straight from a position, with no club behind them."""

from datetime import UTC

from bots.chat.screens.actions import Menu
from bots.chat.screens.data import ChatReader, ScreenData
from bots.chat.screens.table.message import table_screen
from bots.games.stories import STORIES
from bots.messengers.telegram.client import Telegram
from bots.messengers.traits import BotLinks
from bots.messengers.vk.client import Vk
from bots.wording.reader import Member
from bots.wording.translator import translator_for
from engine.game import Level
from engine.table import lobby
from engine.table.model import Pace, Phase, Seat, Watcher
from engine.table.step import Timing
from engine.table.view import view_table

LINKS = {"telegram": BotLinks(Telegram.traits, "bot"), "vk": BotLinks(Vk.traits, "bot")}


WATCHER = "watcher"


def screen_of(
    game, state, players, seat, messenger="vk", language="en", chosen=(), pictures=True, **menu
):
    """What this seat, a WATCHER, or with None the group, is shown. Person n + 1 has seat n."""
    pace = menu.pop("pace", Pace.DAYS)
    table = lobby.new_table(999_999_999, "CODE", 0, game, pace, Level.NOVICE, 1, 0)
    table.seats = [Seat(n + 1, can_be_called=True, has_seen_table=True) for n in range(players)]
    table.phase, table.deal, table.deals = Phase.PLAYING, state, 1
    table.options = game.options(state.terms._asdict())
    table.moves = len(game.events(game.view(state, None), 0))
    for each in table.seats:
        each.turn.number, each.turn.chosen = 99_999, chosen
    if seat == WATCHER:
        table.watchers, seat = [Watcher(players + 1 + n, 0, n % 2 == 1) for n in range(12)], players
    person = None if seat is None else seat + 1
    links = LINKS[messenger]
    reader = ChatReader(
        tr=translator_for(language),
        zone=UTC,
        now=0,
        timing=Timing(),
        person=person,
        links=links,
        all_links=[links],
        pictures=pictures,
    )
    members = {n + 1: Member(f"Константин Ив{n}") for n in range(len(table.company))}
    return table_screen(
        ScreenData(
            reader=reader,
            table=view_table(table, person),
            members=members,
            story=STORIES[game.name],
            menu=Menu(**menu),
        )
    )


def keys(screen):
    return [key for row in screen.buttons for key in row]


def assert_fits(screen, messenger):
    """The limits are written out here, so that a wrong trait cannot excuse itself."""
    in_all, rows, in_row = (10, 6, 5) if messenger == "vk" else (100, 100, 8)
    assert len(keys(screen)) <= in_all
    assert len(screen.buttons) <= rows
    assert all(len(row) <= in_row for row in screen.buttons)
    assert all(len(key.data.encode()) <= 64 for key in keys(screen))
    assert len(screen.plain) <= 1024
