"""How long a profile and its figures take to open, and what keeping the figures costs.

Run: python -m tests.benchmarks.own_figures
"""

import asyncio
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bots.host import counting
from storage import people, tables
from tests.evening import Evening, web_settings
from tests.many_games import play, repeat, review, with_a_hasty_master
from tests.visitors import Visitor, http_client

PATHS = ("me", "me/figures", "me/history")


async def milliseconds(work):
    began = time.perf_counter()
    await work()
    return (time.perf_counter() - began) * 1000


async def main(folder):
    club = Evening(folder, web=web_settings(requests_per_second=1e6))
    await club.open()
    await with_a_hasty_master(club)
    host, keen = club.club.host, {}
    async with http_client() as http:
        for games in (20, 2000):
            four = [await Visitor.arrive(http, club.url, f"Player {n}") for n in range(4)]
            path, keen[games] = await play(club, four, options={"deals": 10}), four[0]
            await review(club, four[0], path)
            await four[1].post(f"{path}/words", phrase="thanks")
            repeat(club, [club.stored_table().id] * (games - 1))
        club.club.scheduler._jobs.pause()
        for path in PATHS:
            # By turns, so that whatever else the machine does falls on both alike.
            gets = [partial(visitor.get, path) for visitor in keen.values()]
            times = [[await milliseconds(get) for get in gets] for _ in range(201)]
            few, many = map(median, zip(*times, strict=True))
            print(f"GET {path}: {few:.2f} ms with 20 games, {many:.2f} ms with 2,000")

    count = partial(host.run, lambda tx: tables.count_game(tx.db, tx.table(1)))
    took = median([await milliseconds(count) for _ in range(21)])
    print(f"Counting a game of ten deals for four people: {took:.0f} ms")
    club.sql("INSERT INTO uncounted (table_id) SELECT id FROM tables")
    times = [await milliseconds(partial(host.run, counting.catch_up)) for _ in range(50)]
    done = 2020 - club.sql("SELECT count(*) FROM uncounted")[0][0]
    print(f"Catching up: {done / 50:g} such games a sweep, in {median(times):.0f} ms")
    took = await milliseconds(partial(host.run, lambda tx: people.forget(tx.db, 5)))
    print(f"Forgetting someone with 2,000 games: {took:.0f} ms")
    await club.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
