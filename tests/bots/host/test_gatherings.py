import pytest

from bots.host import circle_requests as cr
from bots.host import requests as r
from storage import chronicle, talk
from tests.bots.host.friends import Friends
from tests.evening import HOUR


@pytest.fixture
async def friends(evening):
    return await (await Friends(evening).arrive(10, guests=[9])).found(*range(1, 10))


async def test_nothing_is_dealt_until_one_who_is_here_says_so_and_twice_deals_once(friends):
    assert await friends.refusal(1, cr.DealGathering(friends.id)) == "no-gathering"
    await friends.gather(*range(1, 8))
    await friends.ask(2, cr.Gather(friends.id))
    assert await friends.refusal(8, cr.DealGathering(friends.id)) == "not-here"
    assert await friends.refusal(10, cr.SetHere(friends.id, True)) == "not-a-member"
    assert friends.tables == []
    for person in (3, 3, 5):
        await friends.ask(person, cr.DealGathering(friends.id))
    assert friends.seating == [[1, 2, 3, 4], [5, 6, 7]]
    assert all(len(table.seats) == 4 and table.options["deals"] == 1 for table in friends.tables)


async def test_the_next_deal_mixes_them_and_it_all_ends_in_one_page(friends):
    await friends.gather(*range(1, 9))
    await friends.ask(1, cr.DealGathering(friends.id))
    first, second = friends.tables
    await friends.finish(first)
    assert await friends.refusal(1, r.PlayAgain(first.id)) == "still-playing"
    assert await friends.refusal(1, cr.EndGathering(friends.id)) == "still-playing"
    await friends.finish(second)
    dealt = [(await friends.ask(person, r.PlayAgain(first.id))).table for person in (1, 2)]
    assert 1 in dealt[0].people and 2 in dealt[1].people
    assert [len(set(people) & {1, 2, 3, 4}) for people in friends.seating] == [2, 2]
    await friends.finish()
    told = friends.listen()
    await friends.ask(8, cr.EndGathering(friends.id))
    (number,) = friends.read(chronicle.pages_of, friends.id)
    page = friends.read(chronicle.page, number)
    assert (page.came, len(page.entries)) == (tuple(range(1, 9)), 4)
    assert told == [("ended", [*range(1, 9)])]


async def test_five_at_one_table_take_turns_to_watch(friends):
    await friends.gather(1, 2, 3, 4, 5)
    watching = []
    for one_table in (True, None, None, None, None):
        for _ in range(2):
            await friends.ask(1, cr.DealGathering(friends.id, one_table))
        (table,) = friends.tables
        watching += table.next_in_line
        await friends.finish()
    assert sorted(watching) == [1, 2, 3, 4, 5]
    await friends.ask(1, cr.DealGathering(friends.id, False))
    assert sorted(map(len, friends.seating)) == [2, 3]


async def test_a_latecomer_takes_a_club_players_seat_or_else_watches_and_is_next(friends):
    await friends.gather(*range(1, 8))
    await friends.ask(1, cr.DealGathering(friends.id))
    for person in (8, 9):
        await friends.ask(person, cr.SetHere(friends.id, True))
    assert friends.seating == [[1, 2, 3, 4], [5, 6, 7, 8]]
    assert [table.next_in_line for table in friends.tables] == [[9], []]
    await friends.finish()
    await friends.ask(9, cr.DealGathering(friends.id))
    assert [len(table.company) for table in friends.tables] == [3, 3, 3]


async def test_whoever_has_walked_away_or_left_is_not_dealt_in_again(friends):
    await friends.gather(1, 2, 3, 4)
    await friends.ask(1, cr.DealGathering(friends.id))
    (table,) = friends.tables
    await friends.ask(3, r.SetAway(table.id, True))
    await friends.ask(4, r.Leave(table.id))
    await friends.finish()
    await friends.ask(1, cr.DealGathering(friends.id))
    assert friends.seating == [[1, 2]]


