"""People and tables as an admin looks them up."""

import re
from contextlib import suppress

from engine.company.directory import PersonEntry, TableEntry
from storage import accounts, bans, people, reports, tables
from storage.file.database import Db

MOST_FOUND = 20


def table(db: Db, table_id: int) -> TableEntry | None:
    for found in tables.readable(db, [table_id]):
        seated = people.get_all(db, found.people).values()
        sitting = [(each.id, each.name) for each in seated if not each.forgotten]
        about = found.game_name, found.name, found.pace, found.phase, found.touched_at
        return TableEntry(found.id, *about, sitting)
    return None


def person(db: Db, person_id: int) -> PersonEntry | None:
    for found in people.get_all(db, [person_id]).values():
        return PersonEntry(
            found.id,
            found.name,
            found.forgotten,
            bans.has(db, found.id),
            [way.provider for way in accounts.of_person(db, found.id)],
            [each.id for each in tables.of_person(db, found.id)],
            reports.count_against(db, found.id),
        )
    return None


def open_tables(db: Db) -> list[int]:
    """Lobbies and games in play, the latest first."""
    return tables.in_play(db)[::-1]


def find(db: Db, query: str, code: str | None) -> tuple[list[int], list[int]]:
    """Tables and people. `code` is the query read as an invite, if it can be."""
    query = query.strip().lstrip("#№").strip()
    return (_find_tables(db, query, code), _find_people(db, query)) if query else ([], [])


def _find_people(db: Db, query: str) -> list[int]:
    """By number, by account, or by a part of the name. The latest first."""
    provider, subject = _read_account(query)
    # SQLite folds the case of Latin letters only.
    rows = db.execute(
        """SELECT id FROM people WHERE instr(name, :typed) OR instr(lower(name), :lower)
               OR instr(name, :capital) OR instr(name, :upper) OR CAST(id AS TEXT) = :typed
           UNION SELECT person_id FROM accounts WHERE :provider IN ('', provider)
               AND subject = :subject
           ORDER BY 1 DESC LIMIT :most""",
        {"typed": query, "lower": query.lower(), "capital": query.title(), "upper": query.upper()}
        | {"provider": provider, "subject": subject, "most": MOST_FOUND},
    )
    return [found for (found,) in rows]


def _read_account(query: str) -> tuple[str, str]:
    """As in `telegram:123`, or a bare id. An address may be as a mail program or a list has it."""
    if found := re.search(r"([^\s<>(),;:\"«]+)@([\w.-]*\w)", query.lower()):
        with suppress(UnicodeError):
            return accounts.EMAIL, f"{found[1]}@{found[2].encode('idna').decode()}"
    provider, _, subject = query.lower().rpartition(":")
    return provider.strip(), subject.strip()


def _find_tables(db: Db, query: str, code: str | None) -> list[int]:
    """By number, or by the invite's code."""
    rows = db.execute("SELECT table_id FROM open_tables WHERE CAST(table_id AS TEXT) = ?", (query,))
    by_code = tables.by_code(db, code) if code else None
    return [found for (found,) in rows] + ([by_code] if by_code else [])
