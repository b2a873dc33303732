"""How long a deal of Hearts by days keeps four people waiting, and what it costs in messages.

Each person answers each message that asks something of them after a random delay, with the card
that the novice would choose. Nobody hurries a forced move.
Run: python -m tests.benchmarks.waits [DEALS]
"""

import asyncio
import random
import sys
import tempfile
from pathlib import Path
from statistics import mean, stdev

from bots.wording.translator import translator_for
from engine.game import Level
from tests.evening import HOUR, Evening, labels

DELAY = 2 * HOUR


async def play_deal(evening, guests, chance, queues):
    """The longest chain of answers that each waited for the one before, and the other counts."""
    began, table = evening.clock.now(), evening.stored_table()
    deal, depth, stops = table.deals, 0, 0
    plans = {}  # for each seat: the decision, when they will answer, and the depth of that answer
    while (table := evening.stored_table()).deals == deal:
        for seat, guest in enumerate(guests):
            turn = table.seats[seat].turn
            invited = queues and "choose your card now" in guest.text
            if (seat in table.needed or invited) and plans.get(seat, [0])[0] != turn.number:
                due = evening.clock.now() + chance.expovariate(1 / DELAY)
                plans[seat] = [turn.number, due, 0 if table.deal.passing else depth + 1]
        due = {n: plan[1] for n, plan in plans.items() if plan[0] == table.seats[n].turn.number}
        due |= {n: table.seats[n].turn.lands_at for n in table.awaited if n not in table.needed}
        seat = min(due, key=due.get)
        await evening.skip(max(0, due[seat] - evening.clock.now()))
        if not table.seats[seat].turn.lands_at:
            plans[seat][1] = float("inf")
            stops += seat in table.awaited and not table.deal.passing
            await answer(guests[seat], table, seat)
        made = "SELECT move FROM moves WHERE deal = ? AND number >= ? AND source != 'forced'"
        for (move,) in evening.sql(made, deal - 1, table.moves):
            depth = max(depth, plans[int(move[0])][2])
    return depth, stops, (evening.clock.now() - began) / DELAY


async def answer(guest, table, seat):
    for card in table.game.suggest(table.view(seat), Level.NOVICE, 0).cards:
        label = translator_for("en").card(card)
        await guest.press(label)
        guest.presses += 1
    if "Pass" in labels(guest.screen):
        await guest.press("Pass")
        guest.presses += 1


async def measure(deals, queues):
    """One (chain, stops, time) for each deal; then messages and deletions for each press."""
    with tempfile.TemporaryDirectory() as folder:
        evening = Evening(Path(folder), pace={"quiet_hours": [], "daily_turn_hours": 240})
        await evening.open()
        try:
            guests = evening.guests(*["telegram"] * 4)
            await evening.seat_in_group(guests, "/hearts days")
            evening.sql(
                "UPDATE tables SET state = json_set(state, '$.options.deals', ?)", deals + 1
            )
            for guest in guests:
                guest.presses = 0
            chance, before = random.Random(1), len(evening.telegram.calls)
            counts = [await play_deal(evening, guests, chance, queues) for _ in range(deals)]
        finally:
            await evening.close()
    methods = [call.method for call in evening.telegram.calls[before:]]
    presses = sum(guest.presses for guest in guests)
    messages = sum(method.startswith(("send", "edit")) for method in methods)
    return counts, messages / presses, methods.count("deleteMessage") / presses


def figure(values):
    return f"{mean(values):.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


async def main(deals):
    for queues in (True, False):
        counts, messages, deletions = await measure(deals, queues)
        chains, stops, times = zip(*counts, strict=True)
        print(
            f"People who {'queue a card when invited' if queues else 'never queue'}, {deals} deals"
        )
        print(f"  sequential waits for the 52 plays   {figure(chains)}")
        print(f"  times that the table stood still    {figure(stops)}")
        print(f"  length in mean delays, with passing {figure(times)}")
        print(f"  for each press: {messages:.2f} messages and edits, {deletions:.2f} deletions")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 60))
