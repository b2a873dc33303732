"""Messages about a table that stand apart from its screen."""

from collections.abc import Mapping

from bots.chat.screens.actions import SayDraft
from bots.chat.screens.club import personal
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import playing, summary, talk
from bots.chat.screens.table.menu import replacements
from bots.chat.screens.table.review import review_button
from bots.chat.screens.table.to_page import open_table
from bots.games.screens import SCREENS
from bots.messengers.screen import Line, Screen, Span, bold, compose
from bots.wording.notices import key_of
from engine.game import Move, Rule


def deal_summary(data: ScreenData, deal: int) -> Screen:
    """A player's data is of the deal as it ended, since their screen has gone on to the next."""
    title, scores = bold(data.title), summary.deal_scores(data, deal)
    if data.reader.person is None:
        return compose([[title], scores], [[summary.my_cards(data)]])
    story = SCREENS[data.table.game.name].story(data)
    return compose([[title, *story], scores], [*talk.gesture_buttons(data), review_button(data)])


def call(data: ScreenData, accounts: Mapping[int, str], has_board: bool) -> Screen | None:
    """The group is asked to fetch those whom the bot cannot reach in private."""
    table, line = data.table, list[str | Span]()
    for number in table.awaited:
        seat, name = table.seats[number], data.names[number]
        if seat.person is not None and seat.person in accounts and not seat.can_be_called:
            line += [Span(name, "person", accounts[seat.person]), ", "]
    if not line:
        return None
    ask = data.tr("call", start_button=data.reader.links.traits.start_button)
    rows = [
        [summary.my_cards(data), *open_table(data)],
        *([key] for key in replacements(data) if has_board),
    ]
    return compose([[bold(data.title), [*line, ask]]], rows)


def move_made_for_you(data: ScreenData, move: Move, away: bool) -> Screen:
    tr, table = data.tr, data.table
    told = SCREENS[table.game.name].tell_move(tr, move)
    lines: list[Line] = [bold(data.title), tr("timeout", move=told)]
    if away and data.away:
        now = tr("timeout-away", paused=table.paused)
        return compose([[*lines, now]], [[playing.back_button(data)]])
    return compose([lines])


def missed_deals(data: ScreenData) -> list[Line]:
    """The latest. Their history has them all."""
    deals = personal.missed_lines(data)
    untold = len(deals[: -personal.DEALS_A_PAGE])
    earlier = data.tr("missed-earlier", count=untold) if untold else ""
    return [data.tr("missed"), earlier, *deals[untold:]]


def not_played(data: ScreenData, rule: Rule, draft: int | None) -> Screen:
    more = SCREENS[data.table.game.name].what_would_do(data, rule) if data.table.my_turn else ""
    say = [] if draft is None else [[data.button(data.tr("say-instead"), SayDraft, draft)]]
    return compose([[data.tr(key_of(rule)), more]], say)
