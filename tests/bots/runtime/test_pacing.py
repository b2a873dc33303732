import asyncio

from bots.runtime.pacing import Gate


async def test_the_gate_serves_the_most_urgent_first_and_equals_in_order():
    gate, served = Gate(per_second=10), []

    async def wait(name, urgency):
        await gate.enter(urgency)
        served.append(name)

    gate._opens_at = asyncio.get_running_loop().time() + 0.3
    await asyncio.gather(wait("board", 0), wait("first", 2), wait("onlooker", 1), wait("second", 2))
    assert served == ["first", "second", "onlooker", "board"]
