"""A database with any number of open tables: one real table by days, copied in SQL."""

import sqlite3
import time
from contextlib import closing

from tests.evening import Evening

# Each copy n has table id n and people, chats and screens 4n - 3 to 4n.
SHIFT = "4 * (n - 1)"
SEATS = ", ".join(
    f"'$.seats[{i}].person', {SHIFT} + {i + 1}, '$.have_sat[{i}]', {SHIFT} + {i + 1}"
    for i in range(4)
)
COPIES = {
    "people": {"id": f"id + {SHIFT}"},
    "accounts": {
        "id": f"id + {SHIFT}",
        "subject": "'9' || subject || n",
        "person_id": f"person_id + {SHIFT}",
    },
    "chats": {
        "id": f"id + {SHIFT}",
        "address": "'9' || address || n",
        "person_id": f"person_id + {SHIFT}",
    },
    "tables": {
        "id": "n",
        "code": "code || n",
        "state": f"json_set(state, '$.id', n, '$.author', {SHIFT} + 1, {SEATS})",
    },
    "open_tables": {"table_id": "n", "wake_at": "wake_at + n % 3600"},
    "seatings": {"table_id": "n", "person_id": f"person_id + {SHIFT}"},
    "deals": {"table_id": "n"},
    "moves": {"table_id": "n"},
    "screens": {"id": f"id + {SHIFT}", "table_id": "n", "chat_id": f"chat_id + {SHIFT}"},
}


async def fill(folder, tables):
    """Leaves `folder/club.db` with so many tables of four people, each halfway through a deal."""
    evening = Evening(folder, pace={"quiet_hours": []})
    evening.clock.skip(time.time() - evening.clock.now())
    await evening.open()
    guests = evening.guests("telegram", "vk", "telegram", "vk")
    await evening.seat_by_code(guests, "/hearts days")
    await evening.play(guests, until=lambda: evening.moves_made() >= 30)
    await evening.close()
    with closing(sqlite3.connect(evening.path)) as db, db:
        db.execute("CREATE TEMP TABLE numbers (n)")
        db.executemany("INSERT INTO numbers VALUES (?)", ((n,) for n in range(2, tables + 1)))
        for table, changes in COPIES.items():
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changes.get(column, column) for column in columns)
            db.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
            db.execute(f"INSERT INTO {table} SELECT {values} FROM numbers CROSS JOIN first_{table}")


def forget_visitors(folder, tables):
    """New stand-ins number their accounts and updates from the start, so clear the way."""
    with closing(sqlite3.connect(folder / "club.db")) as db, db:
        used = f"person_id <= 4 OR person_id > {4 * tables}"
        db.execute(f"UPDATE accounts SET subject = 'old' || person_id WHERE {used}")
        db.execute(f"UPDATE chats SET address = 'old' || id WHERE {used}")
        db.execute("DELETE FROM updates")
        db.execute("UPDATE messengers SET cursor = NULL")
