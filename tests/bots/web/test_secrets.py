"""No byte for a browser changes when the cards that are hidden from it are dealt anew."""

from random import Random
from unittest.mock import patch

import pytest

from engine.cards import DECK, in_order
from storage import tables
from tests.engine.playing import shuffle_hidden


def shuffled(read, seat, chance):
    def read_shuffled(*given):
        table = read(*given).copy()
        table.deal = shuffle_hidden(table.game, table.deal, seat, chance)
        table.history = tuple(
            made._replace(move=made.move._replace(cards=in_order(chance.sample(DECK, 3))))
            if made.move.verb in ("pass", "up") and made.move.seat != seat
            else made
            for made in table.history
        )
        for other in (each for number, each in enumerate(table.seats) if number != seat):
            other.turn.chosen = in_order(chance.sample(DECK, 2))
            other.turn.queued = str(chance.choice(DECK))
        return table

    return read_shuffled


async def everything_sent(visitor, code):
    sent = []
    for path in (f"tables/{code}", f"tables/{code}/deals/1", f"invites/{code}", "tables", "me"):
        headers = {"Authorization": f"Bearer {visitor.token}"}
        async with visitor.http.get(visitor.api + path, headers=headers) as response:
            sent.append(await response.read())
    socket = await visitor.watch(code)
    sent.append((await socket.receive()).data)
    await socket.close()
    return sent


@pytest.mark.parametrize(("game", "pace"), [("hearts", "live"), ("vandtia", "days")])
async def test_shuffling_the_hidden_cards_changes_no_byte(club, arrive, game, pace):
    anna, boris, onlooker = [await arrive(name) for name in ("Anna", "Boris", "Clara")]
    code, chance, looks = await anna.open(game, boris, pace=pace), Random(1), 0
    await anna.post(f"tables/{code}/start")
    await boris.get(f"tables/{code}")
    with patch.object(club.host_clock, "now", return_value=club.clock.now()):
        while club.stored_table().phase == "playing" and looks < 60:
            for visitor, seat in ((anna, 0), (onlooker, None)):
                true = await everything_sent(visitor, code)
                with (
                    patch.object(tables, "load", shuffled(tables.load, seat, chance)),
                    patch.object(tables, "after_deal", shuffled(tables.after_deal, seat, chance)),
                ):
                    assert await everything_sent(visitor, code) == true
                looks += 1
            _ = await boris.move(code, club.rng) or await anna.move(code, club.rng)
    assert looks > 40
