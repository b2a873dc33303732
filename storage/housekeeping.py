"""What the club stops keeping, and when."""

from engine.company.words import GUEST_MEMORY
from engine.times import DAY
from storage.file import sent_screens
from storage.file.database import Db

# A bound on one transaction; the rest waits for the next round.
TABLES_AT_ONCE = 500

_CLOSED = "NOT IN (SELECT table_id FROM open_tables)"
_GUEST = "EXISTS (SELECT 1 FROM people WHERE people.id = {} AND NOT has_profile)"
_OLD_REPORTS = "FROM reports WHERE at < :ago_30"

JOBS = (
    # Telegram keeps an update for a day, and may reuse its id after a week.
    "DELETE FROM updates WHERE at < :ago_3",
    "DELETE FROM outages WHERE ended < :ago_90",  # longer than any turn lasts
    "DELETE FROM sessions WHERE expires < :now",
    "DELETE FROM club_invites WHERE expires < :now",
    "DELETE FROM drafts WHERE at < :ago_1",
    "DELETE FROM sent_messages WHERE editable_until < :now",
    "DELETE FROM orders WHERE outcome NOT NULL",
    "DELETE FROM announcements WHERE at < :ago_30",
    "DELETE FROM shared_deals WHERE at < :ago_30 AND coalesce(day, circle_id) NOT NULL",
    # The last that is kept of someone who was forgotten while they stood accused.
    f"""INSERT OR IGNORE INTO erasures SELECT accused {_OLD_REPORTS}
        AND (SELECT forgotten FROM people WHERE people.id = accused)""",
    f"DELETE {_OLD_REPORTS}",
    """DELETE FROM marked_accounts WHERE person_id NOT IN (SELECT person_id FROM bans)
        AND NOT EXISTS (SELECT 1 FROM reports WHERE accused = person_id)""",
    f"""UPDATE finishers SET remembered = 0
        WHERE remembered AND at < :long_ago AND {_GUEST.format("person_id")}""",
    f"DELETE FROM thanks WHERE at < :long_ago AND {_GUEST.format('receiver')}",
    # A result in a chat that has blocked the bot is still to be redrawn when its reader returns.
    f"""DELETE FROM screens WHERE wanted = shown AND circle_id IS NULL AND table_id {_CLOSED}
        AND NOT (stopped AND EXISTS (
            SELECT 1 FROM finishers JOIN chats USING (person_id)
            WHERE finishers.table_id = screens.table_id AND chats.id = chat_id AND remembered))""",
    f"DELETE FROM words WHERE table_id {_CLOSED}",
    f"DELETE FROM talk WHERE table_id {_CLOSED}",
    f"""DELETE FROM tables WHERE id IN (
            SELECT id FROM tables WHERE id {_CLOSED}
            AND NOT EXISTS (SELECT 1 FROM finishers WHERE table_id = tables.id AND remembered)
            AND NOT EXISTS (SELECT 1 FROM screens WHERE table_id = tables.id)
            AND NOT EXISTS (SELECT 1 FROM notices WHERE table_id = tables.id
                AND (kind = 'stopped' OR lasting AND coalesce(held_until, 0) < :now + {DAY}))
            LIMIT {TABLES_AT_ONCE})""",
    """DELETE FROM circles WHERE id NOT IN (SELECT circle_id FROM circle_groups)
        AND NOT EXISTS (SELECT 1 FROM circle_people WHERE circle_id = circles.id AND is_member)
        AND NOT EXISTS (SELECT 1 FROM open_tables WHERE circle_id = circles.id)""",
    """DELETE FROM screens WHERE circle_id IS NOT NULL AND wanted = shown AND message IS NULL
        AND NOT EXISTS (
            SELECT 1 FROM circle_groups WHERE group_id = chat_id AND circle_id = screens.circle_id)
        AND NOT EXISTS (SELECT 1 FROM chats JOIN circle_people USING (person_id)
            WHERE chats.id = chat_id AND circle_id = screens.circle_id AND is_member)""",
    """DELETE FROM chronicle WHERE table_id NOT IN (SELECT id FROM tables)
        AND NOT EXISTS (SELECT 1 FROM circles WHERE id = circle_id)""",
    sent_screens.FORGET_THE_GONE,
)


def sweep_up(db: Db, now: float, job: str) -> None:
    """One of `JOBS`. Each is a transaction of its own, so that moves come in between."""
    times = {f"ago_{days}": now - days * DAY for days in (1, 3, 30, 90)}
    db.execute(job, times | {"now": now, "long_ago": now - GUEST_MEMORY})
