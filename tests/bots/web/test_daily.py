"""The deal of the day."""

import json
import random
import re

import pytest

from bots.host import dealer, joining
from bots.host.proofs import Proof
from engine.cards import write_cards
from storage import accounts
from storage.people import Account
from tests.circle_of import CircleOf
from tests.evening import DAY, HOUR
from tests.faults.test_accidents import restore
from tests.judges import Flustered, PlayingJudge, with_a_master
from tests.shared_deals import play_alone, play_daily, record_of
from tests.stories.test_restoring import backed_up
from tests.visitors import next_move

A_CARD = re.compile(r'"[2-9TJQKA][CDHS]"|[♣♦♥♠]')


@pytest.fixture
async def friends(club, http):
    return (await CircleOf.found(club, http, "Anna", "Boris", "Clara")).people


def names(daily):
    return [other["name"] for other in daily["others"]]


async def test_like_choices_make_one_record_across_a_restart_and_under_load(club, friends):
    anna, boris, clara = friends
    club.thinker = Flustered(1)
    await club.restart()
    hers = await record_of(anna, await play_daily(club, anna))
    club.thinker = Flustered(2)
    await club.restart()
    assert await record_of(boris, await play_daily(club, boris)) == hers
    theirs = await record_of(clara, await play_daily(club, clara, seed=2))
    assert theirs["decks"] == hers["decks"]
    assert theirs["moves"][0] != hers["moves"][0]
    # They cannot see her pass, so it changes none of theirs.
    assert theirs["moves"][1:4] == hers["moves"][1:4]


async def test_two_who_play_at_the_same_moment_get_one_record(club, friends):
    club.thinker = Flustered(1)
    await club.restart()
    both = friends[:2]
    codes, rng = [(await each.post("daily"))["code"] for each in both], random.Random(1)
    while (view := await both[0].get(f"tables/{codes[0]}"))["legal"]:
        move = next_move(view, rng)
        for each, code in zip(both, codes, strict=True):
            await each.post(f"tables/{code}/moves", decision=view["decision"], move=move)
        await club.settle()
    first, second = [await p.get(f"tables/{c}/record") for p, c in zip(both, codes, strict=True)]
    assert first == second


async def test_the_first_try_counts_and_hints_are_off(club, friends):
    anna = friends[0]
    view = await anna.post("daily")
    path = f"tables/{view['code']}"
    assert "hint" not in view["may"]
    assert (await anna.try_post(f"{path}/hint", decision=view["decision"])).status == 422
    assert (await anna.try_post(f"{path}/away", on=True)).status == 409
    assert (await anna.send("GET", f"{path}/record")).status == 409
    await play_alone(club, anna, view)
    again = await anna.post("daily")
    assert (again["code"], again["phase"]) == (view["code"], "afterword")


async def test_leaving_gives_no_second_try_and_loses_none(club, friends):
    anna = friends[0]
    left = await play_daily(club, anna, moves=4)
    await anna.post(f"tables/{left['code']}/leave", mid_game=True)
    back = await anna.post("daily")
    assert back["code"] != left["code"]
    assert (back["hand"], back["moves"]) == (left["hand"], left["moves"])


async def test_nothing_is_shown_to_someone_who_has_not_finished_it(club, friends):
    anna, boris, clara = friends
    hers = await play_daily(club, anna)
    await play_daily(club, clara, moves=3)
    number, table = hers["shared_deal"], f"tables/{hers['code']}"
    circle = (await boris.get("circles"))["circles"][0]["code"]
    for who in (boris, clara):
        for path in ("daily", f"deals/{number}", "me/today", f"circles/{circle}"):
            answer = await who.get(path)
            assert not A_CARD.search(json.dumps(answer, ensure_ascii=False)), path
            assert not answer.get("others") and not answer.get("ways")
        assert (await who.get(f"circles/{circle}"))["chronicle"] == []
        shut = [table, f"{table}/deals/1", f"{table}/record", f"invites/{hers['code']}"]
        for path in (*shut, f"deals/{number}/ways/0", f"deals/{number}/ways/1"):
            assert (await who.send("GET", path)).status == 403, path
        for action in ("join", "watch", "poll", "again", "reviews/1"):
            assert (await who.try_post(f"{table}/{action}")).status == 403, action
        async with await who.watch(hers["code"]) as socket:
            assert "zones" not in await socket.receive_json()


