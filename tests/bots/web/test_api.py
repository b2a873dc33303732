import json
import re
from pathlib import Path

import pytest

from engine.record import read_record
from tests.bots.chat.decks import HEARTS_DECK
from tests.evening import DAY, code_in, last
from tests.visitors import Visitor, heard, play_out
from tests.ways_in import by_email

ONE_DEAL = {"deals": 1}


@pytest.fixture
async def two(arrive):
    return await arrive("Anna"), await arrive("Boris")


async def begun(anna, *friends, game="hearts", **how):
    code = await anna.open(game, *friends, **how)
    await anna.post(f"tables/{code}/start")
    return code


@pytest.mark.parametrize("pace", ["live", "days"])
@pytest.mark.parametrize(("game", "options"), [("hearts", {"deals": 2}), ("vandtia", {})])
async def test_two_guests_play_to_the_end_and_get_the_record(club, two, game, options, pace):
    anna, boris = two
    code = await begun(anna, boris, game=game, pace=pace, options=options)
    assert (await anna.send("GET", f"tables/{code}/record")).status == 409
    await play_out(code, two, club.rng)
    view = await boris.get(f"tables/{code}")
    assert (view["phase"], view["seat"], view["legal"]) == ("afterword", 1, [])
    assert view["scores"] == list(club.stored_table().totals)
    record = read_record(json.dumps(await boris.get(f"tables/{code}/record")))
    assert len(record.moves) == club.moves_made()
    assert [entry["code"] for entry in (await anna.get("me/history"))["tables"]] == [code]
    assert (await anna.get(f"tables/{code}/deals/1"))["summary"]["story"]


async def test_a_move_is_taken_once_and_each_mistake_has_its_status(club, two, arrive):
    anna, boris = two
    club.decks = [HEARTS_DECK]
    code = await begun(anna, boris)
    view, moves = await anna.get(f"tables/{code}"), f"tables/{code}/moves"
    good = {"decision": view["decision"], "move": view["legal"][0]}
    theirs = (await boris.get(f"tables/{code}"))["legal"][0]
    for status, who, path, body in [
        (401, Visitor(anna.http, club.url, "made-up"), moves, good),
        (403, await arrive("Clara"), moves, good),
        (404, anna, "tables/E2222222/moves", good),
        (404, anna, "tables/1/moves", good),
        (409, boris, moves, good),
        (422, anna, moves, good | {"move": theirs}),
        (422, anna, moves, good | {"move": "pass XX"}),
        (422, anna, moves, good | {"move": ""}),
        (422, anna, moves, good | {"decision": "1"}),
        (422, anna, moves, {}),
        (422, anna, "tables", {"game": "poker"}),
        (422, anna, "tables", {"game": "hearts", "options": {"target": -1}}),
        (422, anna, "guests", {"name": " \u200b"}),
        (413, anna, "guests", {"name": "x" * 20_000}),
    ]:
        answer = await who.try_post(path, **body)
        assert (answer.status, bool(answer["error"])) == (status, True), body
    for junk in (b"{", b"[]", b"\xff", b"[" * 5000):
        assert (await anna.send("POST", moves, data=junk)).status == 422
    assert (await anna.get(f"tables/{code}"))["version"] <= club.stored_table().version
    assert len((await anna.get("tables"))["tables"]) == 1
    after = await anna.post(moves, **good | {"move": good["move"].lower()})
    assert after["version"] > view["version"] and len(after["hand"]) == 10
    assert (await anna.try_post(moves, **good)).status == 409


async def test_a_socket_gets_the_view_at_once_and_after_every_change(club, two):
    anna, boris = two
    code = await anna.open()
    socket, versions = await anna.watch(code), []
    for path, body, shows in [
        (None, {}, lambda view: view["phase"] == "lobby"),
        ("join", {}, lambda view: len(view["seats"]) == 2),
        ("start", {}, lambda view: len(view["hand"]) == 13),
        ("talk", {"line": "<b>hi</b>"}, lambda view: "<b>hi</b>" in str(view["talk"])),
    ]:
        if path:
            await (anna if path == "start" else boris).post(f"tables/{code}/{path}", **body)
        versions.append((await heard(socket, shows))["version"])
    assert versions == sorted(set(versions))