async def test_vandtias_losses_follow_each_player_from_table_to_table(friends):
    await friends.gather(*range(1, 7), game="vandtia")
    lost = dict.fromkeys(range(1, 7), 0)
    for _ in range(3):
        await friends.ask(1, cr.DealGathering(friends.id))
        for table in friends.tables:
            assert table.totals == tuple(lost[person] for person in table.people)
            await friends.finish(table)
            (scores,) = friends.evening.stored_table(table.id).results
            lost |= {p: lost[p] + score for p, score in zip(table.people, scores, strict=True)}
    assert sum(lost.values()) >= 6


async def test_talk_is_open_before_the_deal_shared_by_all_tables_and_gone_at_the_end(friends):
    def lines(how, which):
        return [spoken.line for spoken in friends.read(how, which)]

    await friends.gather(*range(1, 7))
    await friends.ask(1, cr.TalkAtGathering(friends.id, "hello"))
    assert await friends.refusal(7, cr.TalkAtGathering(friends.id, "me too")) == "not-here"
    await friends.ask(1, cr.DealGathering(friends.id))
    first, second = friends.tables
    await friends.ask(1, r.Talk(first.id, "my queen"))
    assert lines(talk.at_table, first.id) == lines(talk.at_table, second.id) == ["my queen"]
    assert lines(talk.at_gathering, friends.id) == ["hello", "my queen"]
    await friends.ask(1, r.Forget(1))
    assert lines(talk.at_table, second.id) == lines(talk.at_gathering, friends.id) == []
    await friends.ask(2, cr.TalkAtGathering(friends.id, "gone"))
    await friends.finish()
    await friends.evening.skip(2 * HOUR + 1)
    assert friends.circle.gathering is None and lines(talk.at_gathering, friends.id) == []


async def test_a_game_in_play_keeps_the_gathering_open(friends):
    await friends.gather(1, 2)
    await friends.ask(1, cr.DealGathering(friends.id))
    (table,) = friends.tables
    await friends.evening.skip(1.5 * HOUR)
    await friends.ask(1, r.See(table.id))
    await friends.evening.skip(HOUR)
    assert friends.circle.gathering is not None


async def test_it_ends_when_the_last_has_gone_after_a_game_but_not_before_one(friends):
    await friends.gather(1)
    for on in (False, True):
        await friends.ask(1, cr.SetHere(friends.id, on))
    await friends.ask(1, cr.DealGathering(friends.id))
    await friends.finish()
    await friends.ask(1, cr.SetHere(friends.id, False))
    assert friends.circle.gathering is None


async def test_a_game_between_evenings_does_not_change_the_evenings_game(friends):
    await friends.ask(1, cr.PlanEvening(friends.id, friends.evening.clock.now() + 9 * HOUR, True))
    table = (await friends.ask(2, cr.OpenCircleTable(friends.id, "vandtia"))).table
    await friends.ask(2, r.Start(table.id))
    assert friends.circle.game == "hearts"


async def test_a_late_deal_from_someone_who_is_playing_deals_nobody_else(friends):
    await friends.gather(*range(1, 9))
    await friends.ask(1, cr.DealGathering(friends.id))
    await friends.finish(friends.tables[1])
    await friends.ask(1, cr.DealGathering(friends.id))
    assert friends.seating == [[1, 2, 3, 4]]
    await friends.ask(5, cr.DealGathering(friends.id))
    assert len(friends.seating) == 2


async def test_someone_removed_is_heard_only_at_their_table_and_hears_no_more_after_it(friends):
    def lines(table):
        return [spoken.line for spoken in friends.read(talk.at_table, table.id)]

    await friends.gather(*range(1, 7))
    await friends.ask(1, cr.DealGathering(friends.id))
    first, second = friends.tables
    await friends.ask(1, cr.RemoveMember(friends.id, 6))
    await friends.ask(6, r.Talk(second.id, "rude"))
    await friends.finish()
    await friends.ask(1, cr.DealGathering(friends.id))
    await friends.ask(1, cr.TalkAtGathering(friends.id, "peace"))
    assert (lines(first), lines(second)) == ([], ["rude"])
