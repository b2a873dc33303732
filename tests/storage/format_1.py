"""Writes `format_1.sql`, by playing: `python -m tests.storage.format_1`.

That file stands for the databases that operators already have. It is never written again once a
later format exists: the test must pass on it as it is.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.evening import Evening, labels

DUMP = Path(__file__).with_suffix(".sql")
# Each game is left when this holds. "over" is then left to close.
MOMENTS = {
    "over": lambda table: table.phase == "afterword",
    "afterword": lambda table: table.phase == "afterword",
    "interval": lambda table: table.phase == "interval",
    "playing": lambda table: table.moves > 12,
    "choosing": lambda table: table.seats[0].turn.chosen,
}


async def play_until(evening, game, moment, pace):
    in_group = moment == "choosing"
    guests = evening.guests("vk" if in_group else "telegram", "vk")
    length = "Four deals" if moment == "interval" else "One deal"
    seat = evening.seat_in_group if in_group else evening.seat_by_code
    await seat(guests, f"/{game} {pace}", length if game == "hearts" else None)
    await evening.play(guests, until=lambda: MOMENTS[moment](evening.stored_table()))
    return guests


async def fill(evening):
    for game in ("hearts", "vandtia"):
        await play_until(evening, game, "over", "live")
    await evening.skip(3 * 86400)
    await play_until(evening, "hearts", "interval", "live")
    for game in ("hearts", "vandtia"):
        anna, _ = await play_until(evening, game, "afterword", "live")
        await anna.press(next(label for label in labels(anna.screen) if "Thank" in label))
        await play_until(evening, game, "playing", "days")
        await play_until(evening, game, "choosing", "live")
        clara = evening.guest("Clara")
        await clara.say(f"/{game}")
        for label in ("Options", "One deal", "Back") if game == "hearts" else ():
            await clara.press(label)


async def main():
    with TemporaryDirectory() as folder:
        evening = Evening(Path(folder))
        await evening.open()
        await fill(evening)
        await evening.close()
        with closing(sqlite3.connect(evening.path)) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (1,)
            db.execute("DELETE FROM updates")
            lines = [*db.iterdump(), "PRAGMA user_version = 1;", "PRAGMA journal_mode = WAL;"]
    DUMP.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
