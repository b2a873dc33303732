"""How long `GET tables` takes for someone with many games in their afterword.

Run: python -m tests.benchmarks.home_list
"""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bots.host import handlers
from bots.host import requests as r
from engine.game import Level
from storage import tables
from tests.evening import Evening, web_settings
from tests.visitors import Visitor, http_client


def play_a_deal(tx):
    def ask(person, request):
        return handlers.handle(tx, r.Caller(person), request).table

    table = ask(1, r.OpenTable("hearts", None, True))
    ask(1, r.SetOptions(table.id, {"deals": 1}))
    ask(2, r.JoinByCode(table.code))
    table = ask(1, r.Start(table.id))
    while table.running:
        seat = table.seats[number := table.awaited[0]]
        move = table.game.suggest(table.view(number), Level.NOVICE, 0)
        table = ask(seat.person, r.Play(table.id, seat.turn.number, move))


async def milliseconds(visitor, is_cold):
    times = []
    for _ in range(51):
        if is_cold:
            tables._recent.clear()
        began = time.perf_counter()
        await visitor.get("tables")
        times.append(time.perf_counter() - began)
    return median(times) * 1000


async def main(folder):
    evening = Evening(folder, web=web_settings(requests_per_second=1e6))
    await evening.open()
    async with http_client() as http:
        anna, _ = [await Visitor.arrive(http, evening.url, name) for name in ("Anna", "Boris")]
        for played, games in ((0, 100), (100, 1000)):
            for _ in range(games - played):
                await evening.club.host.run(play_a_deal)
            warm, cold = [await milliseconds(anna, is_cold) for is_cold in (False, True)]
            print(f"{games} games: {warm:.1f} ms, and {cold:.1f} ms with no table in memory")
    await evening.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
