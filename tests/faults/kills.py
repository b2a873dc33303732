"""`kill -9` the real command, again and again, at busy tables: `python -m tests.faults.kills`."""

import argparse
import asyncio
import random
import re
import sqlite3
import time
from contextlib import closing
from itertools import cycle, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from bots.playground.telegram import TelegramStandIn
from bots.playground.vk import VkStandIn
from storage import health
from tests.evening import from_bot, sent, web_settings
from tests.faults.circle_party import CircleParty
from tests.faults.parties import Party
from tests.process import PATIENCE, Forked, write_config
from tests.visitors import http_client

KINDS = [("hearts", "live"), ("vandtia", "days"), ("hearts", "days"), ("vandtia", "live")]
# No clock may run out and move a stalled game on.
PACE = {"live_turn_seconds": 1e5, "after_deal_seconds": 1e5, "quiet_hours": []}
A_CARD = re.compile(r"[♣♦♥♠]|\b[2-9TJQKA][CDHS]\b")


async def run(folder, kills, tables, circles, seed, lengths=("One deal", "Two deals"), report=None):
    """Raises AssertionError at anything lost, doubled or left stale. Returns what was counted."""
    rng, stand_ins = random.Random(seed), [TelegramStandIn(), VkStandIn()]
    for stand_in in stand_ins:
        stand_in.flood_control = False
        await stand_in.start()
    web, http = web_settings(requests_per_second=1e5, guests_per_hour=1e5), http_client()
    write_config(folder, stand_ins, pace=PACE, club={"level": "regular"}, web=web)
    parties, kinds, killing, log = [], cycle(KINDS), True, ""
    url = web["public_url"]

    async def keep_busy(is_circle):
        while True:
            own, (game, pace) = random.Random(f"{seed} {len(parties)}"), next(kinds)
            if is_circle:
                party = CircleParty(stand_ins, own, game, http, url, folder / "club.db")
            else:
                party = Party(stand_ins, own, game, pace, own.choice(lengths), http, url)
            parties.append(party)
            await party.run()
            if not killing:
                return

    try:
        async with asyncio.TaskGroup() as group:
            # VK gives a new bot nothing from before its first start.
            async with Forked(folder) as club:
                await club.ready()
                await club.stop()
            playing = [group.create_task(keep_busy(n < circles)) for n in range(circles + tables)]
            for done in range(1, kills + 1):
                async with Forked(folder) as club:
                    if rng.random() < 0.85:  # the others are killed while they start
                        await club.ready()
                        await asyncio.sleep(rng.uniform(0, 0.6))
                    await asyncio.sleep(rng.uniform(0, 0.2))
                    assert await club.kill() == -9, club.log
                log += club.log
                if report and done % 10 == 0:
                    report(f"{done} kills, {len(parties)} tables and circles")
            killing = False
            async with Forked(folder) as club:
                async with asyncio.timeout(PATIENCE + 30 * (tables + 2 * circles)):
                    await asyncio.gather(*playing)
                await _delivered(folder)
                assert await club.stop() == 0
        await _check_screens(folder, stand_ins, parties)
    finally:
        await http.close()
        for stand_in in stand_ins:
            await stand_in.stop()

    log += club.log
    assert "ERROR" not in log and "Traceback" not in log, log
    assert not A_CARD.search(log) and not any(s.token in log for s in stand_ins)
    with closing(sqlite3.connect(folder / "club.db")) as db:
        assert health.damage(db) is None
    gatherings = sum(isinstance(party, CircleParty) for party in parties)
    counts = {"kills": kills, "games finished": len(parties) + gatherings, "gatherings": gatherings}
    counts["answered moves, all kept"] = sum(party.check(folder / "club.db") for party in parties)
    on_the_page = [player for party in parties for player in party.players[len(party.in_chats) :]]
    counts["moves sent from the page"] = sum(len(player.claims) for player in on_the_page)
    for stand_in in stand_ins:
        pairs = [pair for chat in stand_in.chats.values() for pair in pairwise(sent(chat))]
        counts[f"{stand_in.name} messages"] = sum(len(sent(c)) for c in stand_in.chats.values())
        counts[f"{stand_in.name} messages sent twice"] = sum(
            (a.text, a.buttons) == (b.text, b.buttons) for a, b in pairs
        )
    return counts


async def _delivered(folder):
    async with asyncio.timeout(PATIENCE):
        with closing(sqlite3.connect(folder / "club.db")) as db:
            while any(health.of_messenger(db, name, 0).backlog for name in ("telegram", "vk")):
                await asyncio.sleep(0.05)


async def _check_screens(folder, stand_ins, parties):
    """Have every table's screen drawn again from the true state: no chat may change."""

    def chats():
        return [[(m.id, m.text) for m in from_bot(c)] for s in stand_ins for c in s.chats.values()]

    before, sql = chats(), "UPDATE screens SET wanted = wanted + 1, digest = ''"
    with closing(sqlite3.connect(folder / "club.db")) as db, db:
        redrawn = db.execute(f"{sql} WHERE table_id NOT NULL").rowcount
    assert redrawn == sum(party.screens for party in parties)
    async with Forked(folder) as club:
        await club.ready()
        await _delivered(folder)
    changed = [(old[-1], new[-1]) for old, new in zip(before, chats(), strict=True) if old != new]
    assert not changed, changed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=4, help="in play at once")
    parser.add_argument("--circles", type=int, default=2, help="besides, each with two tables")
    parser.add_argument("--seed", type=int, default=1)
    given, began = parser.parse_args(), time.monotonic()
    with TemporaryDirectory() as folder:
        counts = asyncio.run(run(Path(folder), **vars(given), report=print))
    for name, count in (counts | {"seconds": round(time.monotonic() - began)}).items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()
