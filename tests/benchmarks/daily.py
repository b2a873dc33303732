"""How much the choices matter in the deal of the day, against a deal as it comes.

Run: python -m tests.benchmarks.daily [DAYS] [SEED]
"""

import asyncio
import random
import sys
import time
from statistics import mean, median

from bots.host.dealer import CANDIDATES, Dealer
from bots.host.sharing import DAILY_GAME, daily_setup
from bots.thinking import Thinker
from engine.ways import SharedDeal


async def main(days=10, seed=1):
    rng, thinker = random.Random(seed), Thinker()
    await thinker.start()
    while not thinker.ready:
        await asyncio.sleep(0.1)
    dealer, deck, began = Dealer(None, None, thinker, None), DAILY_GAME.deck, time.monotonic()

    def candidate():
        return SharedDeal(0, DAILY_GAME, daily_setup(tuple(rng.sample(deck, len(deck)))), 0)

    lost = [[await dealer.measure(candidate()) for _ in range(CANDIDATES)] for _ in range(days)]
    took, every, chosen = (
        time.monotonic() - began,
        [each for day in lost for each in day],
        [*map(max, lost)],
    )
    await thinker.stop()
    print(f"Points that the novice's moves lose, over {days} days of {CANDIDATES} candidates")
    print(f"as they come: mean {mean(every):.1f}, median {median(every):.1f}")
    print(f"chosen: mean {mean(chosen):.1f}, least {min(chosen):.1f}")
    print(f"{took / days:.1f} s a day")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
