"""A review that was asked for in a chat waits there, as a held notice, until it is done."""

from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.screens.chat_notices import CODEC, ReviewOf
from bots.wording.notices import Remark, Say
from storage import reviews
from storage.chat import chats, notices
from storage.chat.notices import UNTIL_REVIEWED, NoticeRow
from storage.reviews import Wanted


def promise(outbox: Outbox, wanted: Wanted, row: NoticeRow) -> Remark | None:
    """Returns what to tell them meanwhile."""
    if not reviews.is_awaited(outbox.db, wanted):
        outbox.add(row)
        return None
    outbox.add(row._replace(held_until=UNTIL_REVIEWED))
    return Remark.REVIEW_DELAYED if reviews.is_delayed(outbox.db, wanted) else Remark.REVIEWING


def deliver(outbox: Outbox, wanted: Wanted, was_delayed: bool) -> None:
    """One that comes long after the press is news, and keeps quiet hours."""
    for row in _waiting(outbox, wanted):
        notices.drop(outbox.db, [row])
        replaces = None if was_delayed else row.replaces
        outbox.add(row._replace(held_until=None, unasked=was_delayed, replaces=replaces))


def tell_of_delay(outbox: Outbox, wanted: Wanted) -> None:
    for row in _waiting(outbox, wanted):
        outbox.add(row_for(row.chat_id, Say(Remark.REVIEW_DELAYED), thread=row.thread))


def _waiting(outbox: Outbox, wanted: Wanted) -> list[NoticeRow]:
    return [
        row
        for chat in chats.of_people(outbox.db, [wanted.person])
        for row in notices.awaiting_review(outbox.db, chat.id, wanted.table)
        if CODEC.decode(row.kind, row.details) == ReviewOf(wanted.deal)
    ]
