"""What is worth telling, and what is worth a sound: one decision, for the chats, push and mail."""

from collections.abc import Iterator

from bots.news import notices_for
from bots.wording import notices as n
from engine.circle.step import CircleStep, Occasion
from engine.table import news
from engine.table.model import Pace, Table
from engine.table.step import Step

# A circle's news that needs its reader. Of several, the first gives the headline.
CALLS = (
    *(Occasion.GATHERING, Occasion.REMINDED, Occasion.TABLE, Occasion.PLANNED, Occasion.ASKED),
    *(Occasion.CANCELLED, Occasion.PROPOSED, Occasion.FOUNDED),
)
# Only for a chat, where it lies unnoticed among the circle's other messages.
_ASIDES = (Occasion.ENDED, Occasion.JOINED, Occasion.HANDED)


def of_table(step: Step) -> Iterator[tuple[int, n.TableNews]]:
    """For someone who has no screen of it that is kept up to date."""
    table = step.table
    for item in step.news:
        match item:
            case news.Asked(person, decision) if table.pace is Pace.DAYS:
                yield person, n.YourTurn(decision)
            case news.Called(person, decision):
                yield person, n.YourTurn(decision)
            case news.Finished():
                yield from ((person, n.GameOver()) for person in table.people)
        yield from notices_for(item, table)


def of_circle(step: CircleStep) -> Iterator[tuple[int, n.CircleNews]]:
    """For someone who has no screen of it that is kept up to date."""
    for occasion, about, people, _ in step.tidings:
        for person in () if occasion in _ASIDES else people:
            yield person, n.CircleNews(step.circle.id, occasion, about)


def is_needed(notice: n.TableNews, table: Table, reader: int | None) -> bool:
    """Whether its reader is, and so whether it makes a sound."""
    match notice:
        case _ if table.watcher(reader):
            return False
        case n.Newcomer():
            return reader == table.author
        case n.Restored() | n.WelcomeBack():
            is_to_move = table.timed and table.seat_of(reader) in table.needed
            return is_to_move or table.closes_at is not None
        case n.MoveMade(_, away):
            return away
    return isinstance(
        notice,
        n.YourTurn
        | n.Reminder
        | n.FriendWaits
        | n.ClosingSoon
        | n.Resumed
        | n.WarmWord
        | n.TalkBegun
        | n.Invitation,
    )


def is_brief(notice: n.TableNews | n.CircleNews | n.Say, table: Table | None) -> bool:
    """People are waiting for the reader now, so it is not held back to go with other news."""
    if isinstance(notice, n.CircleNews):
        return notice.occasion in (Occasion.GATHERING, Occasion.TABLE)
    return table is not None and table.pace is Pace.LIVE and not isinstance(notice, n.ClosingSoon)


def is_of_live_play(notice: object, table: Table, is_night: bool) -> bool:
    """No holiday holds it back. Whoever is playing is awake, but a lobby may be left overnight."""
    is_of_a_turn = isinstance(notice, n.YourTurn | n.Reminder | n.MoveMade)
    is_of_a_lobby = isinstance(notice, n.Newcomer) and not is_night
    return table.pace is Pace.LIVE and (is_of_a_turn or is_of_a_lobby)
