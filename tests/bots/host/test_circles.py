import shutil
from pathlib import Path

import pytest

from bots.host import circle_requests as cr
from bots.host import joining, moderation, orders
from bots.host import requests as r
from bots.host.codes import read_circle_code, read_code
from bots.host.proofs import Proof
from engine.circle.model import Coming
from engine.table.model import Pace
from storage import chronicle, circles
from storage.chat import chats
from storage.people import Account
from tests.bots.host.friends import Friends
from tests.evening import DAY, HOUR
from tests.faults.test_accidents import restore
from tests.stories.test_restoring import backed_up, files_with


@pytest.fixture
async def friends(evening):
    return await (await Friends(evening).arrive(6, guests=[6])).found(1, 2, 3)


async def in_group(friends, person, group, request):
    where = friends.read(chats.find, "vk", str(group.id))
    return await friends.evening.club.host.ask(
        r.Caller(person, r.Group(where.id, Pace.LIVE)), request
    )


async def new_group(friends):
    return await friends.evening.group([friends.evening.guest("Olga", "vk")])


@pytest.mark.parametrize(
    "typed",
    ["C2ABCEHKMPTX", " с2авсенкмртх ", "https://x.ru/c/C2ABCEHKMPTX", "зайди: c2abcehkmptx!"],
)
def test_a_circles_code_is_read_however_it_comes(typed):
    assert read_code(typed) == read_circle_code(typed) == "C2ABCEHKMPTX"
    assert read_circle_code("EABCEHKM") is None and read_code("сверхтекстах") is None


async def test_a_removal_renews_the_link_and_holds_until_the_keeper_lets_them_back(friends):
    old, told = friends.circle.code, friends.listen()
    lobby = (await friends.ask(3, cr.OpenCircleTable(friends.id))).table
    await friends.ask(2, r.Join(lobby.id))
    assert await friends.refusal(2, cr.RemoveMember(friends.id, 3)) == "keeper-only"
    await friends.ask(1, cr.RemoveMember(friends.id, 3))
    new = friends.circle.code
    assert told == [("removed", [3])] and friends.seating == [[2]]
    assert await friends.refusal(4, cr.JoinCircle(old)) == "link-renewed"
    assert await friends.refusal(2, cr.JoinCircle(old)) is None
    for way_back in (cr.JoinCircle(new), r.JoinByCode(lobby.code), r.WatchByCode(lobby.code)):
        assert await friends.refusal(3, way_back) == "removed-from-circle"
    await friends.ask(1, cr.LetBack(friends.id, 3))
    await friends.ask(3, cr.JoinCircle(new))
    assert friends.circle.people == [1, 2, 3]


async def test_a_tables_invite_makes_no_member_unless_the_table_is_a_groups(friends):
    own = (await friends.ask(1, cr.OpenCircleTable(friends.id))).table
    groups = (await in_group(friends, 1, await new_group(friends), r.OpenTable("hearts"))).table
    assert await friends.refusal(4, r.Join(own.id)) == "stale"
    for table in (own, groups):
        await friends.ask(4, r.JoinByCode(table.code))
        assert friends.read(circles.of_person, 4) == []
        await friends.ask(1, r.Start(table.id))
    assert friends.read(circles.of_person, 4) == [groups.circle] != [friends.id]


async def test_the_oldest_member_follows_a_keeper_who_leaves_is_banned_or_forgotten(friends):
    await friends.ask(4, cr.JoinCircle(friends.circle.code))
    await friends.ask(2, cr.PlanEvening(friends.id, friends.evening.clock.now() + DAY, True))
    told = friends.listen()
    await friends.ask(1, cr.LeaveCircle(friends.id))
    await friends.evening.club.host.run(lambda tx: moderation.carry_out(tx, orders.Ban(2)))
    await friends.ask(3, r.Forget(3))
    assert told == [("new-keeper", [person]) for person in (2, 3, 4)]
    assert friends.circle.people == [4] and friends.circle.evening.answers == {}
    await friends.ask(4, r.Forget(4))
    await friends.evening.skip(2 * HOUR)
    assert friends.circle is None
    await friends.evening.stop()
    assert files_with(friends.evening, "Fridays") == []