async def test_a_clock_starts_when_its_person_is_given_the_hand(club, two):
    anna, boris = two
    code = await begun(anna, boris)
    await club.skip(600)
    assert 1 not in club.timed_out()
    seats = (await boris.get(f"tables/{code}"))["seats"]
    assert not seats[1]["absent"] and 85 < club.time_left(1) <= 90
    assert (await anna.try_post(f"tables/{code}/replace", seat=1)).status == 409


async def test_a_view_has_all_the_events_of_a_step_even_with_an_onlooker(club, two):
    code = await begun(two[0], options=ONE_DEAL)
    sockets = [await each.watch(code) for each in two]
    views = [await heard(socket) for socket in sockets]
    await club.hurry(lambda table: table.moves > 20)
    for socket, before in zip(sockets, views, strict=True):
        view = await heard(socket, lambda view: view["moves"] > 20)
        assert view["first_event"] == before["moves"] < view["moves"] - 8


async def test_the_answer_to_a_gesture_has_the_moves_that_a_slow_socket_still_owes(club, two):
    code = await begun(*two)
    await club.hurry(lambda table: table.moves > 10)
    view = await two[0].post(f"tables/{code}/talk", phrase="clap")
    assert [e["number"] for e in view["events"][-3:]] == [*range(view["moves"] - 3, view["moves"])]


async def test_a_slash_at_the_end_changes_nothing(club, two, http):
    code = await two[0].open()
    assert (await two[1].post(f"tables/{code}/join/"))["seat"] == 1
    assert (await two[0].get(f"tables/{code}/"))["code"] == code
    assert (await http.get(f"{club.url}health/")).content_type == "application/json"


async def test_an_onlooker_sees_no_hand_and_no_talk(club, two, arrive):
    anna, boris = two
    code, clara = await begun(anna, boris), await arrive("Clara")
    await anna.post(f"tables/{code}/talk", line="between us")
    view = await clara.get(f"tables/{code}")
    assert (view["seat"], view["hand"], view["legal"], view["may"]) == (None, [], [], ["watch"])
    assert "between us" not in str(view) and not re.search(r"'[2-9TJQKA][CDHS]'", str(view))
    for path in ("record", "deals/1"):
        assert (await clara.send("GET", f"tables/{code}/{path}")).status == 403


async def test_nobody_sees_a_second_hand_by_coming_back_as_a_new_guest(club, two, arrive):
    anna, boris = two
    code = await begun(anna, boris)
    await boris.post(f"tables/{code}/leave", mid_game=True)
    again = await arrive("Not Boris")
    assert (await boris.try_post(f"tables/{code}/join")).status == 403
    assert (await again.try_post(f"tables/{code}/join"))["reason"] == "guests-between-deals"
    while (await anna.get(f"tables/{code}"))["phase"] == "playing":
        await anna.move(code, club.rng)
    assert (await again.post(f"tables/{code}/join"))["seat"] == 1


async def test_removal_renews_the_invite_for_all_but_those_seated(club, two, arrive):
    anna, boris = two
    clara, emma = await arrive("Clara"), club.guest("Emma")
    old = await anna.open("hearts", boris, clara)
    onlooker = await arrive("Boris again")
    sockets = [await visitor.watch(old) for visitor in (boris, onlooker, clara)]
    (version,) = {(await heard(socket))["version"] for socket in sockets}
    stale = await anna.try_post(f"tables/{old}/remove", seat=1, version=version - 1)
    new = (await anna.post(f"tables/{old}/remove", seat=1, version=version))["code"]
    assert stale.status == 409 and new != old
    told = [await heard(socket, lambda each: each.get("code") != old) for socket in sockets]
    assert [each.get("reason") for each in told] == ["removed", "invite-renewed", None]
    assert told[2]["code"] == (await clara.get(f"tables/{old}"))["code"] == new
    assert (await onlooker.try_post(f"tables/{old}/join")).status == 404
    await emma.say(f"/join {old}")
    assert "no longer works" in emma.text


