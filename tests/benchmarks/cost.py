"""What a small server must bear: memory, moves held up by chores, and VK's allowance.

Run: python -m tests.benchmarks.cost [memory] [chores] [calls]. Linux only, on an idle machine.
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from storage.file import erasure
from tests.benchmarks import crowd
from tests.benchmarks.speed import running, seated
from tests.evening import Evening, free_port, web_settings
from tests.visitors import Visitor, http_client

PLAYING_SECONDS = 30
TABLES = 100_000


def family(pid):
    children = (Path(task, "children") for task in Path(f"/proc/{pid}/task").iterdir())
    return [pid, *(kin for file in children for n in file.read_text().split() for kin in family(n))]


def megabytes(pid):
    """PSS, which counts a page that several processes share only once among them."""
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1000


async def memory():
    """Both messengers, the page, push and pictures, with masters at 30 tables from the start."""
    web, peaks = web_settings(), {}
    with tempfile.TemporaryDirectory() as folder:
        club = {"pictures": True, "level": "master"}
        push = {"stand_in": f"http://127.0.0.1:{free_port()}"}  # nobody subscribes
        starting = running(Path(folder), cache=Path(folder, "cache"), club=club, web=web, push=push)
        async with starting as (telegram, vk, process, _), http_client() as http:

            async def measure():
                while True:
                    stage = "playing" if "full strength" in process.log else "compiling"
                    with suppress(OSError, IndexError):  # one has just ended
                        each = [megabytes(pid) for pid in family(process.pid)]
                        peaks[stage] = max(peaks.get(stage, []), each, key=sum)
                    await asyncio.sleep(0.05)

            async def in_a_chat(player):
                while True:
                    await player.press()
                    await asyncio.sleep(2)

            async def on_the_page(number):
                guest = await Visitor.arrive(http, web["public_url"], f"Guest {number}")
                code = await guest.open(("hearts", "vandtia")[number % 2], start=True)
                async for _ in await guest.watch(code):
                    await asyncio.sleep(2)
                    await guest.move(code, Random(number))

            began = time.perf_counter()
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(measure())]
                players = await seated(telegram, 10) + await seated(vk, 10)
                jobs = (*map(in_a_chat, players), *map(on_the_page, range(10)))
                tasks += map(group.create_task, jobs)
                while "full strength" not in process.log:
                    await asyncio.sleep(0.1)
                print(f"compiled in {time.perf_counter() - began:.0f} s")
                await asyncio.sleep(PLAYING_SECONDS)
                for task in tasks:
                    task.cancel()
    for stage, each in peaks.items():
        print(f"{stage}: {sum(each):.0f} MB at most ({' + '.join(f'{mb:.0f}' for mb in each)})")


async def chores():
    """One person keeps playing, in a club of 400,000, while each chore is done."""
    with tempfile.TemporaryDirectory() as name:
        await crowd.fill(folder := Path(name), TABLES)
        crowd.forget_visitors(folder, TABLES)
        evening = Evening(folder, backup={"keep": 1, "every_hours": 1e-4})
        evening.clock.skip(time.time() - evening.clock.now())
        await evening.open()
        await evening.club.watchdog.tasks.stop()  # so that the backup comes only when asked
        (player,), leaver = await seated(evening.telegram, 1), evening.guest("Leaver", "vk")
        await leaver.say("/start")
        await leaver.say("/forget")

        async def forget():
            evening.vk.press(leaver.account, leaver.screen, leaver.screen.buttons[0][0])
            while not evening.sql("SELECT 1 FROM erasures"):
                await asyncio.sleep(0.01)
            with closing(sqlite3.connect(evening.path)) as db:
                while erasure.is_due(db) or evening.club.host._is_scrubbing:
                    await asyncio.sleep(0.1)

        for title, chore in {
            "no chore": lambda: asyncio.sleep(10),
            "housekeeping": evening.club.scheduler.keep_house,
            "backup": evening.club.watchdog.backups.make_if_due,
            "/forget": forget,
        }.items():
            began, doing, waits = time.perf_counter(), asyncio.create_task(chore()), []
            while not doing.done():
                waits.append(await player.press())
                await asyncio.sleep(0.02)
            await doing
            took = time.perf_counter() - began
            print(f"{title}: {took:.1f} s; slowest of {len(waits)} presses {max(waits):.2f} s")
        await evening.close()
        print(
            "the name is in the files:",
            any(b"Leaver" in f.read_bytes() for f in folder.glob("club.*")),
        )


async def calls():
    """Of VK's API, for four deals of Hearts by buttons. Nobody queues a card or needs reminding."""
    for people, pace in ((4, "live"), (4, "days"), (1, "live")):
        with tempfile.TemporaryDirectory() as folder:
            await (evening := Evening(Path(folder))).open()
            guests = evening.guests(*["vk"] * people)
            seat = evening.seat_in_group if people > 1 else evening.seat_by_code
            await seat(guests, f"/hearts {pace}", "Four deals")
            await evening.play(guests)
            made = sum(call.method != "poll" for call in evening.vk.calls)
            print(f"{people} playing {pace}: {made} calls for {evening.stored_table().deals} deals")
            await evening.close()


if __name__ == "__main__":
    parts = {part.__name__: part for part in (memory, chores, calls)}
    for name in sys.argv[1:] or parts:
        asyncio.run(parts[name]())
