"""Who at a table is on holiday."""

from collections import defaultdict

from bots.wording.dates import day_and_month
from bots.wording.table.data import TableData


def holiday_of(data: TableData, number: int) -> str:
    """Empty for someone who is on none."""
    seat, key = data.table.seats[number], "on-holiday"
    if seat.back_on is None:
        return ""
    if number == data.table.seat:
        key = "own-holiday"
    until = day_and_month(data.tr, seat.back_on)
    return data.tr(key, name=data.names[number], date=until, stand_in=seat.away)


def holidays_at(data: TableData) -> list[str]:
    """Others share a line, or three of them would push the cards off a phone."""
    table, tr, alike = data.table, data.tr, defaultdict(list)
    for number, seat in enumerate(table.seats):
        if seat.back_on:
            alike[number != table.seat, seat.away].append((number, day_and_month(tr, seat.back_on)))
    lines = []
    for (_, stand_in), gone in sorted(alike.items()):
        dates = ", ".join(tr("holiday-until", name=data.names[n], date=day) for n, day in gone)
        shared = tr("on-holidays", dates=dates, stand_in=stand_in)
        lines.append(shared if len(gone) > 1 else holiday_of(data, gone[0][0]))
    return lines


def own_stand_in(data: TableData) -> str:
    """Why a club player has the reader's seat, if that is for their holiday."""
    seat = data.table.seat
    return (
        holiday_of(data, seat) if seat is not None and data.table.seats[seat].has_stand_in else ""
    )
