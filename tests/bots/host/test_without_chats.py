import pytest

from bots.host import requests as r
from engine.game import Level
from engine.record import replay
from engine.table.view import view_table
from storage import company, tables


async def seat(host, friends, game, options=None):
    table = (await host.ask(friends[0], r.OpenTable(game))).table
    await host.ask(friends[0], r.SetOptions(table.id, options or {}))
    await host.ask(friends[1], r.JoinByCode(table.code))
    await host.ask(friends[0], r.Start(table.id))
    return table.id


async def view_of(host, table, person):
    return await host.db.read(lambda db: view_table(tables.load(db, table), person))


@pytest.mark.parametrize(("game", "options"), [("hearts", {"deals": 2}), ("vandtia", {})])
async def test_a_whole_game_is_played_by_people_who_have_no_chat(host, friends, game, options):
    table = await seat(host, friends, game, options)
    while (await view_of(host, table, friends[0].person)).phase != "afterword":
        for friend in friends:
            view = await view_of(host, table, friend.person)
            if view.phase == "interval":
                await host.ask(friend, r.NextDeal(table, view.deals - 1))
            elif view.my_turn:
                move = view.game.suggest(view.deal, Level.NOVICE, seed=0)
                await host.ask(friend, r.Play(table, view.turn.number, move))
    await host.ask(friends[0], r.SayPhrase(table, None, "thanks"))

    def look(db):
        written = [db.execute(f"SELECT * FROM {t}").fetchall() for t in ("screens", "notices")]
        record = tables.record(db, tables.load(db, table))
        return written, replay(record).finished, company.authority(db, friends[1].person)

    # A guest with no account costs nothing to make, and so gives no Authority.
    assert await host.db.read(look) == ([[], []], True, 0)


async def test_a_clock_starts_when_its_person_has_seen_the_table(club, host, friends):
    table = await seat(host, friends, "hearts")
    await host.ask(friends[0], r.See(table))
    host.clock.skip(91)
    await club.scheduler.sweep()
    view = await view_of(host, table, friends[0].person)
    assert view.awaited == (1,)
    assert [(s.can_be_called, s.has_seen_table) for s in view.seats[:2]] == [
        (False, True),
        (False, False),
    ]
    assert view.seats[1].deadline is None


async def test_a_refused_request_says_why_and_changes_nothing(host, friends):
    table = (await host.ask(friends[0], r.OpenTable("hearts"))).table
    for caller, request, rule in (
        (friends[1], r.Join(table.id), "stale"),
        (friends[1], r.Start(table.id), "join-first"),
        (friends[0], r.SetOptions(table.id, {"target": 0}), "bad-options"),
        (friends[0], r.OpenTable("poker"), "no-game"),
        (friends[0], r.Start(table.id + 1), "no-table"),
        (friends[0], r.See(2**70), "not-understood"),
        (r.Caller(999), r.OpenTable("hearts"), "no-person"),
    ):
        with pytest.raises(r.Refused, match=rule):
            await host.ask(caller, request)
    assert (await view_of(host, table.id, friends[0].person)).version == table.version


async def test_the_forgotten_can_ask_nothing(host, friends):
    anna, boris = friends
    table = (await host.ask(anna, r.OpenTable("hearts"))).table
    await host.ask(boris, r.Forget(boris.person))
    with pytest.raises(r.Refused, match="no-person"):
        await host.ask(boris, r.JoinByCode(table.code))