async def test_a_guest_who_can_never_come_back_does_not_stay_its_keeper(evening):
    friends = await (await Friends(evening).arrive(2, guests=[1])).found(1, 2)
    await evening.skip(31 * DAY)
    assert friends.circle.people == [2]


async def test_limits_of_members_circles_and_names_refuse_clearly(evening):
    friends = await (await Friends(evening).arrive(51)).found(*range(1, 51))
    assert await friends.refusal(51, cr.JoinCircle(friends.circle.code)) == "circle-full"
    for name, rule in ((" \u200b ", "no-circle-name"), ("я" * 41, "circle-name-too-long")):
        assert await friends.refusal(51, cr.FoundCircle(name)) == rule
    refusals = [await friends.refusal(51, cr.FoundCircle("я" * 40)) for _ in range(21)]
    assert refusals == [None] * 20 + ["too-many-circles"]
    assert len(friends.read(circles.every)) == 21


async def test_two_who_turn_out_to_be_one_keep_the_older_place_and_their_answer(friends):
    await friends.ask(6, cr.JoinCircle(friends.circle.code))
    await friends.ask(6, cr.PlanEvening(friends.id, friends.evening.clock.now() + DAY, False))
    await friends.gather(6, 2)
    await join_accounts(friends, 6, 1)
    circle = friends.circle
    assert (circle.people, circle.gathering.here) == ([1, 2, 3], [1, 2])
    assert circle.evening.answers[1].coming is Coming.YES


async def test_a_restore_brings_back_neither_a_member_who_went_nor_their_link(friends):
    old, backup = friends.circle.code, backed_up(friends.evening)
    await friends.ask(2, cr.LeaveCircle(friends.id))
    await friends.ask(1, cr.RemoveMember(friends.id, 3))
    later = (await friends.ask(4, cr.FoundCircle("Later"))).circle
    version = friends.circle.version
    await restore(friends.evening, backup)
    circle = friends.circle
    assert (circle.people, circle.removed) == ([1], [3]) and circle.version > version
    assert await friends.refusal(5, cr.JoinCircle(old)) == "link-renewed"
    assert (await friends.ask(5, cr.FoundCircle("Another"))).circle > later


async def test_joining_a_group_takes_both_keepers_and_merges_the_chronicles(friends):
    own = (await friends.ask(1, cr.OpenCircleTable(friends.id, "vandtia"))).table
    group = await new_group(friends)
    theirs = (await in_group(friends, 4, group, r.OpenTable("vandtia"))).table
    for table in (own, theirs):
        await friends.ask(table.author, r.Start(table.id))
    await friends.finish(own)
    link, asking = (
        friends.read(circles.load, theirs.circle).code,
        cr.JoinGroup(friends.id, theirs.circle),
    )
    assert await friends.refusal(1, asking) == "not-a-member"
    for person in (1, 2):
        await in_group(friends, person, group, cr.EnterGroupCircle())
    assert await friends.refusal(2, asking) == "keeper-only"
    told = friends.listen()
    await friends.ask(1, asking)
    await friends.ask(4, cr.AnswerProposal(theirs.circle, friends.id, False))
    assert told == [("proposed", [4]), ("declined", [1])]
    await friends.ask(1, asking)
    agreeing = cr.AnswerProposal(theirs.circle, friends.id, True)
    assert await friends.refusal(1, agreeing) == "keeper-only"
    assert (await friends.ask(4, agreeing)).circle == friends.id
    await friends.finish(theirs)
    await friends.ask(5, cr.JoinCircle(link))
    assert friends.circle.people == [1, 2, 3, 4, 5]
    assert friends.read(chronicle.games_of, friends.id) == [theirs.id, own.id]
    second = (await in_group(friends, 1, await new_group(friends), cr.EnterGroupCircle())).circle
    assert await friends.refusal(1, cr.JoinGroup(friends.id, second)) == "one-group-each"


