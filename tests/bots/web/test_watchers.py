"""Watchers, and what a table knows of its circle, through the API."""

import pytest

from bots.web.api.bodies import ACTIONS
from tests.evening import Since
from tests.visitors import heard
from tests.ways_in import in_app

ONE_DEAL = {"deals": 1}


@pytest.fixture
async def watched(arrive):
    """A game of two people and two club players, and Clara watching it."""
    anna, boris, clara = [await arrive(name) for name in ("Anna", "Boris", "Clara")]
    path = f"tables/{await anna.open('hearts', boris, options={'deals': 2})}"
    await anna.post(f"{path}/start")
    await boris.get(path)
    await clara.post(f"{path}/watch")
    return path, anna, boris, clara


async def gathered(arrive, count, **deal):
    people = [await arrive(f"Friend {number}") for number in range(count)]
    path = f"circles/{(await people[0].post('circles', name='Fridays'))['code']}"
    await people[0].post(f"{path}/usual", game="hearts", options=ONE_DEAL)
    await people[0].post(f"{path}/gather")
    for person in people:
        await person.post(f"{path}/join")
        await person.post(f"{path}/here", on=True)
    await people[0].post(f"{path}/deal", **deal)
    return path, people, [(await person.get(path))["table"] for person in people]


async def test_a_watcher_is_listed_apart_and_seated_in_their_turn(club, watched):
    path, anna, _, clara = watched
    mine = await clara.get("tables")
    assert (mine["tables"], [each["code"] for each in mine["watching"]]) == ([], [path[7:]])
    for body, is_next in [({"next": True}, True), ({}, True), ({"next": False}, False)]:
        assert (await clara.post(f"{path}/watch", **body))["watching"]["next"] is is_next
    assert "when cards are next dealt" in (await clara.post(f"{path}/watch", next=True))["place"]
    assert [(w["name"], w["next"]) for w in (await anna.get(path))["watchers"]] == [("Clara", True)]
    await club.hurry(until=lambda table: table.deals == 2)
    view = await clara.get(path)
    assert (view["seat"], len(view["hand"]), view["watchers"]) == (2, 13, [])


async def test_a_watcher_can_do_nothing_that_takes_a_seat(club, watched):
    path, _, _, clara = watched
    person, before = (await clara.get(path))["watching"]["person"], club.stored_table()
    on, decision = {"on": True}, {"decision": 0}
    bodies = dict.fromkeys(["away", "tea", "end", "stand-in"], on) | {
        "arrange": {"level": "master"},
        "remove": {"seat": 1, "version": before.version},
        "moves": decision | {"move": "play 2C"},
        "choose": decision | on | {"card": "2C"},
        "queue": decision | {"choice": "2C"},
        "hint": decision,
        "replace": {"seat": 1},
        "send-away": {"person": person},
        "words": {"phrase": "thanks"},
    }
    for action in ACTIONS.keys() - {"join", "watch", "talk", "mute", "report"}:
        answer = await clara.try_post(f"{path}/{action}", **bodies.get(action, {}))
        assert answer.status in (403, 409), (action, answer)
    assert club.stored_table().version == before.version
    await club.hurry()
    assert (await clara.send("GET", f"{path}/record")).status == 403
    assert (await clara.try_post(f"{path}/reviews/1")).status == 403


async def test_a_watcher_is_heard_muted_reported_and_sent_away(club, watched):
    path, anna, boris, clara = watched
    socket = await clara.watch(path[7:])
    await clara.post(f"{path}/talk", line="Lead a spade!")
    (said,) = (await anna.get(path))["talk"]
    assert (said["name"], said["seat"], said["own"]) == ("Clara", None, False)
    who = {"person": said["person"]}
    view = await anna.post(f"{path}/mute", on=True, **who)
    assert (view["talk"], view["muted_people"]) == ([], [said["person"]])
    assert (await anna.try_post(f"{path}/mute", on=True, seat=1, **who)).status == 422
    await boris.post(f"{path}/report", **who)
    assert club.sql("SELECT count(*) FROM reports WHERE text = 'Lead a spade!'") == [(1,)]
    view = await boris.post(f"{path}/send-away", **who)
    assert view["watchers"] == [] and view["code"] != path[7:]
    assert (await heard(socket, lambda told: "error" in told))["reason"] == "removed"
    assert (await clara.try_post(f"tables/{view['code']}/watch")).status == 403


async def test_strangers_are_named_only_by_their_seats(club, arrive):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    for visitor in (anna, boris):
        path = f"tables/{(await visitor.post('find', game='hearts', pace='live'))['code']}"
    other = club.stored_table().people[1]
    assert (await anna.try_post(f"{path}/report", person=other)).status == 409
    assert (await (await arrive("Clara")).try_post(f"{path}/watch")).status == 403


async def test_an_old_link_leads_on_and_the_old_game_stays(club, arrive, watched):
    path, anna, boris, clara = watched
    await club.hurry()
    socket = await clara.watch(path[7:])
    new = (await anna.post(f"{path}/again"))["code"]
    assert (await heard(socket, lambda view: view["onward"]))["onward"] == new
    old = await boris.get(path)
    assert (old["code"], old["phase"], old["onward"]) == (path[7:], "afterword", "")
    assert (await boris.get(f"{path}/record"))["moves"]
    assert (await anna.get(f"invites/{path[7:]}"))["phase"] == "lobby"
    for name, action in [("Dina", "join"), ("Emma", "watch")]:
        assert (await (await arrive(name)).post(f"{path}/{action}"))["code"] == new
    view = await clara.post(f"{path}/watch", on=False)
    assert [watcher["name"] for watcher in view["watchers"]] == ["Emma"]


