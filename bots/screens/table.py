"""A table's one message in a chat, whatever its phase."""

from bots.screens import playing, summary
from bots.screens.afterword import afterword_screen
from bots.screens.games import SCREENS
from bots.screens.lobby import lobby_screen
from bots.screens.screen import Line, Screen, bold, compose
from bots.screens.sight import Sight
from engine.table.model import Phase


def table_screen(sight: Sight) -> Screen:
    screen, over = _body(sight), sight.table.phase is Phase.CLOSED
    stranger = sight.reader.person is not None and sight.table.seat is None
    lead = [sight.headline, "" if over or stranger else sight.closing_line()]
    if not any(lead):
        return screen
    return screen._replace(text=compose([[*lead, list(screen.text)]]).text)


def _body(sight: Sight) -> Screen:
    table, reader = sight.table, sight.reader
    if table.phase is Phase.CLOSED:
        ending = (
            summary.game_result(sight) if table.finished_at else [[sight.words("table-closed")]]
        )
        screen = compose([[bold(sight.title)], *ending])
    elif reader.person is not None and table.seat is None:
        return compose([[bold(sight.title), sight.words("you-left")]])
    elif table.lobby:
        return lobby_screen(sight, table.lobby)
    elif table.phase is Phase.AFTERWORD:
        screen = afterword_screen(sight)
    elif sight.away:
        return playing.away_screen(sight)
    elif table.phase is Phase.INTERVAL:
        screen = _interval(sight)
    else:
        screen = playing.board(sight) if table.seat is None else playing.private_screen(sight)
    return (
        screen._replace(scene=SCREENS[table.game.name].scene(sight)) if _pictured(sight) else screen
    )


def _pictured(sight: Sight) -> bool:
    table = sight.table
    if not sight.reader.pictures or table.seat is None or table.deal is None:
        return False
    return sight.reader.door.traits.cheap_pictures or table.my_turn or bool(table.finished_at)


def _interval(sight: Sight) -> Screen:
    table, words, deal = sight.table, sight.words, sight.table.deals - 1
    waited = [n for n, s in enumerate(table.seats) if s.person and not s.away and not s.ready]
    status: Line = words("paused") if table.paused else ""
    if table.next_deal_at is not None:
        left = words.duration(table.next_deal_at - sight.reader.now)
        status = words("next-deal", left=left, names=sight.list_of(waited))
    paragraphs: list[list[Line]] = [
        [bold(sight.title), *SCREENS[table.game.name].story(sight)],
        summary.deal_scores(sight, deal),
        summary.gestures(sight),
        [*playing.table_notes(sight), status],
    ]
    if table.seat is None:
        return compose(paragraphs, playing.board_buttons(sight))
    go_on = sight.button(words("next"), "next", deal)._replace(style="primary")
    last_row = [go_on, playing.dots(sight)] if table.seat in waited else [playing.dots(sight)]
    return playing.with_menu(sight, paragraphs, [*summary.gesture_buttons(sight, deal), last_row])
