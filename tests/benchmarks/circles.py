"""What a press, the alarm sweep and the chores cost with 100 circles and with 10,000.

Run: python -m tests.benchmarks.circles
"""

import asyncio
import json
import logging
import sqlite3
import time
from collections import defaultdict
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bots.host import circle_requests as cr
from bots.host import handlers
from bots.host import requests as r
from engine.game import Level
from engine.table.model import Pace
from storage import tables
from storage.file import database
from tests.evening import DAY, HOUR, Evening, Since

SIZES = (100, 10_000)
ROUNDS, DUE_TOGETHER, PAST_EVENINGS = 5, 20, 4
ASKED_IN = 13 * HOUR  # before the game by days reminds anyone
APART = 600  # seconds, between the circles that are due together and the next
# Every id of copy n is the first circle's, plus n times this.
STRIDE = 1000
NOT_COPIED = {"updates", "messengers", "outages"}
NOT_COPIED |= {"totals", "adding", "shared_games", "sharing"}  # the triggers fill these


async def first_circle(evening, past_evenings):
    """Four in a Telegram group and four on VK, with a weekly evening and a game by days."""
    guests = [evening.guest(f"Player{n}", ("telegram", "vk")[n // 4]) for n in range(8)]
    await evening.group(guests[:4])
    for guest in guests:
        await guest.say("/start")
    ((group,),) = evening.sql("SELECT id FROM chats WHERE person_id IS NULL")

    def live_a_month(tx):
        def ask(person, request, group=None):
            return handlers.handle(tx, r.Caller(person, group), request)

        circle = ask(1, cr.EnterGroupCircle(), r.Group(group, Pace.LIVE)).circle
        for person in range(2, 9):
            ask(person, cr.JoinCircle(tx.circle(circle).code))
        ask(1, cr.SetUsual(circle, "hearts", {"deals": 1}))
        for _ in range(past_evenings):
            ask(1, cr.Gather(circle))
            for person in range(1, 9):
                ask(person, cr.SetHere(circle, True))
            ask(1, cr.DealGathering(circle))
            for table in tables.of_circle(tx.db, circle):
                while table.running:
                    seat = table.seats[number := table.awaited[0]]
                    move = table.game.suggest(table.view(number), Level.NOVICE, 0)
                    table = ask(seat.person, r.Play(table.id, seat.turn.number, move)).table
            ask(1, cr.EndGathering(circle))

    def open_a_slow_game(tx):
        def ask(person, request):
            return handlers.handle(tx, r.Caller(person), request)

        table = ask(1, cr.OpenCircleTable(1, by_days=True)).table
        for person in (2, 5, 6):
            ask(person, r.Join(table.id))

    await evening.club.host.run(live_a_month)
    await evening.settle()
    await evening.skip(8 * DAY)
    plan = cr.PlanEvening(1, evening.clock.now() + ASKED_IN + 2 * DAY, weekly=True)
    await evening.club.host.ask(r.Caller(1), plan)
    await evening.settle()
    await evening.club.host.run(open_a_slow_game)
    await evening.settle()
    await evening.play(guests, until=lambda: evening.stored_table().moves >= 4)
    await evening.club.scheduler.keep_house()
    return guests


def copy_it(path, size, delay):
    """`delay` says how much later each copy's evening is."""

    def circle_state(text, n):
        state = json.loads(text)
        state["id"] += STRIDE * n
        state["code"] += str(n)
        for member in state["members"]:
            member["person"] += STRIDE * n
        plan = state["evening"]
        plan["at"] += delay(n)
        plan["answers"] = {int(person) + STRIDE * n: v for person, v in plan["answers"].items()}
        return json.dumps(state)

    moved = ["id", "author", "circle"]
    moved += [each for n in range(4) for each in (f"seats[{n}].person", f"have_sat[{n}]")]
    ids = ", ".join(f"'$.{key}', json_extract(state, '$.{key}') + {STRIDE} * n" for key in moved)
    changes = {
        "circles.state": "circle_state(state, n)",
        "circles.wake_at": "wake_at + delay(n)",
        "circle_codes.code": "code || n",
        "tables.code": "code || n",
        "tables.state": f"json_set(state, {ids})",
        "open_tables.wake_at": f"wake_at + {DAY}",
        # As the stand-ins number their accounts and groups.
        "accounts.subject": "subject + 4 * n",
        "chats.address": "iif(person_id, address + 4 * n, address - n)",
    }
    with closing(sqlite3.connect(path)) as db, db:
        db.create_function("circle_state", 2, circle_state)
        db.create_function("delay", 1, delay)
        db.execute("DELETE FROM moves WHERE table_id NOT IN (SELECT table_id FROM open_tables)")
        db.execute("CREATE TEMP TABLE numbers (n)")
        db.executemany("INSERT INTO numbers VALUES (?)", ((n,) for n in range(1, size)))
        every = {name for (name,) in db.execute("SELECT tbl_name FROM sqlite_schema")}
        for table in every - NOT_COPIED:
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            keys = {row[3] for row in db.execute(f"PRAGMA foreign_key_list({table})")}
            if keys := keys | {name for name in columns if name == "id" or name.endswith("_id")}:
                shifted = {name: f"{name} + {STRIDE} * n" for name in keys}
                values = ", ".join(changes.get(f"{table}.{c}", shifted.get(c, c)) for c in columns)
                db.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
                db.execute(
                    f"INSERT INTO {table} SELECT {values} FROM numbers CROSS JOIN first_{table}"
                )


def open_a_copys_chats(evening):
    people = [stand_in.person("") for stand_in in evening.stand_ins.values() for _ in range(4)]
    group = evening.telegram.group("Friends", people[:4], with_bot=False)
    private = [(evening.telegram if n < 4 else evening.vk).private(p) for n, p in enumerate(people)]
    for chat in (group, *private):
        chat.opened = True
    return private


async def costs(folder, size, meter, rounds, due=DUE_TOGETHER, past=PAST_EVENINGS):
    """By how much each piece of work moves the meter, until every chat is up to date."""
    evening, found = Evening(folder, pace={"quiet_hours": []}), defaultdict(list)

    async def measure(title, work):
        before = meter()
        await work
        await evening.settle()
        found[title].append(meter() - before)

    async def stop_the_timers():
        evening.club.scheduler._jobs.pause()
        await evening.club.watchdog.tasks.stop()
        await evening.settle()

    await evening.open()
    try:
        guests = await first_circle(evening, past)
        await evening.stop()
        copy_it(
            evening.path, size, lambda n: APART * (n // due if n < rounds * due else 99 + n % 999)
        )
        chats = [[guest.chat for guest in guests]]
        chats += [open_a_copys_chats(evening) for _ in range(1, rounds * due)]
        await measure("Start-up, with its housekeeping", evening.start())
        await stop_the_timers()
        scheduler = evening.club.scheduler
        for n in range(rounds):
            mover = next(guest for guest in guests if guest.pending())
            await measure("A card at a circle's table", mover.move())
            await measure("Coming, or Maybe", guests[2].press(("Coming", "Maybe")[n % 2]))
            await measure("A sweep with nothing due", scheduler.sweep())
            await measure("The heartbeat", scheduler.heartbeat())
        ((first_alarm,),) = evening.sql("SELECT min(wake_at) FROM circles")
        await evening.skip(first_alarm - APART / 2 - evening.clock.now())
        for n in range(rounds):
            asked = [Since(each[-1]) for each in chats[n * due : (n + 1) * due]]
            evening.clock.skip(first_alarm + n * APART + 1 - evening.clock.now())
            await measure(f"A sweep that asks {due} circles who is coming", scheduler.sweep())
            assert [len(each.sounds) for each in asked] == [1] * due
            await measure("The hourly housekeeping", scheduler.keep_house())
    finally:
        await evening.close()
    return {title: median(each) for title, each in found.items()}


@contextmanager
def counting_steps():
    """Gives a meter of the steps that SQLite's virtual machine takes for the club."""
    steps = 0

    def step():
        nonlocal steps
        steps += 1

    class Counted(database._ClubDb):
        def __init__(self, *given, **how):
            super().__init__(*given, **how)
            self.set_progress_handler(step, 1)

    with patch.object(database, "_ClubDb", Counted):
        yield lambda: steps


def in_each_size(meter, rounds):
    for size in SIZES:
        with TemporaryDirectory() as folder:
            yield asyncio.run(costs(Path(folder), size, meter, rounds))


def main():
    logging.getLogger("apscheduler").setLevel(logging.ERROR)  # a long first sweep skips the next
    times = list(in_each_size(time.perf_counter, ROUNDS))
    with counting_steps() as meter:  # apart, since counting is slow
        steps = list(in_each_size(meter, rounds=1))
    print(f"With {SIZES[0]:,} and {SIZES[1]:,} circles:")
    for title in times[0]:
        took = " and ".join(f"{each[title] * 1000:.1f}" for each in times)
        print(f"{title}: {took} ms; {' and '.join(f'{each[title]:,}' for each in steps)} steps")


if __name__ == "__main__":
    main()