async def groups_circle(friends, *people):
    group = await new_group(friends)
    for person in people:
        circle = (await in_group(friends, person, group, cr.EnterGroupCircle())).circle
    return group, friends.read(circles.load, circle)


async def join_accounts(friends, person, other):
    proof = Proof(Account("telegram", f"9{other}"), "")
    await friends.evening.club.host.run(lambda tx: joining.join(tx, person, proof))


async def test_a_backup_from_before_a_merge_has_nobody_who_went_from_the_merged_circle(friends):
    _, theirs = await groups_circle(friends, 1, 4, 5)
    backup = backed_up(friends.evening)
    await friends.ask(1, cr.JoinGroup(friends.id, theirs.id))
    await friends.ask(1, cr.RemoveMember(friends.id, 4))
    await friends.ask(5, cr.LeaveCircle(friends.id))
    await restore(friends.evening, backup)
    again = friends.read(circles.load, theirs.id)
    assert (again.people, again.removed) == ([1], [4]) and again.code != theirs.code


async def test_a_removal_reaches_both_whom_a_restore_has_parted(friends):
    await friends.ask(6, cr.JoinCircle(friends.circle.code))
    backup = backed_up(friends.evening)
    await join_accounts(friends, 6, 3)
    await friends.ask(1, cr.RemoveMember(friends.id, 3))
    await restore(friends.evening, backup)
    assert friends.circle.people == [1, 2]


async def test_a_removal_that_joining_accounts_has_undone_does_not_come_back(friends):
    await friends.ask(1, cr.RemoveMember(friends.id, 3))
    await friends.ask(6, cr.JoinCircle(code := friends.circle.code))
    await join_accounts(friends, 6, 3)
    await restore(friends.evening, backed_up(friends.evening))
    assert (friends.circle.people, friends.circle.code) == ([1, 2, 3], code)


async def test_a_plain_copy_that_is_put_back_undoes_no_removal_and_passes_none_on(friends):
    evening = friends.evening
    lobby = (await friends.ask(3, cr.OpenCircleTable(friends.id))).table
    await friends.ask(2, r.Join(lobby.id))
    await evening.stop()
    copy = Path(shutil.copy(evening.path, evening.path.parent.parent))
    await evening.start()
    later = await Friends(evening).found(1, 2)
    for circle, person in ((friends.id, 3), (later.id, 2)):
        await friends.ask(1, cr.RemoveMember(circle, person))
    await restore(evening, copy)
    code, another = friends.circle.code, await Friends(evening).found(1)
    await evening.restart()
    assert (friends.circle.people, friends.seating, friends.circle.code) == ([1, 2], [[2]], code)
    assert another.circle.removed == []


async def test_whom_a_circle_has_removed_does_not_come_in_with_a_group_or_by_its_links(friends):
    group, theirs = await groups_circle(friends, 1, 3)
    table = (await in_group(friends, 1, group, r.OpenTable("hearts"))).table
    await in_group(friends, 3, group, r.Join(table.id))
    await friends.ask(1, cr.RemoveMember(friends.id, 3))
    await friends.ask(1, cr.JoinGroup(friends.id, theirs.id))
    assert await friends.refusal(6, cr.JoinCircle(theirs.code)) == "link-renewed"
    await friends.ask(6, r.JoinByCode(table.code))
    await in_group(friends, 4, group, r.Join(table.id))
    await friends.ask(1, r.Start(table.id))
    assert friends.seating == [[1, 6, 4]] and friends.circle.people == [1, 2, 4]


async def test_a_group_that_was_parted_with_brings_nobody_in_by_its_tables(friends):
    group, theirs = await groups_circle(friends, 1)
    table = (await in_group(friends, 1, group, r.OpenTable("hearts"))).table
    await friends.ask(1, cr.JoinGroup(friends.id, theirs.id))
    await friends.ask(1, cr.PartWithGroup(friends.id, table.group))
    await in_group(friends, 4, group, r.Join(table.id))
    table = (await friends.ask(1, r.Start(table.id))).table
    assert friends.circle.people == [1, 2, 3]
    assert friends.read(circles.load, table.circle).people == [1, 4]


