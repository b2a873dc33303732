"""Who at a table is on holiday."""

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
    return [*filter(None, (holiday_of(data, number) for number in range(len(data.table.seats))))]


def own_stand_in(data: TableData) -> str:
    """Why a club player has the reader's seat, if that is for their holiday."""
    seat = data.table.seat
    return (
        holiday_of(data, seat) if seat is not None and data.table.seats[seat].has_stand_in else ""
    )
