"""Messages about a table that stand apart from its screen. None means it is no longer true."""

from collections.abc import Collection

from bots.screens import playing, summary
from bots.screens.games import SCREENS
from bots.screens.screen import Line, Screen, Span, bold, button, compose
from bots.screens.sight import Sight
from engine.game import read_move


def deal_summary(sight: Sight, deal: int) -> Screen:
    """A player's sight is of the deal as it ended, since their screen has gone on to the next."""
    title, scores = bold(sight.title), summary.deal_scores(sight, deal)
    if sight.reader.person is None:
        return compose([[title], scores], [[summary.my_cards(sight)]])
    story = SCREENS[sight.table.game.name].story(sight)
    return compose([[title, *story], scores], summary.gesture_buttons(sight, deal))


def call(sight: Sight, people: Collection[int], has_board: bool) -> Screen | None:
    """The group is asked to fetch those whom the bot cannot reach in private."""
    table, line = sight.table, list[str | Span]()
    for number in table.awaited:
        seat, name = table.seats[number], sight.names[number]
        if seat.person is not None and seat.person in people and not seat.reachable:
            account = sight.members[seat.person].account
            line += [Span(name, "person", account) if account else name, ", "]
    if not line:
        return None
    ask = sight.words("call", start_button=sight.reader.door.traits.start_button)
    replacements = playing.replacements(sight) if has_board else []
    rows = [[summary.my_cards(sight)], *([key] for key in replacements)]
    return compose([[bold(sight.title), [*line, ask]]], rows)


def move_made_for_you(sight: Sight, move: str, away: bool) -> Screen:
    words, table = sight.words, sight.table
    told = SCREENS[table.game.name].tell_move(words, read_move(move))
    lines: list[Line] = [bold(sight.title), words("timeout", move=told)]
    if away and sight.away:
        now = words("timeout-away", paused=table.paused)
        return compose([[*lines, now]], [[playing.back_button(sight)]])
    return compose([lines])


def invitation(sight: Sight, inviter: int) -> Screen:
    table, words = sight.table, sight.words
    lines: list[Line] = [
        bold(words("invitation", name=sight.name_of(inviter))),
        sight.title,
        f"{SCREENS[table.game.name].describe_options(sight)} · {words(f'pace-{table.pace}')}",
    ]
    rows = [
        [
            sight.button(words("join"), "join")._replace(style="success"),
            sight.button(words("decline"), "decline"),
        ],
        [button(words("mute"), "mute", inviter, 1)],
    ]
    return compose([lines], rows)
