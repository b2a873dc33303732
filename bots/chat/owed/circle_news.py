"""What the chats are owed for a circle's changes: its screens redrawn, and its news."""

from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.screens.chat_notices import CircleCall
from bots.host import clients as host
from bots.wording.notices import CircleNews
from engine.circle.model import Circle
from engine.circle.step import CircleStep, Occasion, Tidings
from storage import circles
from storage.chat import chats, screens
from storage.chat.screens import Redraw

# Whoever cannot be written to in private is told of these in their group.
_BY_ANY_WAY = (Occasion.REMINDED,)


def hear(outbox: Outbox, event: host.HostEvent) -> None:
    db = outbox.db
    match event:
        case host.CircleChanged(before, step):
            is_great = _outline(before) != _outline(step.circle)
            _redraw(outbox, step.circle.id, Redraw.CHANGED if is_great else Redraw.BACKGROUND)
            for chat in chats.of_people(db, set(before.people) - set(step.circle.people)):
                outbox.owe(screens.mark_circle(db, before.id, Redraw.CHANGED, chat.id))
            for tidings in step.tidings:
                _tell(outbox, step, tidings)
        case host.GatheringTalked(circle, _) if circle.gathering:
            for home in chats.homes(db, circle.gathering.here).values():
                if home.is_open:
                    screens.add_of_circle(db, circle.id, home.id)
            _redraw(outbox, circle.id, Redraw.BACKGROUND)
        case host.CircleAbsorbed(circle, _):
            for row in screens.all_of_circle(db, circle):
                screens.remove(db, row.id)
                if row.message:
                    outbox.retire(row.chat_id, row.message)
        case host.SettingsChanged(person):
            for chat in chats.of_people(db, [person]):
                for circle in circles.of_person(db, person):
                    outbox.owe(screens.mark_circle(db, circle, Redraw.CHANGED, chat.id))
        case host.BanChanged(person, _):  # their talk goes
            for circle in circles.naming(db, person):
                _redraw(outbox, circle, Redraw.CHANGED)


def _redraw(outbox: Outbox, circle: int, reason: Redraw) -> None:
    outbox.owe(screens.mark_circle(outbox.db, circle, reason))


def _outline(circle: Circle) -> object:
    """What decides a screen's buttons."""
    evening = circle.evening
    return evening and (evening.at, evening.is_resting), bool(circle.gathering), circle.code


def _tell(outbox: Outbox, step: CircleStep, tidings: Tidings) -> None:
    db, circle = outbox.db, step.circle.id
    news = CircleNews(circle, tidings.occasion, tidings.about)
    private = chats.of_people(db, tidings.people)
    homes = chats.homes_among(private)
    for home in (home for home in homes.values() if home.is_open):
        _add(outbox, home.id, news)
    for group, messenger in circles.groups(db, circle).items():
        unreached = [
            chat.person
            for chat in private
            if chat.person and chat.messenger == messenger and not homes[chat.person].is_open
        ]
        if unreached and (tidings.to_groups or tidings.occasion in _BY_ANY_WAY):
            _add(outbox, group, CircleCall(circle, news.occasion, news.about, unreached))
        elif tidings.to_groups:
            _add(outbox, group, news)


def _add(outbox: Outbox, chat: int, news: CircleNews) -> None:
    """The chat in which it was brought about is awake."""
    screens.add_of_circle(outbox.db, news.circle, chat)
    row, origin = screens.of_circle(outbox.db, news.circle, chat), outbox.origin
    unasked = not (origin and origin.chat == chat)
    outbox.add(row_for(chat, news, thread=row.thread if row else None, unasked=unasked))
