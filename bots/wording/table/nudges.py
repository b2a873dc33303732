"""A nudge, as the one nudged, the table and the friends who wait are told of it."""

from collections.abc import Mapping
from itertools import groupby

from bots.wording.notices import key_of
from bots.wording.table.data import TableData
from bots.wording.text import Line, Span
from engine.table.nudges import NudgeRule, Passage


def own_nudge(data: TableData) -> str:
    """For the reader whose turn has been nudged."""
    table = data.table
    nudge = table.turn.nudge if table.my_turn else None
    if nudge is None or nudge.by in data.muted:
        return ""
    name = nudger(data, nudge.by)
    return data.tr("nudge-for-you", name=name) if name else data.tr("nudge-for-you-nameless")


def others_nudged(data: TableData) -> list[str]:
    table, lines = data.table, []
    made = [(nudge.by, seat) for seat, nudge in table.nudges.items() if seat != table.seat]
    for by, alike in groupby(sorted(made), lambda pair: pair[0]):
        name = nudger(data, by)
        key = "-own" if by == data.reader.person else "" if name else "-nameless"
        names = data.list_of([seat for _, seat in alike])
        lines.append(data.tr(f"nudge-note{key}", name=name, names=names))
    return lines


def nudger(data: TableData, person: int) -> str:
    """Empty once they have left, and for a reader who has muted them."""
    is_named = person in data.table.people and person not in data.muted
    return data.name_of(person) if is_named and not data.members[person].is_forgotten else ""


def nudge_label(data: TableData) -> str:
    return data.tr("nudge-whom", names=data.list_of(data.table.to_nudge))


def about_nudging(data: TableData) -> list[str]:
    """For someone who waits: what has become of a nudge, and what another would do."""
    table, tr = data.table, data.tr
    keys = {
        Passage.SENT: "nudge-sent-to",
        Passage.HELD: "nudge-held-for",
        Passage.BY_HAND: "nudge-cannot-call",
    }
    passages = table.passages(data.reader.now)
    lines = [tr(keys[how], names=data.list_of(seats)) for how, seats in passages.items()]
    if table.why_no_nudge is None:
        uncalled = [seat for seat in table.to_nudge if not table.seats[seat].can_be_called]
        lines += [tr("nudge-about")] if len(uncalled) < len(table.to_nudge) else []
        lines += [tr("nudge-about-by-hand", names=data.list_of(uncalled))] if uncalled else []
        return [*lines, tr("nudge-once")]
    return lines if table.why_no_nudge is NudgeRule.ALREADY else [tr(key_of(table.why_no_nudge))]


def to_pass_on(data: TableData, ways: Mapping[str, str]) -> list[Line]:
    """For those whom the club cannot call. It reads the same whoever sends it, and whenever."""
    table, tr = data.table, data.tr
    seats = table.passages(data.reader.now).get(Passage.BY_HAND)
    if not (seats and ways and table.is_waiting):
        return []
    links: list[Line] = [[lead, Span(url, "link", url)] for lead, url in ways.items()]
    has_guests = any(table.seats[seat].person not in data.with_messengers for seat in seats)
    advice = [tr("nudge-same-browser")] if has_guests and data.reader.page else []
    return [tr("nudge-message", names=data.list_of(seats)), data.title, *links, *advice]