async def test_a_proposal_lapses_when_its_maker_no_longer_keeps_the_other_circle(friends):
    _, theirs = await groups_circle(friends, 4, 1)
    await friends.ask(1, cr.JoinGroup(friends.id, theirs.id))
    await friends.ask(1, cr.LeaveCircle(friends.id))
    await friends.ask(4, cr.LeaveCircle(theirs.id))
    assert await friends.refusal(1, cr.AnswerProposal(theirs.id, friends.id, True)) == "stale"


async def test_a_company_is_kept_once_with_its_game_in_the_chronicle(evening):
    friends, kept = await Friends(evening).arrive(3), []
    for _ in range(2):
        table = (await friends.ask(1, r.OpenTable("vandtia"))).table
        await friends.ask(2, r.JoinByCode(table.code))
        assert await friends.refusal(1, r.KeepCompany(table.id)) == "stale"
        await friends.ask(1, r.Start(table.id))
        await friends.finish(table)
        assert await friends.refusal(3, r.KeepCompany(table.id)) == "not-seated"
        kept += [(await friends.ask(person, r.KeepCompany(table.id))).circle for person in (2, 1)]
    (friends.id,) = set(kept)
    assert friends.circle.people == [2, 1] and friends.circle.game == "vandtia"
    assert len(friends.read(chronicle.games_of, friends.id)) == 2


async def test_its_lobbies_preselect_its_options_and_call_the_others_once(friends):
    await friends.ask(1, cr.SetUsual(friends.id, "hearts", {"target": 50}))
    assert await friends.refusal(1, cr.SetUsual(friends.id, "hearts", {"x": 1})) == "bad-options"
    table, told = (await friends.ask(1, cr.OpenCircleTable(friends.id))).table, friends.listen()
    slow = (await friends.ask(1, r.SetPace(table.id, Pace.DAYS))).table
    live = (await friends.ask(1, r.SetPace(table.id, Pace.LIVE))).table
    assert table.options == live.options == {"target": 50} and "deals" in slow.options
    await friends.ask(2, r.Join(table.id))
    await friends.ask(1, r.CallToTable(table.id))
    assert await friends.refusal(2, r.CallToTable(table.id)) == "already-called"
    assert told == [("table", [3])]


async def test_a_circle_that_cannot_be_read_stops_neither_its_games_nor_the_clock(new_evening):
    friends = await (await Friends(evening := await new_evening()).arrive(2)).found(1, 2)
    await friends.ask(1, cr.PlanEvening(friends.id, evening.clock.now() + HOUR, True))
    table = (await friends.ask(1, cr.OpenCircleTable(friends.id, "vandtia"))).table
    evening.sql("UPDATE circles SET state = '{'")
    await evening.skip(2 * HOUR)
    await friends.ask(1, r.Start(table.id))
    await friends.finish(table)
    assert friends.read(chronicle.games_of, friends.id) == [table.id]


async def test_a_rematch_with_no_member_in_it_is_not_the_circles(friends):
    table = (await friends.ask(3, cr.OpenCircleTable(friends.id, "vandtia"))).table
    await friends.ask(3, r.Start(table.id))
    await friends.finish(table)
    await friends.ask(3, cr.LeaveCircle(friends.id))
    assert (await friends.ask(3, r.PlayAgain(table.id))).table.circle is None


async def test_joined_circles_keep_the_house_rules_of_both_and_their_own_first(friends):
    _, theirs = await groups_circle(friends, 1, 4)
    await friends.ask(1, cr.SetUsual(theirs.id, "vandtia", {"two_again": True}))
    await friends.ask(1, cr.SetUsual(theirs.id, "hearts", {"passing": False}))
    await friends.ask(1, cr.SetUsual(friends.id, "hearts", {"moon": "subtract"}))
    await friends.ask(1, cr.JoinGroup(friends.id, theirs.id))
    hearts, vandtia = [
        (await friends.ask(4, cr.OpenCircleTable(friends.id, game))).table.options
        for game in ("hearts", "vandtia")
    ]
    assert hearts == {"target": 100, "moon": "subtract"} and vandtia["two_again"]
