"""What the club stops keeping, and when."""

from engine.company.words import GUEST_MEMORY, OFFER_AHEAD
from engine.times import DAY
from storage import sent_screens
from storage.database import Db

# Telegram keeps an update for a day, and may reuse its id after a week.
UPDATE_MEMORY = 3 * DAY
# Longer than any turn lasts.
OUTAGE_MEMORY = 90 * DAY
# A bound on one transaction; the rest waits for the next round.
TABLES_AT_ONCE = 2000
OFFERS_AT_ONCE = 500
DRAFT_MEMORY = DAY

_WARNED_GUESTS = "(SELECT id FROM people WHERE NOT has_profile AND profile_offered_at <= :offered)"
_CLOSED = "NOT IN (SELECT table_id FROM open_tables)"


def offer_profiles(db: Db, now: float) -> list[int]:
    """The guests whose first game is about to be forgotten. Each is returned once in their life."""
    rows = db.execute(
        """UPDATE people SET profile_offered_at = ? WHERE id IN (
               SELECT DISTINCT id FROM finishers JOIN people ON id = person_id
               WHERE remembered AND at < ? AND NOT has_profile AND profile_offered_at IS NULL
               LIMIT ?) RETURNING id""",
        (now, now - GUEST_MEMORY + OFFER_AHEAD, OFFERS_AT_ONCE),
    )
    return [person for (person,) in rows.fetchall()]


def sweep_up(db: Db, now: float) -> None:
    times = {"long_ago": now - GUEST_MEMORY, "offered": now - OFFER_AHEAD}
    db.execute("DELETE FROM updates WHERE at < ?", (now - UPDATE_MEMORY,))
    db.execute("DELETE FROM outages WHERE ended < ?", (now - OUTAGE_MEMORY,))
    db.execute("DELETE FROM sessions WHERE expires < ?", (now,))
    db.execute("DELETE FROM drafts WHERE at < ?", (now - DRAFT_MEMORY,))
    db.execute(
        "UPDATE finishers SET remembered = 0 "
        f"WHERE remembered AND at < :long_ago AND person_id IN {_WARNED_GUESTS}",
        times,
    )
    db.execute(f"DELETE FROM thanks WHERE at < :long_ago AND receiver IN {_WARNED_GUESTS}", times)
    db.execute(f"DELETE FROM screens WHERE wanted = shown AND table_id {_CLOSED}")
    for said in ("words", "talk"):
        db.execute(f"DELETE FROM {said} WHERE table_id {_CLOSED}")
    db.execute(
        f"""DELETE FROM tables WHERE id IN (
                SELECT id FROM tables WHERE id {_CLOSED}
                AND NOT EXISTS (SELECT 1 FROM finishers WHERE table_id = tables.id AND remembered)
                AND NOT EXISTS (SELECT 1 FROM screens WHERE table_id = tables.id)
                LIMIT ?)""",
        (TABLES_AT_ONCE,),
    )
    db.execute(
        "DELETE FROM chronicle WHERE table_id NOT IN (SELECT id FROM tables) "
        "AND NOT EXISTS (SELECT 1 FROM chats WHERE id = group_id)"
    )
    sent_screens.sweep_up(db)
