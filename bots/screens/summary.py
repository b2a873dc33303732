"""Pieces that tell how a deal or a game went: scores, fine moments and warm words."""

from collections.abc import Iterable

from bots.screens.games import SCREENS
from bots.screens.screen import Button, Line, Rows, bold
from bots.screens.sight import Sight
from engine.company.names import isolated
from engine.company.words import DEAL_PHRASES, GESTURE_CHAPTERS, GESTURES, Word
from engine.game import Moment, totals
from engine.table.model import Phase

MOMENTS_TOLD = 3


def deal_scores(sight: Sight, deal: int) -> list[Line]:
    table = sight.table
    points, so_far = table.results[deal], totals(table.results[: deal + 1], len(table.seats))
    rows = [
        f"{sight.who(seat)}: {so_far[seat]}" + (f" (+{points[seat]})" if points[seat] else "")
        for seat in sorted(range(len(points)), key=so_far.__getitem__)
    ]
    moments = _moments(sight, (moment for number, moment in table.moments if number == deal))
    return [bold(sight.words("deal-over", deal=deal + 1)), *rows, *moments]


def game_result(sight: Sight) -> list[list[Line]]:
    outcome = SCREENS[sight.table.game.name].outcome(sight)
    return [outcome, _moments(sight, (moment for _, moment in sight.table.moments))]


def gesture_buttons(sight: Sight, deal: int) -> Rows:
    if sight.table.alone:
        return []
    return [
        [sight.button(sight.words(f"phrase-{name}"), "gesture", deal, name) for name in names]
        for names in (GESTURES, DEAL_PHRASES)
    ]


def gestures(sight: Sight) -> list[Line]:
    """Those after the last deal. They stay into the next one, so a quick Next hides nothing."""
    table = sight.table
    if table.phase is Phase.PLAYING and table.chapter > GESTURE_CHAPTERS:
        return []
    last = len(table.results) - 1
    return [" · ".join(word_line(sight, word) for word in sight.said if word.deal == last)]


def word_line(sight: Sight, word: Word) -> str:
    text = isolated(word.line) or sight.words(f"phrase-{word.phrase}")
    to = "" if word.recipient is None else f" → {sight.name_of(word.recipient)}"
    return f"{sight.name_of(word.sender)}{to}: {text}"


def my_cards(sight: Sight, label: str = "my-cards") -> Button:
    # Not the invite: an onlooker who follows it must not be given a seat.
    return Button(sight.words(label), url=sight.reader.door.private_link(f"table{sight.table.id}"))


def _moments(sight: Sight, moments: Iterable[Moment]) -> list[Line]:
    """The finest of each kind."""
    best: dict[str, Moment] = {}
    for moment in sorted(moments, key=lambda moment: -moment.weight):
        best.setdefault(moment.kind, moment)
    return [
        sight.words(
            f"{sight.table.game.name}-moment-{moment.kind}",
            name=sight.names[moment.seat],
            other="" if moment.other is None else sight.names[moment.other],
            count=moment.cards,
        )
        for moment in list(best.values())[:MOMENTS_TOLD]
    ]
