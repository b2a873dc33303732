"""Who is to hear of what happened at a table, and whether it is still so, by chat and by mail."""

from bots.wording import notices as n
from engine.table import news
from engine.table.model import Phase, Table


def notices_for(item: news.News, table: Table) -> list[tuple[int, n.TableNews]]:
    match item:
        case news.Reminded(person, decision):
            return [(person, n.Reminder(decision))]
        case news.TimedOut(person, move, away):
            return [(person, n.MoveMade(move, away))]
        case news.Joined(newcomer) if table.fill_at is None:
            return [(person, n.Newcomer(newcomer)) for person in table.people if person != newcomer]
        case news.Removed(person):
            return [(person, n.Removed())]
        case news.Warned():
            return [(person, n.ClosingSoon()) for person in table.people]
        case news.Resumed():
            return [(seat.person, n.Resumed()) for seat in table.seats if seat.person and seat.away]
        case news.Stopped():
            return [(person, n.Stopped()) for person in table.people]
        case news.Restored():
            return [(person, n.Restored()) for person in table.people]
    return []


def is_still_true(notice: n.TableNews, table: Table, reader: int | None) -> bool:
    """With no reader, for a group."""
    seat, lobby = table.seat_of(reader), table.phase is Phase.LOBBY
    match notice:
        case n.Invitation():
            return lobby and seat is None
        case n.Removed():
            return seat is None
        case _ if reader and seat is None:
            return False
        case n.YourTurn(decision) | n.Reminder(decision):
            return seat in table.needed and table.seats[seat].turn.number == decision
        case n.Newcomer(person):
            return lobby and person in table.people
        case n.ClosingSoon():
            return table.closes_at is not None
        case n.Resumed():
            return (
                seat is not None and table.seats[seat].away and table.running and not table.paused
            )
    return True