async def test_a_full_tables_link_still_invites(club, http, arrive):
    anna, *friends = [await arrive(name) for name in ("Anna", "Boris", "Clara", "Dina")]
    code = await anna.open("hearts", *friends)
    invite = await anna.get(f"invites/{code}")
    assert (invite["may_sit"], invite["may_watch"]) == (False, True)
    async with http.get(f"{club.url}t/{code}", headers={"Accept-Language": "en"}) as page:
        assert '"og:title" content="Hearts' in await page.text()


async def test_only_members_learn_of_a_tables_circle(club, arrive, watched):
    path, anna, boris, clara = watched
    await club.hurry()
    socket = await boris.watch(path[7:])
    circle = (await anna.post(f"{path}/keep-company"))["circle"]
    assert (await heard(socket, lambda view: view["circle"]))["circle"] == circle
    path = f"tables/{(await anna.post('tables', game='hearts', circle=circle['code']))['code']}"
    view = await clara.post(f"{path}/join")
    assert view["circle"] is None and circle["code"] not in str(view)
    assert (await clara.try_post(f"{path}/call")).status == 403
    assert (await anna.get(path))["circle"]["may_call"]
    called = (await anna.post(f"{path}/call"))["circle"]
    assert (called["may_call"], called["has_called"]) == (False, True)


async def test_a_gatherings_afterword_follows_the_other_table_and_the_next_deal(club, arrive):
    _, people, codes = await gathered(arrive, 6)
    first, second = club.stored_table(1), club.stored_table(2)
    anna, boris = people[codes.index(first.code)], people[codes.index(second.code)]
    await boris.post(f"tables/{second.code}/talk", line="We need a minute")
    await club.hurry(table=first.id)
    view = await heard(socket := await anna.watch(first.code))
    assert [other["code"] for other in view["gathering"]["playing"]] == [second.code]
    assert [voice["name"] for voice in view["voices"]] == [view["talk"][0]["name"]] == [boris.name]
    assert (await anna.try_post(f"tables/{first.code}/again"))["reason"] == "still-playing"
    await club.hurry(table=second.id)
    await heard(socket, lambda view: not view["gathering"]["playing"])
    await boris.post(f"tables/{second.code}/again")
    onward = (await heard(socket, lambda view: view["onward"]))["onward"]
    assert (await anna.get(f"tables/{onward}"))["hand"]


async def test_a_member_who_is_next_at_a_gatherings_table_is_dealt_in(club, arrive):
    path, people, (code, *_) = await gathered(arrive, 4)
    await (late := await arrive("Late")).post(f"{path}/join")
    await late.post(f"tables/{code}/watch", next=True)
    await club.hurry()
    await people[0].post(f"tables/{code}/again")
    assert (await late.get(f"tables/{code}"))["onward"]


async def test_a_friend_outside_the_circle_is_promised_no_seat_at_its_gathering(arrive):
    _, _, (code, *_) = await gathered(arrive, 4)
    view = await (await arrive("Friend")).post(f"tables/{code}/watch", next=True)
    assert "to its members" in view["place"] and view["circle"] is None


async def test_a_thirteenth_is_told_why_they_only_look_on(arrive, watched):
    path, *_ = watched
    for number in range(11):
        await (await arrive(f"Watcher {number}")).post(f"{path}/watch")
    view = await (late := await arrive("Late")).get(path)
    assert "watch" not in view["may"] and any("12 watchers" in note for note in view["notes"])
    assert (await late.try_post(f"{path}/watch")).status == 409


async def test_a_forgotten_watcher_leaves_no_name_on_an_open_page(watched):
    path, anna, _, clara = watched
    await clara.post(f"{path}/talk", line="Hello")
    socket = await anna.watch(path[7:])
    assert "Clara" in str(await heard(socket))
    await clara.post("me/forget")
    view = await heard(socket, lambda view: not view["watchers"] and not view["talk"])
    assert "Clara" not in str(view) and not view["voices"]


async def test_whoever_only_looks_in_is_named_until_their_page_is_out_of_sight(club, watched):
    path, anna, _, clara = watched

    async def is_named_after(*bodies):
        socket = await clara.watch(path.removeprefix("tables/"))
        await heard(socket)
        for body in bodies:
            assert (await clara.post(f"{path}/watch", **body))["watching"]
        await socket.close()
        await club.restart()
        return bool((await anna.get(path))["watchers"])

    assert not await is_named_after({"passing": True})
    assert await is_named_after({})
    assert await is_named_after({"passing": True}, {"next": True}, {"passing": True})


async def test_the_one_who_sits_out_has_no_place_to_give_up(arrive):
    _, people, places = await gathered(arrive, 5, one_table=True)
    view = await people[places.index(None)].get(f"tables/{next(filter(None, places))}")
    assert view["watching"]["next"] and "be-next" not in view["may"]


async def test_looking_in_leaves_nothing_in_ones_chat(club, http, arrive):
    anna, boris, clara = await arrive("Anna"), await arrive("Boris"), club.guest("Clara")
    code = await anna.open("hearts", boris, pace="days")
    await anna.post(f"tables/{code}/start")
    await clara.say("/start")
    since, hers = Since(clara.chat), await in_app(clara, http)
    assert (await hers.post(f"tables/{code}/watch", passing=True))["watching"]
    await club.skip(60)
    await club.skip(60)
    assert not club.stored_table().watchers
    assert [message.text for message in since.messages] == []
