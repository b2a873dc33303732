"""No byte for a browser changes when the cards that are hidden from it are dealt anew."""

from random import Random
from unittest.mock import patch

import pytest

from bots.web.live import presenter
from bots.web.live.snapshot import views_of
from engine.cards import DECK, in_order
from storage import tables
from tests.engine.playing import shuffle_hidden
from tests.visitors import heard, next_move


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
    anna, boris, onlooker, watcher = [await arrive(n) for n in ("Anna", "Boris", "Clara", "Dina")]
    code, chance, looks = await anna.open(game, boris, pace=pace), Random(1), 0
    await anna.post(f"tables/{code}/start")
    await boris.get(f"tables/{code}")
    await watcher.post(f"tables/{code}/watch", next=True)
    assert (await watcher.get(f"tables/{code}/deals/1"))["about"]
    with patch.object(club.host_clock, "now", return_value=club.clock.now()):
        while club.stored_table().phase == "playing" and looks < 75:
            for visitor, seat in ((anna, 0), (onlooker, None), (watcher, None)):
                true = await everything_sent(visitor, code)
                with (
                    patch.object(tables, "load", shuffled(tables.load, seat, chance)),
                    patch.object(tables, "after_deal", shuffled(tables.after_deal, seat, chance)),
                ):
                    assert await everything_sent(visitor, code) == true
                looks += 1
            _ = await boris.move(code, club.rng) or await anna.move(code, club.rng)
    assert looks > 60


@pytest.mark.parametrize("game", ["hearts", "vandtia"])
async def test_a_watchers_view_of_each_step_is_public_and_needs_no_reading(club, arrive, game):
    anna, boris, watcher = [await arrive(name) for name in ("Anna", "Boris", "Clara")]
    code, chance, steps = await anna.open(game, boris), Random(1), []
    await anna.post(f"tables/{code}/start")
    await boris.get(f"tables/{code}")
    await watcher.post(f"tables/{code}/watch")
    socket = await watcher.watch(code)
    await heard(socket)

    def checked(snapshot, readers, viewers, since):
        facts, person = snapshot.facts, snapshot.facts.table.watchers[0].person
        other = facts._replace(table=shuffled(lambda: facts.table, None, chance)())
        true, false = (
            views_of(snapshot._replace(facts=each), readers, [person], since).encoded[person]
            for each in (facts, other)
        )
        steps.append(true == false)
        return views_of(snapshot, readers, viewers, since)

    async def moved(visitor):
        view = await visitor.get(f"tables/{code}")
        if view["legal"]:
            move = {"decision": view["decision"], "move": next_move(view, club.rng)}
            with patch.object(presenter.Presenter, "_read", side_effect=AssertionError):
                version = (await visitor.post(f"tables/{code}/moves", **move))["version"]
                await heard(socket, lambda told: told["version"] >= version)
        return view["legal"]

    with (
        patch.object(club.host_clock, "now", return_value=club.clock.now()),
        patch.object(presenter, "views_of", checked),
    ):
        while club.stored_table().moves < 16:
            _ = await moved(anna) or await moved(boris) or await club.settle()
    assert len(steps) > 16 and all(steps)
