"""What the club stops keeping, and when."""

from engine.company.words import GUEST_MEMORY
from engine.times import DAY
from storage import sent_screens
from storage.database import Db

# Telegram keeps an update for a day, and may reuse its id after a week.
UPDATE_MEMORY = 3 * DAY
# Longer than any turn lasts.
OUTAGE_MEMORY = 90 * DAY
# A bound on one transaction; the rest waits for the next round.
TABLES_AT_ONCE = 2000

_GUESTS = "(SELECT id FROM people WHERE NOT has_profile)"
_CLOSED = "NOT IN (SELECT table_id FROM open_tables)"


def sweep_up(db: Db, now: float) -> None:
    long_ago = now - GUEST_MEMORY
    db.execute("DELETE FROM updates WHERE at < ?", (now - UPDATE_MEMORY,))
    db.execute("DELETE FROM outages WHERE ended < ?", (now - OUTAGE_MEMORY,))
    db.execute(
        "UPDATE finishers SET remembered = 0 "
        f"WHERE remembered AND at < ? AND person_id IN {_GUESTS}",
        (long_ago,),
    )
    db.execute(f"DELETE FROM thanks WHERE at < ? AND receiver IN {_GUESTS}", (long_ago,))
    db.execute(f"DELETE FROM screens WHERE wanted = shown AND table_id {_CLOSED}")
    db.execute(f"DELETE FROM words WHERE table_id {_CLOSED}")
    db.execute(
        f"""DELETE FROM tables WHERE id IN (
                SELECT id FROM tables WHERE id {_CLOSED}
                AND NOT EXISTS (SELECT 1 FROM finishers WHERE table_id = tables.id AND remembered)
                AND NOT EXISTS (SELECT 1 FROM screens WHERE table_id = tables.id)
                LIMIT ?)""",
        (TABLES_AT_ONCE,),
    )
    sent_screens.sweep_up(db)
