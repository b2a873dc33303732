"""How a table stands, and what it asks of the reader."""

from bots.host.tips import tip_due
from bots.wording.house_rules import differences
from bots.wording.scores import figure
from bots.wording.table import reasons
from bots.wording.table.absences import holiday_of, holidays_at, own_stand_in
from bots.wording.table.data import TableData
from bots.wording.table.lesson import teaching
from bots.wording.table.nudges import others_nudged
from bots.wording.table.watchers import own_place
from bots.wording.text import Line, Span, packed, rows_taken
from engine.cards import card_named
from engine.game import read_move
from engine.table.holders import Source
from engine.table.model import Pace, Phase


def arrangements(data: TableData) -> list[str]:
    return [*filter(None, [*length_and_pace(data), house_rules_line(data)])]


def house_rules_line(data: TableData) -> str:
    return differences(data.tr, data.table.game, data.table.options)


def length_and_pace(data: TableData) -> list[str]:
    table, tr = data.table, data.tr
    pace = tr(f"pace-{table.pace}-about", turn=tr.duration(turn_seconds(data)))
    if table.deal and table.alone and table.pace is Pace.LIVE:
        pace = tr("pace-alone")
    return [*filter(None, [data.story.describe_options(data), pace])]


def turn_seconds(data: TableData) -> float:
    return data.table.turn_seconds or data.reader.timing.turn(data.table.pace)


def invitation(data: TableData) -> str:
    inviter = data.table.lobby.inviter if data.table.lobby else None
    if inviter is None:
        return data.tr("invitation-nameless")
    return data.tr("invitation", name=data.name_of(inviter))


def closing_line(data: TableData) -> Line:
    """Once the table's people have been warned: when it closes, and what would save it."""
    table = data.table
    if table.closes_at is None:
        return ""
    why = "paused" if table.paused else "waiting"
    why = "lobby" if table.lobby else "board" if table.seat is None else why
    when: list[str | Span] = [f"{data.tr('closes')} ", data.reader.time(table.closes_at)]
    return when if table.watching else [*when, f". {data.tr(f'closes-{why}')}"]


def why_away(data: TableData) -> str:
    table = data.table
    if not table.paused:
        if on_holiday := own_stand_in(data):
            return f"{on_holiday} {data.tr('own-holiday-about')}"
        return data.tr("away-about", timed_out=table.timed_out)
    is_timed = table.closes_at is None and not any(seat.back_on for seat in table.seats)
    return data.tr("away-paused" if is_timed else "paused")


def time_left(data: TableData, deadline: float | None) -> list[str | Span]:
    if deadline is None:
        return []
    if data.table.pace is Pace.LIVE:
        return [f" · ⏳\u00a0{data.tr.duration(deadline - data.reader.now)}"]
    # Not the time left: this may be read a day from now.
    return [f" · ⏳\u00a0{data.tr('until')} ", data.reader.time(deadline)]


def table_notes(data: TableData) -> list[Line]:
    table, tr = data.table, data.tr
    seats = [(number, seat) for number, seat in enumerate(table.seats) if seat.person is not None]
    notes = {
        "not-in-private": [number for number, seat in seats if seat.person in data.unreached],
        "stepped-away": [n for n, s in seats if s.away and not s.back_on and n != table.seat],
        "want-stand-in": [number for number, seat in seats if seat.wants_stand_in],
        "last-deal" if table.ending else "want-to-end": [n for n, seat in seats if seat.wants_end],
    }
    lines = [_change(data, n) for n, seat in enumerate(table.seats) if seat.just_changed]
    lines += [*_rules_for_a_newcomer(data), *holidays_at(data), *others_nudged(data)]
    lines += [tr(key, names=data.list_of(who)) for key, who in notes.items() if who]
    if table.tea is None:
        return [*lines]
    called = tr("tea-called", name=data.name_of(table.tea.by))
    return [*lines, [f"{called} ", data.reader.time(table.tea.until)]]


