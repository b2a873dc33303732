"""A table's one message in a chat, whatever its phase."""

from dataclasses import replace

from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import playing, talk
from bots.chat.screens.table.afterword import afterword_screen
from bots.chat.screens.table.links import with_open_table
from bots.chat.screens.table.lobby import lobby_screen
from bots.chat.screens.table.menu import dots, open_menu
from bots.chat.screens.table.outsiders import outsiders_screen
from bots.chat.screens.table.review import review_button
from bots.chat.screens.table.watching import watchers_screen
from bots.host.requests import NextDeal
from bots.messengers.screen import Screen, compose
from bots.wording.table import summary
from bots.wording.table.status import closing_line, table_notes
from bots.wording.table.talk import recent_talk
from bots.wording.table.watchers import who_watches
from bots.wording.text import Line, bold
from engine.table.model import Phase
from engine.table.offers import Offer
from engine.table.view import Outsider


def table_screen(data: ScreenData) -> Screen:
    screen = _with_headline(data)
    return screen if screen.fits_a_phone else _with_headline(replace(data, tight=True))


def _with_headline(data: ScreenData) -> Screen:
    screen, over = with_open_table(data, _body(data)), data.table.phase is Phase.CLOSED
    lead = [data.headline, "" if over or data.table.outsider else closing_line(data)]
    if not any(lead):
        return screen
    return screen._replace(text=compose([[*lead, list(screen.text)]]).text)


def _body(data: ScreenData) -> Screen:
    table = data.table
    if table.outsider and (table.phase is not Phase.CLOSED or table.outsider is Outsider.REMOVED):
        return outsiders_screen(data)
    if table.lobby:
        return lobby_screen(data, table.lobby)
    if table.phase is Phase.CLOSED:
        screen = _closed(data)
    elif table.phase is Phase.AFTERWORD:
        screen = afterword_screen(data)
    elif data.away:
        screen = playing.away_screen(data)
    elif table.phase is Phase.INTERVAL:
        screen = _interval(data)
    elif table.watching:
        screen = playing.watched(data)
    else:
        screen = playing.board(data) if table.seat is None else playing.private_screen(data)
    return screen._replace(scene=data.screens.picture(data)) if data.pictured else screen


def _closed(data: ScreenData) -> Screen:
    """It stays in the chat for good, and may be the only account of moves made for the reader."""
    table = data.table
    ending = summary.game_result(data) if table.finished_at else [[data.tr("table-closed")]]
    if table.was_stopped:
        ending = [*(ending if table.finished_at else []), [data.tr("table-stopped")]]
    story = data.story.recent(data) if table.deal and data.has_moves_made_for_them else []
    return compose([[bold(data.title), *story], *ending])


def _interval(data: ScreenData) -> Screen:
    table, tr, deal = data.table, data.tr, data.table.deals - 1
    waited = [n for n, s in enumerate(table.seats) if s.person and not s.away and not s.ready]
    status: Line = tr("paused") if table.paused else ""
    if table.next_deal_at is not None:
        left = tr.duration(table.next_deal_at - data.reader.now)
        status = tr("next-deal", left=left, names=data.list_of(waited))
    elif table.tea and waited:
        status = tr("next-deal-untimed", names=data.list_of(waited))
    ending = [*table_notes(data), *who_watches(data), *recent_talk(data), status]
    if data.reader.person is None:
        # The deal's summary is just above the board.
        return compose(
            [[bold(data.title), *data.story.scoreboard(data)], ending], playing.board_buttons(data)
        )
    paragraphs: list[list[Line]] = [
        [bold(data.title), *data.story.recent(data)],
        summary.deal_scores(data, deal),
        ending,
    ]
    if table.watching:
        return watchers_screen(data, paragraphs[:-1], ending)
    go_on = data.button(tr("next"), NextDeal, deal)._replace(style="primary")
    last_row = [go_on, dots(data)] if Offer.NEXT in table.may else [dots(data)]
    below = [[*review_button(data), *playing.end_of_tea(data)], last_row]
    rows = [*talk.gestures_that_fit(data, below), *below]
    return open_menu(data, ending) or compose(paragraphs, rows)