async def test_afterwards_it_shows_ones_circles_in_the_order_played(club, friends, arrive):
    anna, boris, clara = friends
    stranger = await arrive("Stranger")
    points = {}
    for seed, who in enumerate((clara, stranger, anna, boris)):
        await club.skip(60)
        points[who.name] = (await play_daily(club, who, seed))["scores"][0]
    daily = await anna.get("daily")
    assert daily["date"] == "2027-03-01"
    assert daily["others"] == [{"name": n, "points": points[n]} for n in ("Clara", "Boris")]
    assert [way["name"] for way in daily["ways"]] == ["Clara", "You", "Boris"]
    assert (await stranger.get("daily"))["others"] == []
    for way in daily["ways"]:
        assert way["chosen"]["is_parting"] != way["is_own"]
        is_moon = any("moon" in line for line in way["lines"])
        assert is_moon or sum(play["cost"] for play in way["plays"]) == way["points"]
    strangers_id = (await stranger.get("daily"))["ways"][0]["person"]
    assert (await anna.send("GET", f"deals/{daily['id']}/ways/{strangers_id}")).status == 404


async def test_it_says_where_two_ways_parted(club, friends):
    anna, boris, _ = friends
    hers = await record_of(anna, await play_daily(club, anna))
    view = await play_daily(club, boris, moves=3)
    played = hers["moves"][view["moves"]][2:]
    other = next(move for move in view["legal"] if move != played)
    await boris.post(f"tables/{view['code']}/moves", decision=view["decision"], move=other)
    await play_alone(club, boris, view)
    his = (await anna.get("daily"))["ways"][1]
    (parting,) = [n for n, play in enumerate(his["plays"]) if play["is_parting"]]
    assert his["plays"][parting]["cards"] == [other[-2:]]
    assert [play["is_shared"] for play in his["plays"][: parting + 1]] == [True] * parting + [False]
    assert f"trick {parting + 1}" in his["lines"][0]


async def test_the_day_changes_at_the_clubs_midnight_and_a_late_finish_counts(club, friends):
    anna, boris, clara = friends
    first = await play_daily(club, anna)
    await club.skip(12 * HOUR - 60)
    late = await play_daily(club, boris, moves=2)
    await club.skip(120)
    today = await boris.post("daily")
    assert late["shared_deal"] == first["shared_deal"] != today["shared_deal"]
    await play_alone(club, boris, late)
    assert (await boris.get("daily"))["date"] == "2027-03-02"
    assert (await boris.get("daily"))["ways"] == []
    yesterday = f"deals/{first['shared_deal']}"
    assert [way["name"] for way in (await anna.get(yesterday))["ways"]] == ["You", "Boris"]
    assert (await clara.try_post(yesterday))["reason"] == "day-is-over"
    assert (await clara.send("GET", yesterday))["reason"] == "day-is-over"
    await play_alone(club, boris, today)
    assert (await boris.get("daily"))["day_before"] == first["shared_deal"]


async def test_unfinished_days_do_not_pile_up_and_old_ones_are_dropped(club, friends):
    anna = friends[0]
    for _ in range(7):
        await anna.get("me")
        await anna.post("daily")
        await club.skip(DAY + 60)
    assert len((await anna.get("tables"))["tables"]) == 1
    await club.skip(30 * DAY)
    for kept in ("shared_deals", "tries", "shared_answers"):
        assert club.sql(f"SELECT count(*) FROM {kept}") == [(0,)]


async def test_whoever_is_forgotten_or_has_left_is_not_shown(club, friends):
    anna, boris, clara = friends
    for who in friends:
        await play_daily(club, who)
    await boris.post("me/forget")
    assert names(await anna.get("daily")) == ["Clara"]
    assert club.sql("SELECT count(*) FROM tries") == [(2,)]
    await clara.post(f"circles/{(await clara.get('circles'))['circles'][0]['code']}/leave")
    assert names(await anna.get("daily")) == names(await clara.get("daily")) == []


