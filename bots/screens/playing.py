"""A table during a deal: a person's private screen, and the group's board."""

from bots.screens import summary
from bots.screens.game import Keys
from bots.screens.games import SCREENS
from bots.screens.keyboard import lay_out, split_evenly
from bots.screens.lobby import invite_lines
from bots.screens.screen import Button, Line, Rows, Screen, Span, bold, button, compose, ticked
from bots.screens.sight import Sight
from engine.game import AnyGame, read_move
from engine.table.model import Pace, Phase

DOTS = "⋯"


def private_screen(sight: Sight) -> Screen:
    table, screens = sight.table, SCREENS[sight.table.game.name]
    status, keys = _status(sight), Keys()
    if table.my_turn:
        status, keys = _my_turn(sight), screens.keys(sight)
    elif table.pace is Pace.DAYS and (choices := table.game.queue_choices(table.deal)):
        invitation, keys = screens.queue_keys(sight, choices)
        status.append(invitation)
    return with_menu(sight, [*_news(sight), status], lay_out(sight, *keys, dots(sight)))


def board(sight: Sight) -> Screen:
    status = _status(sight)
    if sight.table.pace is Pace.DAYS:
        # This board is redrawn about once a trick, so it says how old it is.
        status.append([sight.words("as-of") + " ", sight.reader.time(sight.reader.now)])
    return compose([*_news(sight), status], board_buttons(sight))


def board_buttons(sight: Sight) -> Rows:
    join = [sight.button(sight.words("join"), "join")] if sight.table.has_free_seat else []
    return [[summary.my_cards(sight), *join], *([key] for key in replacements(sight))]


def away_screen(sight: Sight) -> Screen:
    about = sight.words("away-paused" if sight.table.paused else "away-about")
    if sight.table.paused and sight.table.closes_at is not None:
        about = sight.words("paused")
    return with_menu(sight, [[bold(sight.title), about]], [[back_button(sight), dots(sight)]])


def back_button(sight: Sight) -> Button:
    return sight.button(sight.words("im-back"), "away", 0)._replace(style="primary")


def dots(sight: Sight) -> Button:
    return sight.menu_button(DOTS, "more")


def replacements(sight: Sight) -> list[Button]:
    return [
        sight.button(sight.words("replace", name=sight.names[number]), "replace", seat.person)
        for number, seat in enumerate(sight.table.seats)
        if seat.person is not None and not seat.arrived
    ]


def with_menu(sight: Sight, paragraphs: list[list[Line]], rows: Rows) -> Screen:
    """The screen with its own buttons, or with those of the menu that is open over them."""
    words = sight.words
    if sight.menu == "leave":
        confirm = sight.button(words("leave-confirm"), "quit")._replace(style="danger")
        paragraphs = [*paragraphs, [bold(words("leave-ask", alone=sight.table.alone))]]
        rows = [[confirm, sight.menu_button(words("stay"))]]
    elif sight.menu == "more":
        invite = invite_lines(sight) if sight.table.has_free_seat else []
        paragraphs, rows = [*paragraphs, invite], _menu(sight)
    return compose(paragraphs, rows)


def time_left(sight: Sight, deadline: float | None) -> list[str | Span]:
    if deadline is None:
        return []
    left = f" · ⏳ {sight.words.duration(deadline - sight.reader.now)}"
    if sight.table.pace is Pace.LIVE:
        return [left]
    return [f"{left}, {sight.words('until')} ", sight.reader.time(deadline)]


def lesson_for(game: AnyGame, view: object) -> str:
    """The key of a decision's line of guidance, which is also noted once it has been learned."""
    return f"{game.name}-guide-{game.situation(view)}"


def _menu(sight: Sight) -> Rows:
    table, words = sight.table, sight.words
    assert table.seat is not None
    me, keys = table.seats[table.seat], list[Button]()
    if table.alone and table.my_turn:
        keys.append(sight.button(words("hint"), "hint", table.turn.number))
    keys.append(button(words("rules"), "open", "rules", 0, table.game.name))
    if not me.away and (not table.alone or table.pace is Pace.DAYS):
        keys.append(sight.button(words("step-away"), "away", 1))
    keys.append(sight.menu_button(words("leave"), "leave"))
    ending = ticked(words("end-early", playing=table.phase is Phase.PLAYING), me.wants_end)
    return [
        *split_evenly(keys, 2),
        [sight.button(ending, "end", int(not me.wants_end))] if table.may_end_early else [],
        *split_evenly(replacements(sight), 2),
        [sight.menu_button(words("back"))],
    ]


def _news(sight: Sight) -> list[list[Line]]:
    screens = SCREENS[sight.table.game.name]
    heading: list[Line] = [bold(sight.title), *summary.gestures(sight), *screens.story(sight)]
    return [heading, *screens.position(sight), table_notes(sight)]


def table_notes(sight: Sight) -> list[Line]:
    table, words = sight.table, sight.words
    seats = [(number, seat) for number, seat in enumerate(table.seats) if seat.person is not None]
    notes = {
        "not-in-private": [number for number, seat in seats if not seat.reachable],
        "stepped-away": [number for number, seat in seats if seat.away],
        "last-deal" if table.ending else "want-to-end": [n for n, seat in seats if seat.wants_end],
    }
    changes = [
        words("left", name=sight.name_of(seat.former), club=sight.names[number])
        if seat.former
        else words("came", name=sight.names[number])
        for number, seat in enumerate(table.seats)
        if seat.just_changed and number != table.seat
    ]
    return [*changes, *(words(key, names=sight.list_of(who)) for key, who in notes.items() if who)]


def _status(sight: Sight) -> list[Line]:
    table = sight.table
    if table.paused:
        return [sight.words("paused")]
    waited = table.awaited or table.to_move
    line = sight.words("waiting-for", count=len(waited), names=sight.list_of(waited))
    deadlines = [deadline for n in table.awaited if (deadline := table.seats[n].deadline)]
    return [[line, *time_left(sight, max(deadlines, default=None))]]


def _my_turn(sight: Sight) -> list[Line]:
    table, words, screens = sight.table, sight.words, SCREENS[sight.table.game.name]
    ask, *notes = screens.prompt(sight)
    if table.turn.hint:
        notes.append(words("hint-is", move=screens.tell_move(words, read_move(table.turn.hint))))
    if table.game.name not in sight.reader.learned:
        lesson = lesson_for(table.game, table.deal)
        if lesson not in sight.reader.learned:
            notes.append("💡 " + words(lesson))
    return [[bold(ask), *time_left(sight, table.turn.deadline)], *notes]
