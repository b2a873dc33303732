"""The real process against the stand-ins: presses a second, latency, start-up and memory.

Run: python -m tests.benchmarks.speed [throughput] [pictures] [scale] [live]. Linux only.
"""

import asyncio
import os
import random
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles

from bots.playground.telegram import TelegramStandIn
from bots.playground.vk import VkStandIn
from tests.benchmarks import crowd
from tests.evening import buttons, code_in, last, next_button
from tests.process import Process, write_config

PLAYERS, SECONDS, ROUNDS = 50, 15, 3
STEADY_PRESSES = 30
# On a shared machine one round's ratio can be a fifth out.
THROUGHPUT_ROUNDS = 7
# Under the real limits, a quicker press would be taken for a double tap.
THINKING = 0.7


class Player(list):
    """Stands in for a chat's history, so as to wake at each new screen and keep none."""

    def __init__(self, stand_in, number):
        super().__init__()
        self.stand_in, self.account = stand_in, stand_in.person(f"Player {number}", "en")
        self.chat = stand_in.private(self.account)
        self.chat.history = self
        self.chance, self.changed, self.screens = random.Random(number), asyncio.Event(), 0

    def append(self, version):
        self.screens += 1
        self.changed.set()

    async def wait_after(self, action, *details):
        """Seconds until the screen changed."""
        self.changed.clear()
        began = time.perf_counter()
        action(self.account, *details)
        async with asyncio.timeout(60):
            await self.changed.wait()
        return time.perf_counter() - began

    async def say(self, text):
        await self.wait_after(self.stand_in.say, text)

    async def press(self):
        """A move if there is one, else Start or Play again."""
        screen = last(self.chat)
        key = next_button(screen, self.chance) or buttons(screen)[0]
        return await self.wait_after(self.stand_in.press, screen, key)


@asynccontextmanager
async def running(folder, bare=False, limited=False, cache=None, **sections):
    """The stand-ins, the process, and how long it took to be ready.

    With an empty folder as `cache`, the worker is still compiling.
    """
    telegram, vk = TelegramStandIn(flood_control=limited), VkStandIn(flood_control=limited)
    await telegram.start()
    await vk.start()
    write_config(folder, [telegram, vk], limited, **sections)
    process = Process(folder, env=cache and {"NUMBA_CACHE_DIR": str(cache)})
    if bare:
        script = str(Path(__file__).with_name("bare_bot.py"))
        process = Process(
            folder, telegram.url, telegram.token, command=(sys.executable, "-P", script)
        )
    began = time.perf_counter()
    async with process:
        await process.ready()
        start_up = time.perf_counter() - began
        if not bare and not cache:
            await process.logged("full strength")  # so that the worker's start is not measured
        yield telegram, vk, process, start_up
        await process.stop()
    await telegram.stop()
    await vk.stop()


async def seated(stand_in, count=PLAYERS):
    players = [Player(stand_in, number) for number in range(count)]
    for player in players:
        await player.say("/hearts")
        await player.press()
    return players


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1000


async def flat_out(bare):
    """Presses a second, the bot's processor time for each, and screens for each."""
    with tempfile.TemporaryDirectory() as folder:
        async with running(Path(folder), bare) as (telegram, _, process, _):
            players = await seated(telegram)
            screens = sum(player.screens for player in players)
            began, used = time.perf_counter(), processor_seconds(process.pid)

            async def keep_pressing(player):
                presses = 0
                while time.perf_counter() < began + SECONDS:
                    await player.press()
                    presses += 1
                return presses

            presses = sum(await asyncio.gather(*map(keep_pressing, players)))
            took, used = time.perf_counter() - began, processor_seconds(process.pid) - used
            await asyncio.sleep(0.5)
            screens = sum(player.screens for player in players) - screens
    return presses / took, 1000 * used / presses, screens / presses


