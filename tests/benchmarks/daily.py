"""How much the choices matter in the deal of the day, against a deal as it comes.

Run: python -m tests.benchmarks.daily [DAYS] [SEED]
"""

import asyncio
import random
import sys
import time
from statistics import median

from bots.host import dealer
from bots.thinking import Thinker


class Noting(dealer.Dealer):
    def __init__(self, thinker):
        super().__init__(None, None, thinker, None)
        self.lost = {}

    async def measure(self, shared):
        self.lost[shared.setup.deck] = await super().measure(shared)
        return self.lost[shared.setup.deck]


async def main(days=20, seed=1):
    rng, thinker = random.Random(seed), Thinker()
    dealer.shuffled = lambda deck: tuple(rng.sample(deck, len(deck)))
    await thinker.start()
    while not thinker.ready:
        await asyncio.sleep(0.1)
    noting, began = Noting(thinker), time.monotonic()
    chosen = [await noting.choose() for _ in range(days)]
    took, lost = time.monotonic() - began, [noting.lost[each.setup.deck] for each in chosen]
    moons = [(await noting._masters_way(each)).last_view.taken[0] == 26 for each in chosen]
    await thinker.stop()
    print("Points that the novice's moves lose")
    print(f"in all {len(noting.lost)} deals tried: median {median(noting.lost.values()):.1f}")
    print(f"in the {days} chosen: median {median(lost):.1f}, least {min(lost):.1f}")
    print(f"The master shoots the moon in {sum(moons)} of those. {took / days:.1f} s a day")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