async def test_a_table_of_strangers_admits_nobody_by_its_code(club, two, arrive):
    for visitor in two:
        view = await visitor.post("find", game="hearts", pace="live")
    assert len(view["seats"]) == 2 and view["invite"] == []
    clara, emma = await arrive("Clara"), club.guest("Emma")
    assert (await clara.try_post(f"tables/{view['code']}/join")).status == 403
    assert (await clara.send("GET", f"invites/{view['code']}")).status == 403
    await emma.say(view["code"])
    assert "Nobody joins this table by its code" in emma.text


async def test_a_chats_lobby_has_the_link_and_a_guest_is_not_asked_to_a_chat(club, arrive):
    emma, felix = club.guest("Emma"), club.guest("Felix", "vk")
    group = await club.group([emma])
    await emma.say("/start")
    await emma.say("/hearts", group)
    code, anna = code_in(last(group)), await arrive("Anna")
    assert f"{club.url}t/{code}" in last(group).text
    invite = (await anna.post(f"tables/{code}/join"))["invite"]
    assert [link["title"] for link in invite[1:]] == ["Telegram", "VK"]
    await felix.say(f"look: {invite[0]['url']}")
    await emma.press("Start", last(group))
    assert "Anna" in felix.text and "private chat" not in felix.text + last(group).text


async def test_a_guest_gets_authority_and_gives_none(club, arrive):
    anna, emma = await arrive("Anna"), club.guest("Emma")
    code = await anna.open(options=ONE_DEAL)
    await emma.say(code)
    await anna.post(f"tables/{code}/start")
    while await anna.move(code, club.rng) or await club.settle() or await emma.move():
        pass
    await anna.post(f"tables/{code}/words", phrase="thanks")
    await club.settle()
    assert "Anna: Thanks for the game!" in emma.text
    await emma.press("Thank everyone")
    assert (await anna.get("me"))["authority"] == 1
    assert club.sql("SELECT count(*) FROM thanks") == [(1,)]


async def test_partners_with_no_chat_find_the_invitation_at_home(club, two):
    anna, boris = two
    code = await begun(anna, boris, options=ONE_DEAL)
    for _ in range(3):
        await play_out(code, two, club.rng)
        if len((await anna.get("me/history"))["tables"]) < 3:
            await anna.post(f"tables/{code}/again")
            code = (await boris.post(f"tables/{code}/again"))["code"]
            await boris.post(f"tables/{code}/start")
    (partner,) = (await anna.get("me"))["partners"]
    code = (await anna.post("me/invite", partners=[partner["id"]]))["code"]
    (invitation,) = (await boris.get("tables"))["invitations"]
    assert invitation["code"] == code and "Anna invites you" in invitation["standing"][0]
    await boris.post(f"tables/{code}/decline")
    assert (await anna.get(f"tables/{code}"))["lobby"]["declined"] == ["Boris"]


async def test_settings_and_a_new_name_reach_the_table(club, two):
    anna, boris = two
    code = await anna.open("hearts", boris)
    socket = await anna.watch(code)
    me = await boris.post("me", name=" Борис ", language="ru", zone="омск", forced_moves=False)
    assert (me["name"], me["zone"], me["forced_moves"]) == ("Борис", "Омск", False)
    await heard(socket, lambda view: view["seats"][1]["name"] == "Борис")
    assert (await boris.get(f"tables/{code}"))["title"].startswith("Червы")
    assert (await boris.try_post("me", name="Bob", zone="Nowhere")).status == 422
    assert (await boris.get("me"))["name"] == "Борис"


async def test_a_session_is_stored_hashed_and_expires_unless_it_is_used(club, two):
    anna, boris = two
    files = b"".join(file.read_bytes() for file in club.path.parent.iterdir())
    assert anna.token.encode() not in files
    await club.skip(100 * DAY)
    await anna.get("me")
    socket = await boris.watch(await boris.open())
    await heard(socket)
    club.clock.skip(81 * DAY)
    await club.club.web.heartbeat(False)
    assert (await heard(socket))["reason"] == "no-session"
    assert [(await each.send("GET", "tables")).status for each in two] == [200, 401]