def _rules_for_a_newcomer(data: TableData) -> list[str]:
    """A gathering has no lobby, a latecomer saw none, and its last change may have gone unread."""
    table = data.table
    if table.seat is None or table.phase is not Phase.PLAYING:
        return []
    is_new = table.deals == 1 or table.seats[table.seat].just_changed
    has_moved = any(made.source is Source.PRESSED for made in table.own_moves.values())
    if has_moved or not is_new or not (line := house_rules_line(data)):
        return []
    return [data.tr("house-rules-many") if data.tight and rows_taken(line) > 2 else line]


def _change(data: TableData, seat: int) -> str:
    table, tr, former = data.table, data.tr, data.table.seats[seat].former
    if seat == table.seat:
        return data.story.inheritance(data)
    if former is None:
        return tr("came", name=data.names[seat])
    key = "replaced" if table.seats[seat].was_replaced else "left"
    key = "left-forgotten" if data.members[former].is_forgotten else key
    return tr(key, name=data.name_of(former), club=data.names[seat])


def rematch_line(data: TableData) -> str:
    table = data.table
    if table.rematch is None or table.alone:
        return ""
    by = table.rematch_by
    if by is None or by == data.reader.person or data.members[by].is_forgotten:
        return data.tr("rematch-open")
    return data.tr("rematch-offered", name=data.name_of(by))


def company_and_score(data: TableData) -> list[str]:
    """What tells two tables of one name apart."""
    if data.table.lobby:
        return [data.tr("at-the-table", names=data.list_of(range(len(data.table.seats))))]
    if data.table.finished_at is not None:
        return final_score(data)
    return [*data.story.scoreboard(data)]


def final_score(data: TableData) -> list[str]:
    scores = (f"{name}: {figure(total)}" for name, total in data.tally)
    return [*packed(scores, data.tr("losses") if data.table.game.keeps_tally else "")]


def standing(data: TableData) -> Line:
    table, tr = data.table, data.tr
    if table.watching:
        return own_place(data)
    if table.my_turn:
        return [tr("your-turn"), *time_left(data, table.own_deadline)]
    if data.away:
        return own_stand_in(data) or tr("standing-away", timed_out=table.timed_out)
    if table.awaited and all(table.seats[number].back_on for number in table.awaited):
        return " ".join(holiday_of(data, number) for number in table.awaited)
    if table.to_move:
        return tr("waiting-for", names=data.list_of(table.awaited or table.to_move))
    return tr("table-closed" if table.phase is Phase.CLOSED else f"standing-{table.phase}")


def prompt(data: TableData) -> list[str]:
    return [*asked(data), *guidance(data)]


def asked(data: TableData) -> list[str]:
    """What the reader is asked to do, then any warning and hint."""
    table, tr = data.table, data.tr
    if taught := teaching(data):
        return [taught.task, taught.idea]
    notes = data.story.prompt(data)
    if table.turn.lands_at is not None:
        notes.append(tr("about-to-land"))
    if table.turn.hint:
        notes.append(tr("hint-is", move=data.story.tell_move(tr, read_move(table.turn.hint))))
        notes += [reasons.why(tr, data.story, table.turn.hint_reason)] if table.game.review else []
    return notes


def guidance(data: TableData) -> list[str]:
    """A line for a newcomer, if there is room for one."""
    table = data.table
    crowded = table.turn.hint or table.turn.lands_at or (data.tight and table_notes(data))
    tip = None if crowded or table.lesson else tip_due(data.reader.learned, table.game, table.deal)
    return ["💡 " + data.tr(tip)] if tip else []


def habits(data: TableData) -> dict[str, str]:
    """What may be queued other than a card, each with its label."""
    others = (choice for choice in data.offers.queue if card_named(choice) is None)
    return {choice: data.tr(f"{data.table.game.name}-queue") for choice in others}


def queue_note(data: TableData) -> str:
    """What is settled for the reader's next turn, or that a card may be."""
    tr, game, queued = data.tr, data.table.game.name, data.table.turn.queued
    if queued:
        return tr(f"{game}-queued", card=tr.cards(filter(None, [card_named(queued)])))
    return tr(f"{game}-queue") if any(map(card_named, data.offers.queue)) else ""
