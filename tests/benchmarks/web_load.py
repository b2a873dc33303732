"""Live tables of four sockets on the real process, beside boardgame.io under the same load.

Run: python -m tests.benchmarks.web_load [--rate N] [--rounds N] [--beside FOLDER] [TABLES ...].
Linux only. It needs npm, and installs boardgame.io in a temporary folder.
"""

import argparse
import asyncio
import gc
import json
import random
import resource
import subprocess
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.speed import processor_seconds
from tests.evening import free_port, web_settings
from tests.process import Process, write_config
from tests.visitors import Visitor, http_client

SECONDS = 25
AT_ONCE = 20
LIFTED = dict.fromkeys(("requests_per_second", "guests_per_hour"), 1e6) | {"sockets": 10**6}


class Table:
    """Four sockets, and what each last got."""

    def __init__(self):
        self.views, self.changed, self.readers = [None] * 4, asyncio.Event(), []

    def listen(self, seat, socket):
        async def read():
            async for message in socket:
                if view := await self.read(socket, message.data):
                    self.views[seat] = view
                    self.changed.set()

        self.readers.append(asyncio.create_task(read()))

    async def until(self, holds):
        async with asyncio.timeout(120):
            while not all(view and holds(view) for view in self.views):
                self.changed.clear()
                await self.changed.wait()


class ClubTable(Table):
    async def open(self, http, url, number):
        self.people = [await Visitor.arrive(http, url, f"Игрок {number}-{n}") for n in range(4)]
        self.code = await self.people[0].open("hearts", *self.people[1:])
        for seat, person in enumerate(self.people):
            self.listen(seat, await person.watch(self.code))
        await self.until(lambda view: not any(seat["absent"] for seat in view["seats"]))

    async def read(self, socket, data):
        return json.loads(data)

    async def move(self, chance):
        if self.views[0]["phase"] == "interval":
            for person in self.people:
                await person.post(f"tables/{self.code}/next")
            await self.until(lambda view: view["phase"] == "playing")
        seat = self.views[0]["to_move"][0]
        view, began = self.views[seat], time.perf_counter()
        move = {"decision": view["decision"], "move": chance.choice(view["legal"])}
        answer = asyncio.create_task(self.people[seat].post(f"tables/{self.code}/moves", **move))
        await self.until(lambda new: new["moves"] > view["moves"])
        took = time.perf_counter() - began
        await answer
        return took


class ToyTable(Table):
    """It speaks Socket.IO itself, so that both servers meet the same client."""

    async def open(self, http, url, number):
        self.match, self.sockets = f"match{number}", []
        for seat in range(4):
            socket = await http.ws_connect(f"{url}socket.io/?EIO=4&transport=websocket")
            await socket.receive()
            await socket.send_str("40/toy,")
            await socket.receive()
            self.sockets.append(socket)
            self.listen(seat, socket)
            await self.emit(seat, "sync", self.match, str(seat), None, 4)
            while self.views[seat] is None:
                await asyncio.sleep(0.005)

    async def emit(self, seat, *message):
        await self.sockets[seat].send_str(f"42/toy,{json.dumps(message)}")

    async def read(self, socket, data):
        if data == "2":
            return await socket.send_str("3")
        kind, _, state, *_ = json.loads(data.removeprefix("42/toy,"))
        return {"sync": lambda: state["state"], "update": lambda: state}.get(kind, dict)()

    async def move(self, chance):
        player, number = self.views[0]["ctx"]["currentPlayer"], self.views[0]["_stateID"]
        card = chance.choice(self.views[int(player)]["G"]["players"][player]["hand"])
        payload, began = {"type": "play", "args": [card], "playerID": player}, time.perf_counter()
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self.emit(int(player), "update", action, number, self.match, player)
        await self.until(lambda new: new["_stateID"] > number)
        return time.perf_counter() - began


def megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1000


async def under_load(kind, pid, url, count, rate):
    chance, idle, gate = random.Random(1), megabytes(pid), asyncio.Semaphore(AT_ONCE)
    free, waits = [kind() for _ in range(count)], []
    everyone = [*free]

    async def prepare(number, table):
        async with gate:
            await table.open(http, url, number)
            for _ in range(number % 24):  # so that they stand at different points of a deal
                await table.move(chance)

    async def one_move(table):
        waits.append(await table.move(chance))
        free.append(table)

    async with http_client() as http:
        await asyncio.gather(*(prepare(*each) for each in enumerate(free)))
        gc.disable()  # the load's own collector must not count as the server's delay
        due, used = time.perf_counter(), processor_seconds(pid)
        began = due
        async with asyncio.TaskGroup() as group:
            while (due := due + chance.expovariate(rate)) < began + SECONDS:
                await asyncio.sleep(due - time.perf_counter())
                if free:
                    group.create_task(one_move(free.pop(chance.randrange(len(free)))))
        figures = {
            "moves a second": len(waits) / (time.perf_counter() - began),
            "median, ms": median(waits) * 1000,
            "95th percentile, ms": quantiles(waits, n=20)[-1] * 1000,
            "processor a move, ms": (processor_seconds(pid) - used) / len(waits) * 1000,
            "MB above idle": megabytes(pid) - idle,
        }
        gc.enable()
        for reader in (reader for table in everyone for reader in table.readers):
            reader.cancel()
    return figures


async def club(count, rate, source=None):
    with TemporaryDirectory() as folder:
        web = web_settings(**LIFTED)
        # Tables wait their turn while the others are prepared, and must not time out.
        write_config(Path(folder), [], web=web, pace={"live_turn_seconds": 3000})
        async with Process(Path(folder), env=source and {"PYTHONPATH": source}) as process:
            await process.logged("full strength")
            return await under_load(ClubTable, process.pid, web["public_url"], count, rate)


async def toy(folder, count, rate):
    port, script = free_port(), str(Path(__file__).with_name("toy_tricks.cjs"))
    env = {"NODE_PATH": f"{folder}/node_modules", "NODE_ENV": "production"}
    async with Process(folder, str(port), command=("node", script), env=env) as process:
        await process.ready()
        return await under_load(ToyTable, process.pid, f"http://127.0.0.1:{port}/", count, rate)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[1000, 100])
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--club-only", action="store_true")
    parser.add_argument("--beside", action="append", default=[], help="another checkout to load")
    given = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with TemporaryDirectory() as folder:
        runs = {f"the club, {n} tables": lambda n=n: club(n, given.rate) for n in given.tables}
        most = given.tables[0]
        for other in given.beside:
            runs[f"{other}, {most} tables"] = lambda other=other: club(most, given.rate, other)
        if not given.club_only:
            subprocess.run(
                ["npm", "install", "--silent", "boardgame.io@0.50"], cwd=folder, check=True
            )
            runs[f"boardgame.io, {most} tables"] = lambda: toy(folder, most, given.rate)
        rounds = [{n: asyncio.run(run()) for n, run in runs.items()} for _ in range(given.rounds)]
    for name in runs:
        print(name)
        for measure in rounds[0][name]:
            each = [one[name][measure] for one in rounds]
            print(f"  {measure}: {median(each):.2f} (from {min(each):.2f} to {max(each):.2f})")


if __name__ == "__main__":
    main()
