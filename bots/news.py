"""Who is to hear of what happened, and whether it is still so, by chat and by mail."""

from bots.wording import notices as n
from engine.circle.step import Occasion
from engine.table import news
from engine.table.model import Phase, Table
from storage import chronicle, circles, shared_deals, tables, talk
from storage.file.database import Db


def notices_for(item: news.News, table: Table) -> list[tuple[int, n.TableNews]]:
    match item:
        case news.Reminded(person, decision):
            return [(person, n.Reminder(decision))]
        case news.Nudged(person, decision):
            return [(person, n.FriendWaits(decision))]
        case news.TimedOut(person, move, away):
            return [(person, n.MoveMade(move, away))]
        case news.Joined(newcomer) if table.fill_at is None:
            return [(person, n.Newcomer(newcomer)) for person in table.people if person != newcomer]
        case news.WentOnHoliday(gone):
            others = [s.person for s in table.seats if s.person and s.present and not s.back_on]
            return [(person, n.OnHoliday(gone)) for person in others]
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


def is_still_true(db: Db, notice: n.TableNews, table: Table, reader: int | None) -> bool:
    """With no reader, for a group."""
    seat, lobby = table.seat_of(reader), table.phase is Phase.LOBBY
    match notice:
        case n.Invitation():
            return lobby and seat is None
        case n.Removed():
            return seat is None
        case _ if reader and seat is None:
            is_for_watchers = isinstance(notice, n.Placed | n.WelcomeBack | n.BoardDue)
            return is_for_watchers and table.watcher(reader) is not None
        case n.YourTurn(decision) | n.Reminder(decision):
            return seat in table.needed and table.seats[seat].turn.number == decision
        case n.FriendWaits(decision):
            return is_still_true(db, n.YourTurn(decision), table, reader) and hears_nudge(
                db, table, reader
            )
        case n.Newcomer(person):
            return lobby and person in table.people
        case n.OnHoliday(person):
            return table.running and any(s.back_on for s in table.seats if s.person == person)
        case n.ClosingSoon():
            return table.closes_at is not None
        case n.Resumed():
            return seat is not None and table.seats[seat].away and table.being_played
    return True


def hears_nudge(db: Db, table: Table, person: int | None) -> bool:
    """A mute is private, so the table shows such a nudge all the same."""
    seat = table.seat_of(person)
    if person is None or seat not in table.nudges:
        return False
    return table.nudges[seat].by not in talk.muted_by(db, person)


def is_circle_news_true(db: Db, notice: n.CircleNews, reader: int | None) -> bool:
    """With no reader, for one of its groups."""
    if (circle := circles.load(db, notice.circle)) is None:
        return False
    member, gathering, about = circle.membership(reader), circle.gathering, notice.about
    if notice.occasion is Occasion.REMOVED:
        return reader in circle.removed
    if reader and (member is None or member.is_muted):
        return False
    evening = circle.evening if circle.evening and int(circle.evening.at) == about else None
    match notice.occasion:
        case Occasion.PLANNED | Occasion.ASKED:
            return bool(evening and not evening.is_resting and reader not in evening.answers)
        case Occasion.REMINDED:
            is_there = gathering is not None and reader in gathering.here
            return bool(evening and reader in evening.may_come and not is_there)
        case Occasion.CANCELLED:
            return evening is None
        case Occasion.RESTING:
            return bool(evening and evening.is_resting)
        case Occasion.GATHERING:
            return bool(
                gathering and int(gathering.began) == about and reader not in gathering.came
            )
        case Occasion.ENDED:
            return chronicle.page_of_gathering(db, about) is not None
        case Occasion.TABLE:
            return any(
                reader not in table.company
                and (table.phase is Phase.LOBBY or table.free_seat is not None)
                for table in tables.readable(db, [about])
            )
        case Occasion.HANDED:
            return not (reader and shared_deals.try_of(db, about, reader))
        case Occasion.STORY:
            return circle.mornings is not None
        case Occasion.NEW_KEEPER:
            return reader == circle.keeper
        case Occasion.PROPOSED:
            return reader == circle.keeper and circle.proposal is not None
    return True
