"""News from several tables in one message, so that it makes one sound."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.screens import playing, summary
from bots.screens.games import SCREENS
from bots.screens.pages import opens
from bots.screens.personal import standing
from bots.screens.screen import Button, Line, Screen, bold, compose, utf16_length
from bots.screens.sight import Sight
from engine.game import read_move

# With My tables below them, these fill VK's six rows.
MOST_BUTTONS = 5
MOST_TOLD = 10
ROOM = 4000


class Item(NamedTuple):
    sight: Sight
    kind: str
    about: int
    detail: str


def digest(items: Sequence[Item]) -> Screen:
    """Moves made for the reader are all told. Of the rest, as much as fits."""
    screens = (_digest(items, most) for most in range(MOST_TOLD, -1, -1))
    return next(screen for screen in screens if utf16_length(screen.plain) <= ROOM)


def _digest(items: Sequence[Item], most: int) -> Screen:
    words = items[0].sight.words
    moves = [_move(item) for item in items if item.kind in ("timeout", "away")]
    sights = {item.sight.table.id: item.sight for item in items}
    waiting = [sight for sight in sights.values() if sight.table.my_turn]
    turns: list[Line] = [
        [sight.title, *playing.time_left(sight, sight.table.turn.deadline)] for sight in waiting
    ]
    told = [lines for item in items if (lines := _told(item))]
    untold = len(told[most:]) + len(turns[most:])
    paragraphs: list[list[Line]] = [
        [words("restored") if any(item.kind == "restored" for item in items) else ""],
        [bold(words("timeouts")), *moves] if moves else [],
        [words("timeouts-away") if any(item.sight.away for item in items) and moves else ""],
        *told[:most],
        [bold(words("reminders")), *turns[:most]] if turns else [],
        [words("and-more", count=untold) if untold else ""],
    ]
    first = sorted(sights.values(), key=lambda sight: (not sight.table.my_turn, not sight.away))
    rows = [[_button(sight)] for sight in first[:MOST_BUTTONS]]
    more = [opens(words("my-tables"), "tables")] if len(first) > MOST_BUTTONS else []
    return compose(paragraphs, [*rows, more])


def _move(item: Item) -> Line:
    sight = item.sight
    told = SCREENS[sight.table.game.name].tell_move(sight.words, read_move(item.detail))
    return f"{'💤 ' if sight.away else ''}{sight.title}: {told}"


def _told(item: Item) -> list[Line]:
    sight, words = item.sight, item.sight.words
    title = bold(sight.title)
    match item.kind:
        case "summary":
            story = SCREENS[sight.table.game.name].story(sight)
            return [title, *story, *summary.deal_scores(sight, item.about)]
        case "result":
            return [title, *SCREENS[sight.table.game.name].outcome(sight)]
        case "word":
            return [title, words("word-news")]
        case "joined":
            return [title, words("joined", name=sight.name_of(item.about))]
        case "invitation":
            inviter = words("invitation", name=sight.name_of(item.about))
            return [title, f"{inviter} · {words(f'pace-{sight.table.pace}')}"]
        case "closing":
            return [title, sight.closing_line()]
        case "back" | "restored" if not sight.table.my_turn:
            return [title, standing(sight)]
    return []


def _button(sight: Sight) -> Button:
    if sight.table.seat is None:
        return sight.button(f"{sight.words('join')}: {sight.title}", "join")
    if sight.away:
        return sight.button(f"{sight.words('im-back')}: {sight.title}", "away", 0)
    return sight.button(sight.title, "show")
