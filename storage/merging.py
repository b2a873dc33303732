"""Two people who have turned out to be one. Tables and circles are changed by their own steps."""

from storage import figures
from storage.file import removals
from storage.file.database import Db

# Every column that holds a person's id, but for their contacts, their history, and the totals that
# triggers keep.
_COLUMNS = {
    "seatings": ("person_id",),
    "game_amounts": ("person_id",),
    "deal_scores": ("person_id",),
    "decisions": ("person_id",),
    "tries": ("person_id",),
    "shared_deals": ("giver",),
    "chronicle_players": ("person_id",),
    "named_at": ("person_id",),
    "sent_names": ("person_id",),
    "words": ("sender", "recipient"),
    "talk": ("sender",),
    "gathering_talk": ("sender",),
    "gathering_people": ("person_id",),
    "circle_people": ("person_id",),
    "thanks": ("giver", "receiver"),
    "mutes": ("person_id", "muted"),
    "talk_mutes": ("person_id", "muted"),
    "whereabouts": ("person_id",),
    "held_answers": ("person_id",),
    "review_requests": ("person_id",),
    "bans": ("person_id",),
    "marked_accounts": ("person_id",),
    "reports": ("sender", "accused"),
    "erasures": ("person_id",),
}
_BETWEEN_TWO = ("words", "thanks", "mutes", "talk_mutes")


def tables_of(db: Db, person: int) -> list[int]:
    """All whose state may mention them, closed ones too."""
    sql = "SELECT table_id FROM named_at WHERE person_id = ?"
    return [table for (table,) in db.execute(sql, (person,))]


def hand_over_contacts(db: Db, dropped: int, kept: int) -> None:
    ids = {"dropped": dropped, "kept": kept}
    db.execute(
        "UPDATE chats SET is_home = 0 WHERE person_id = :dropped "
        "AND EXISTS (SELECT 1 FROM chats WHERE person_id = :kept)",
        ids,
    )
    for table in ("accounts", "sessions", "chats", "in_sight"):
        db.execute(
            f"UPDATE OR REPLACE {table} SET person_id = :kept WHERE person_id = :dropped", ids
        )


def hand_over_the_rest(db: Db, dropped: int, kept: int) -> None:
    """Less what they gave each other."""
    ids = {"dropped": dropped, "kept": kept}
    figures.count_shared_afresh(db, dropped, kept)
    _hand_over_history(db, ids)
    for table in _BETWEEN_TWO:
        both = " AND ".join(f"{column} IN (:dropped, :kept)" for column in _COLUMNS[table])
        db.execute(f"DELETE FROM {table} WHERE {both}", ids)
    for table, columns in _COLUMNS.items():
        for column in columns:
            sql = f"UPDATE OR REPLACE {table} SET {column} = :kept WHERE {column} = :dropped"
            db.execute(sql, ids)
    theirs = "IN (SELECT table_id FROM named_at WHERE person_id = :kept)"
    for change in (
        "chats SET writing_to = :kept WHERE writing_to = :dropped",
        f"screens SET menu_about = :kept WHERE table_id {theirs} AND menu_about = :dropped "
        "AND menu != 'counts'",
        f"notices SET details = json_set(details, '$.person', :kept) WHERE table_id {theirs} "
        "AND json_extract(details, '$.person') = :dropped",
    ):
        db.execute(f"UPDATE {change}", ids)
    db.execute(
        "UPDATE people SET is_outsider = 0 WHERE id = :kept "
        "AND NOT (SELECT is_outsider FROM people WHERE id = :dropped)",
        ids,
    )
    db.execute(
        "UPDATE people SET push_lapsed = 1 WHERE id = :kept "
        "AND (SELECT push_lapsed FROM people WHERE id = :dropped)",
        ids,
    )
    db.execute("DELETE FROM people WHERE id = :dropped", ids)
    removals.note_joining(db, dropped, kept)


def _hand_over_history(db: Db, ids: dict[str, int]) -> None:
    """A game is remembered if either did. Rows are added and deleted, for the triggers to see."""
    for change in (
        """DELETE FROM finishers WHERE person_id = :kept AND NOT remembered
           AND table_id IN (SELECT table_id FROM finishers WHERE person_id = :dropped)""",
        """INSERT INTO finishers SELECT table_id, :kept, at, remembered FROM finishers
           WHERE person_id = :dropped ON CONFLICT DO NOTHING""",
        "DELETE FROM finishers WHERE person_id = :dropped",
        # The triggers have counted games with people who are forgotten, too.
        """DELETE FROM shared_games WHERE person_id = :kept
           AND (SELECT forgotten FROM people WHERE id = other)""",
    ):
        db.execute(change, ids)
