"""Playing a deal alone through the API."""

import random

from tests.visitors import next_move


async def play_alone(club, who, view, seed=1, moves=200):
    """The same seed makes the same choices. Returns the last view."""
    rng = random.Random(seed)
    for _ in range(moves):
        await club.settle()
        view = await who.get(f"tables/{view['code']}")
        if not view["legal"]:
            break
        move = next_move(view, rng)
        view = await who.post(f"tables/{view['code']}/moves", decision=view["decision"], move=move)
    await club.settle()
    return await who.get(f"tables/{view['code']}")


async def play_daily(club, who, seed=1, moves=200):
    return await play_alone(club, who, await who.post("daily"), seed, moves)


async def record_of(who, view):
    return await who.get(f"tables/{view['code']}/record")