async def steady(players):
    """The 95th percentile, in ms, with presses arriving at random, 30 a second."""
    chance, free, presses = random.Random(1), list(players), []

    async def press(player):
        waited = await player.press()
        free.append(player)
        return waited

    due = time.perf_counter()
    for _ in range(2 * SECONDS * STEADY_PRESSES):
        due += chance.expovariate(STEADY_PRESSES)
        await asyncio.sleep(due - time.perf_counter())
        presses.append(asyncio.create_task(press(free.pop(0))))
    return 1000 * quantiles(await asyncio.gather(*presses), n=20)[-1]


async def throughput():
    runs = [[await flat_out(bare) for bare in (False, True)] for _ in range(THROUGHPUT_ROUNDS)]
    for name, figures in zip(("cardclub", "bare bot"), zip(*runs, strict=True), strict=True):
        rate, cost, screens = map(median, zip(*figures, strict=True))
        print(f"{name}: {rate:.0f} presses/s; each {cost:.2f} ms of processor, {screens:.2f} edits")
    print("ratio in each round:", ", ".join(f"{club[0] / bare[0]:.2f}" for club, bare in runs))


async def pictures():
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            async with running(Path(folder), club={"pictures": True}) as (telegram, _, _, _):
                print(f"With pictures: p95 {await steady(await seated(telegram)):.0f} ms")


async def scale():
    with tempfile.TemporaryDirectory() as root:
        runs = {1000: [], 100_000: []}
        for tables in runs:
            (Path(root) / str(tables)).mkdir()
            await crowd.fill(Path(root) / str(tables), tables)
        os.sync()
        for _ in range(ROUNDS):
            for tables, figures in runs.items():
                folder = Path(root) / str(tables)
                crowd.forget_visitors(folder, tables)
                async with running(folder) as (telegram, vk, process, start_up):
                    await seated(vk, 5)
                    latency = await steady(await seated(telegram))
                    figures.append((latency, start_up, peak_megabytes(process.pid)))
        for tables, figures in runs.items():
            latency, start_up, memory = map(median, zip(*figures, strict=True))
            size = (Path(root) / str(tables) / "club.db").stat().st_size / 1e6
            print(
                f"{tables} open tables: p95 {latency:.1f} ms, start-up {start_up:.2f} s, "
                f"{memory:.0f} MB of memory, {size:.0f} MB on disk"
            )


async def live():
    """Four people in a group press just after they see their turn, under the real limits."""
    with tempfile.TemporaryDirectory() as folder:
        async with running(Path(folder), limited=True) as (telegram, vk, _, _):
            await asyncio.gather(live_deal(telegram), live_deal(vk))


async def live_deal(stand_in):
    players = [Player(stand_in, number) for number in range(4)]
    group = stand_in.group("Friends", [player.account for player in players])
    stand_in.say(players[0].account, "/hearts", group)
    await stand_in.until(lambda: "/join" in group.messages[-1].text, timeout=30)
    for player in players:
        await player.say(f"/join {code_in(last(group))}")
    await stand_in.until(lambda: all("Choose" in last(p.chat).text for p in players), timeout=30)
    waits = []

    async def pass_cards(player):
        while "Choose" in last(player.chat).text:
            await asyncio.sleep(THINKING)
            await player.press()

    def to_move():
        """Whoever is shown a turn that they have not yet pressed for."""
        screens = ((player, last(player.chat)) for player in players)
        return [(p, s) for p, s in screens if "Your turn" in s.text and s.text not in answered]

    def over():
        return any("is over" in last(player.chat).text for player in players)

    await asyncio.gather(*map(pass_cards, players))
    answered, pressed_at = set(), None
    while True:
        await stand_in.until(lambda: to_move() or over(), timeout=60)
        if over():
            break
        if pressed_at:
            waits.append(time.perf_counter() - pressed_at)
        player, screen = to_move()[0]
        answered.add(screen.text)
        await asyncio.sleep(THINKING)
        pressed_at = time.perf_counter()
        stand_in.press(player.account, screen, next_button(screen, player.chance))
    print(
        f"{stand_in.name}, live: {len(stand_in.refusals)} refusals; in {len(waits)} plays "
        f"the next to move saw it in {median(waits):.2f} s, at worst {max(waits):.2f} s"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (throughput, pictures, scale, live)}
    for name in sys.argv[1:] or parts:
        asyncio.run(parts[name]())
