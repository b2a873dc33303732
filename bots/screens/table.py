"""A table's one message in a chat, whatever its phase."""

from bots.host.requests import NextDeal
from bots.screens import playing, summary
from bots.screens.afterword import afterword_screen
from bots.screens.data import ScreenData
from bots.screens.games import SCREENS
from bots.screens.lobby import lobby_screen
from bots.screens.screen import Line, Screen, bold, compose
from engine.table.model import Phase


def table_screen(data: ScreenData) -> Screen:
    screen, over = _body(data), data.table.phase is Phase.CLOSED
    stranger = data.reader.person is not None and data.table.seat is None
    lead = [data.headline, "" if over or stranger else data.closing_line()]
    if not any(lead):
        return screen
    return screen._replace(text=compose([[*lead, list(screen.text)]]).text)


def _body(data: ScreenData) -> Screen:
    table, reader = data.table, data.reader
    if table.phase is Phase.CLOSED:
        ending = summary.game_result(data) if table.finished_at else [[data.tr("table-closed")]]
        screen = compose([[bold(data.title)], *ending])
    elif reader.person is not None and table.seat is None:
        return compose([[bold(data.title), data.tr("you-left")]])
    elif table.lobby:
        return lobby_screen(data, table.lobby)
    elif table.phase is Phase.AFTERWORD:
        screen = afterword_screen(data)
    elif data.away:
        return playing.away_screen(data)
    elif table.phase is Phase.INTERVAL:
        screen = _interval(data)
    else:
        screen = playing.board(data) if table.seat is None else playing.private_screen(data)
    return (
        screen._replace(scene=SCREENS[table.game.name].scene(data)) if _pictured(data) else screen
    )


def _pictured(data: ScreenData) -> bool:
    table = data.table
    if not data.reader.pictures or table.seat is None or table.deal is None:
        return False
    return data.reader.links.traits.cheap_pictures or table.my_turn or bool(table.finished_at)


def _interval(data: ScreenData) -> Screen:
    table, tr, deal = data.table, data.tr, data.table.deals - 1
    waited = [n for n, s in enumerate(table.seats) if s.person and not s.away and not s.ready]
    status: Line = tr("paused") if table.paused else ""
    if table.next_deal_at is not None:
        left = tr.duration(table.next_deal_at - data.reader.now)
        status = tr("next-deal", left=left, names=data.list_of(waited))
    paragraphs: list[list[Line]] = [
        [bold(data.title), *SCREENS[table.game.name].story(data)],
        summary.deal_scores(data, deal),
        summary.gestures(data),
        [*playing.table_notes(data), status],
    ]
    if table.seat is None:
        return compose(paragraphs, playing.board_buttons(data))
    go_on = data.button(tr("next"), NextDeal, deal)._replace(style="primary")
    last_row = [go_on, playing.dots(data)] if table.seat in waited else [playing.dots(data)]
    return playing.with_menu(data, paragraphs, [*summary.gesture_buttons(data, deal), last_row])
