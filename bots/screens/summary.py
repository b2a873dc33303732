"""Pieces that tell how a deal or a game went: scores, fine moments and warm words."""

from collections.abc import Iterable

from bots.host.requests import Gesture
from bots.screens.data import ScreenData
from bots.screens.games import SCREENS
from bots.screens.screen import Button, Line, Rows, bold
from engine.company.names import isolated
from engine.company.words import DEAL_PHRASES, GESTURE_CHAPTERS, GESTURES, Word
from engine.game import Moment, totals
from engine.table.model import Phase

MOMENTS_TOLD = 3


def deal_scores(data: ScreenData, deal: int) -> list[Line]:
    table = data.table
    points, so_far = table.results[deal], totals(table.results[: deal + 1], len(table.seats))
    rows = [
        f"{data.who(seat)}: {so_far[seat]}" + (f" (+{points[seat]})" if points[seat] else "")
        for seat in sorted(range(len(points)), key=so_far.__getitem__)
    ]
    moments = _moments(data, (moment for number, moment in table.moments if number == deal))
    return [bold(data.tr("deal-over", deal=deal + 1)), *rows, *moments]


def game_result(data: ScreenData) -> list[list[Line]]:
    standings = SCREENS[data.table.game.name].standings(data)
    return [standings.lines, _moments(data, (moment for _, moment in data.table.moments))]


def gesture_buttons(data: ScreenData, deal: int) -> Rows:
    if data.table.alone:
        return []
    return [
        [data.button(data.tr(f"phrase-{name}"), Gesture, deal, name) for name in names]
        for names in (GESTURES, DEAL_PHRASES)
    ]


def gestures(data: ScreenData) -> list[Line]:
    """Those after the last deal. They stay into the next one, so a quick Next hides nothing."""
    table = data.table
    if table.phase is Phase.PLAYING and table.chapter > GESTURE_CHAPTERS:
        return []
    last = len(table.results) - 1
    return [" · ".join(word_line(data, word) for word in data.said if word.deal == last)]


def word_line(data: ScreenData, word: Word) -> str:
    text = isolated(word.line) or data.tr(f"phrase-{word.phrase}")
    to = "" if word.recipient is None else f" → {data.name_of(word.recipient)}"
    return f"{data.name_of(word.sender)}{to}: {text}"


def my_cards(data: ScreenData, label: str = "my-cards") -> Button:
    # Not the invite: an onlooker who follows it must not be given a seat.
    return Button(data.tr(label), url=data.reader.links.private_link(f"table{data.table.id}"))


def _moments(data: ScreenData, moments: Iterable[Moment]) -> list[Line]:
    """The finest of each kind."""
    best: dict[str, Moment] = {}
    for moment in sorted(moments, key=lambda moment: -moment.weight):
        best.setdefault(moment.kind, moment)
    return [
        data.tr(
            f"{data.table.game.name}-moment-{moment.kind}",
            name=data.names[moment.seat],
            other="" if moment.other is None else data.names[moment.other],
            count=moment.cards,
        )
        for moment in list(best.values())[:MOMENTS_TOLD]
    ]
