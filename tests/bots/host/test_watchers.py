import pytest

from bots.host import requests as r
from engine.table.model import Pace
from engine.table.view import view_table
from tests.bots.host.friends import Friends

GUEST = 6


@pytest.fixture
async def friends(evening):
    return await Friends(evening).arrive(18, guests=[GUEST])


async def game(friends, *people, name="hearts", pace=Pace.LIVE, deals=2):
    table = (await friends.ask(people[0], r.OpenTable(name, pace))).table
    await friends.ask(
        people[0], r.SetOptions(table.id, {"deals": deals} if name == "hearts" else {})
    )
    for person in people[1:]:
        table = (await friends.ask(person, r.JoinByCode(table.code))).table
    return table if table.running else (await friends.ask(people[0], r.Start(table.id))).table


async def test_by_days_a_guest_waits_for_the_next_deal_and_then_has_the_seat(friends, evening):
    table = await game(friends, 1, 2, pace=Pace.DAYS)
    waiting, seating, _ = await friends.ask(GUEST, r.JoinByCode(table.code))
    assert seating is r.Seating.WATCHING and view_table(waiting, GUEST).deal == waiting.view(None)
    await evening.hurry(lambda table: table.deals == 2)
    table = evening.stored_table()
    assert (table.people, table.watchers) == ([1, 2, GUEST], [])
    assert table.holder_at(2, 0, 55).person is None and table.holder_at(2, 1, 0).person == GUEST


async def test_between_rounds_a_guest_takes_a_club_players_seat_by_the_old_link(friends, evening):
    first = await game(friends, 1, name="vandtia")
    assert await friends.refusal(GUEST, r.JoinByCode(first.code)) == "guests-between-deals"
    await evening.hurry()
    await friends.ask(GUEST, r.JoinByCode(first.code))
    second = (await friends.ask(1, r.PlayAgain(first.id))).table
    assert second.running and (second.people, len(second.seats)) == ([1, GUEST], 4)
    assert (await friends.ask(2, r.WatchByCode(first.code))).table.id == second.id


async def test_play_again_brings_watchers_along_and_seats_whoever_is_next(friends, evening):
    table = await game(friends, 1, 2, 3, 4, deals=1)
    assert await friends.refusal(5, r.JoinByCode(table.code)) == "table-full"
    await friends.ask(7, r.WatchByCode(table.code))
    await friends.ask(5, r.WatchByCode(table.code, is_next=True))
    await evening.hurry()
    for person in (1, 2, 3):
        again = (await friends.ask(person, r.PlayAgain(table.id))).table
    assert again.running and again.company == [1, 5, 2, 3, 7]
    assert await friends.refusal(4, r.PlayAgain(table.id)) == "table-full"
    assert (await friends.ask(4, r.Watch(again.id))).table.watcher(4)


async def test_sending_away_renews_the_invite_and_no_older_link_leads_back(friends, evening):
    first = await game(friends, 1, 2, deals=1)
    await friends.ask(5, r.WatchByCode(first.code))
    await evening.hurry()
    second = (await friends.ask(1, r.PlayAgain(first.id))).table
    assert await friends.refusal(5, r.SendAway(second.id, 5)) == "not-seated"
    await friends.ask(1, r.SendAway(second.id, 5))
    for code in (first.code, second.code):
        assert await friends.refusal(5, r.WatchByCode(code)) == "removed"
        assert await friends.refusal(7, r.WatchByCode(code)) == "invite-renewed"
    assert (await friends.ask(2, r.JoinByCode(first.code))).table.people == [1, 2]


async def test_strangers_have_no_watchers_and_friends_twelve(friends):
    found = (await friends.ask(1, r.FindTable("hearts", Pace.LIVE))).table
    assert await friends.refusal(2, r.WatchByCode(found.code)) == "not-by-code"
    table = await game(friends, 2)
    assert await friends.refusal(3, r.Watch(table.id)) == "stale"
    refusals = [await friends.refusal(p, r.WatchByCode(table.code)) for p in range(3, 16)]
    assert refusals == [None] * 12 + ["too-many-watchers"]
    await friends.ask(3, r.Forget(3))
    assert len(friends.evening.stored_table().watchers) == 11


async def test_before_a_watcher_a_forced_move_waits_even_in_a_game_alone(friends, evening):
    table = await game(friends, 1)
    await friends.ask(2, r.WatchByCode(table.code))
    await evening.hurry(lambda table: table.seats[0].turn.lands_at is not None)
    table = evening.stored_table()
    assert table.awaited == [0] and table.needed == []


async def test_an_old_link_leads_to_the_last_game_when_the_lobby_after_it_is_cancelled(friends):
    first = await game(friends, 1, 2, name="vandtia")
    await friends.finish(first)
    second = (await friends.ask(1, r.PlayAgain(first.id))).table
    await friends.ask(2, r.PlayAgain(first.id))
    await friends.refusal(1, r.Start(second.id))
    await friends.finish(second)
    await friends.ask(1, r.Cancel((await friends.ask(1, r.PlayAgain(second.id))).table.id))
    assert (await friends.ask(3, r.WatchByCode(first.code))).table.id == second.id