async def test_forget_me_ends_the_session_and_leaves_no_name_or_line(club, arrive):
    anna, boris = await arrive("Anna"), await arrive("Borislav")
    code = await begun(anna, boris)
    await boris.post(f"tables/{code}/talk", line="marmalade")
    hers, his = await anna.watch(code), await boris.watch(code)
    await heard(his)
    await boris.post("me/forget")
    assert (await heard(his, lambda told: "error" in told))["reason"] == "no-session"
    assert (await boris.send("GET", "me")).status == 401
    view = await heard(hers, lambda view: view["seats"][1]["club"])
    files = b"".join(file.read_bytes() for file in club.path.parent.iterdir())
    assert not re.search("Borislav|marmalade", str(view) + files.decode("latin-1"))


async def test_the_example_in_the_docs_plays_a_game(club):
    page = (Path(__file__).parents[3] / "docs/api.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    names = {"__name__": "example"}
    exec(example, names)
    assert await names["play"](club.url) == list(club.stored_table().totals)
    assert club.stored_table().finished_at


async def test_an_option_too_large_to_play_or_to_word_changes_nothing(arrive):
    anna = await arrive("Anna")
    code = await anna.open()
    for options in ({"target": 10**30}, {"deals": 1001}):
        assert (await anna.try_post(f"tables/{code}/arrange", options=options)).status == 422
    assert (await anna.get(f"tables/{code}"))["options"] == {"target": 100}


async def test_by_days_a_new_guest_waits_for_the_next_deal_but_a_replaced_one_may_return(arrive):
    anna, boris, clara = [await arrive(name) for name in ("Anna", "Boris", "Clara")]
    code = await anna.open("hearts", boris, pace="days")
    await anna.post(f"tables/{code}/start")
    view = await anna.post(f"tables/{code}/replace", seat=1)
    assert "Boris has not come" in view["notes"][0] and "from the next deal" in view["invite_note"]
    view = await clara.post(f"tables/{code}/join")
    assert (view["seat"], view["hand"], view["watching"]["next"]) == (None, [], True)
    assert (await boris.post(f"tables/{code}/join"))["hand"]


async def test_an_invite_says_how_its_table_stands(club, arrive):
    anna = await arrive("Anna")
    expired, game = await anna.open(), await anna.open(options={"deals": 1})

    async def stands(code):
        invite = await anna.get(f"invites/{code}")
        return invite["headline"], invite["may_sit"], invite["may_look"]

    assert await stands(game) == ("You are invited to a table", True, True)
    await anna.post(f"tables/{game}/start")
    assert await stands(game) == ("The game is under way", False, True)
    seats = (await anna.get(f"invites/{game}"))["seats"]
    assert [seat["portrait"] for seat in seats] == ["fox", "club-0", "club-1", "club-2"]
    await play_out(game, [anna], club.rng)
    assert await stands(game) == ("This game is over", False, True)
    while (await anna.get(f"invites/{expired}"))["phase"] == "lobby":
        await club.skip(DAY / 8)
    assert await stands(expired) == ("This table has closed", False, False)


async def test_a_portrait_is_one_of_the_clubs(arrive):
    anna = await arrive("Anna")
    assert (await anna.post("me", portrait="owl"))["portrait"] == "owl"
    for wrong in ("club-0", ""):
        assert (await anna.try_post("me", portrait=wrong)).status == 422
    await anna.open()
    assert (await anna.get("tables"))["tables"][0]["seats"][0]["portrait"] == "owl"


async def test_sessions_that_began_together_can_be_told_apart_and_are_dated_as_games_are(
    full_club, http
):
    anna = await Visitor.arrive(http, full_club.url, "Anna")
    await by_email(anna, full_club, "anna@example.org")
    await by_email(Visitor(http, full_club.url), full_club, "anna@example.org")
    await play_out(await anna.open(options={"deals": 1}, start=True), [anna], full_club.rng)
    sessions = (await anna.get("me/accounts"))["sessions"]
    assert [session["title"] for session in sessions] == ["A browser (2)", "A browser"]
    date = (await anna.get("me/history"))["tables"][0]["standing"][0].split()[0]
    assert all(session["since"].startswith(f"{date}, ") for session in sessions)