@pytest.mark.parametrize(
    "moves, kept", [((200, 200), 0), ((2, 200), 1), ((200, 2), 0), ((2, 3), 0)]
)
async def test_joined_accounts_keep_one_try(club, friends, moves, kept):
    views = []
    for seed, (who, count) in enumerate(zip(friends, moves, strict=False)):
        views.append(await play_daily(club, who, seed, count))
        await club.skip(60)
    account = Account("email", "boris@example.org")

    def join(tx):
        accounts.add(tx.db, account, 2, "")
        joining.join(tx, 1, Proof(account, ""))

    await club.club.host.run(join)
    for who in friends[:2]:
        assert (await who.post("daily"))["code"] == views[kept]["code"]
    other = await friends[0].get(f"tables/{views[1 - kept]['code']}")
    assert other["phase"] != "playing"
    await play_daily(club, friends[0])
    await play_daily(club, friends[2])
    assert len(names(await friends[2].get("daily"))) == 1


async def test_the_master_chooses_a_deal_that_matters_and_plays_it(club, friends, monkeypatch):
    rng, measured, measure = random.Random(4), {}, dealer.Dealer.measure

    async def noting(self, shared):
        measured[write_cards(shared.setup.deck)] = lost = await measure(self, shared)
        return lost

    monkeypatch.setattr(dealer, "shuffled", lambda deck: tuple(rng.sample(deck, len(deck))))
    monkeypatch.setattr(dealer.Dealer, "measure", noting)
    await with_a_master(club, PlayingJudge)
    for _ in range(2):
        await club.skip(1)
    *passed_over, taken = measured.values()
    assert max(passed_over) < 3 <= taken
    best, club.thinker.ready = max(measured, key=measured.get), False
    anna = friends[0]
    assert (await anna.send("GET", "deals/1")).status == 404  # it is nobody's day yet
    (own,) = club.sql("SELECT master FROM shared_deals")[0]
    view = await anna.post("daily")
    for move in (move[2:] for move in own.split(",") if move[0] == "0"):
        await club.settle()
        view = await anna.get(f"tables/{view['code']}")
        if move in view["legal"] and view["moves"] == own.split(",").index(f"0 {move}"):
            await anna.post(f"tables/{view['code']}/moves", decision=view["decision"], move=move)
    await club.settle()
    record = await record_of(anna, view)
    assert (record["decks"], record["moves"]) == ([best], own.split(","))
    master = (await anna.get("daily"))["ways"][-1]
    assert (master["name"], master["lines"][0]) == (
        "🤖\u00a0The master",
        "The same way, move for move.",
    )


async def test_a_restore_does_not_deal_again_what_was_played_since(club, friends, monkeypatch):
    monkeypatch.setattr(dealer, "CANDIDATES", 1)
    await with_a_master(club, PlayingJudge)
    await club.skip(1)
    club.thinker.ready = False
    backup, played = backed_up(club), await friends[0].post("daily")
    await club.skip(13 * HOUR)
    await restore(club, backup)
    assert (await friends[0].post("daily"))["hand"] != played["hand"]


async def test_one_left_before_midnight_is_offered_the_next_day(club, friends):
    anna = friends[0]
    left = await play_daily(club, anna, moves=2)
    await anna.post(f"tables/{left['code']}/leave", mid_game=True)
    await club.skip(13 * HOUR)
    _, begun = (await anna.get("me/today"))["deals"]
    assert (await anna.post(f"deals/{begun['id']}"))["hand"] == left["hand"]


async def test_alike_names_are_numbered_as_in_the_circle(club, http):
    circle = await CircleOf.found(club, http, "Anna", "Anna", "Boris")
    for who in circle.people[1:]:
        await play_daily(club, who)
    second = (await circle.look())["members"][1]["name"]
    assert names(await circle.people[2].get("daily")) == [second] != ["Anna"]
