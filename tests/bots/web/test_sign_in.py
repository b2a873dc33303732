import asyncio
import re
from urllib.parse import parse_qsl, urlencode

import pytest
from aiohttp import web

from bots.playground.telegram.mini_app import init_data
from bots.playground.vk import VkStandIn
from bots.playground.vk.mini_app import launch_params
from bots.web.signin import oauth
from tests.evening import HOUR, button, buttons, last, web_settings
from tests.visitors import Visitor, heard, play_out
from tests.ways_in import (
    at_service,
    bots_code,
    by_bot,
    by_email,
    by_service,
    in_app,
    launch_data,
)

WAYS = ["telegram", "vk", "vk-id", "yandex", "email"]


@pytest.fixture
def club(full_club):
    return full_club


@pytest.fixture
def nobody(club, http):
    return Visitor(http, club.url)


def everything(club):
    return [club.sql(f"SELECT * FROM {table}") for table in ("people", "accounts", "sessions")]


async def test_a_mini_app_opens_the_very_hand_that_the_chat_shows(club, http, messenger):
    anna = club.guest("Anna", messenger)
    await club.seat_by_code([anna])
    app = await in_app(anna, http)
    (table,) = (await app.get("tables"))["tables"]
    hand = (await app.get(f"tables/{table['code']}"))["hand"]
    assert set(hand) == set(map(str, club.stored_table().view(0).hand))


async def test_someone_new_is_named_by_their_messenger_which_is_asked_once(club, http, messenger):
    anna = club.guest("Анна", messenger, "ru")
    own = [await (await in_app(anna, http)).get("me") for _ in range(2)][-1]
    assert (own["name"], own["language"]) == ("Анна", "ru")
    assert sum(call.method == "users.get" for call in club.vk.calls) == (messenger == "vk")


async def test_bad_launch_data_signs_nobody_in(club, nobody, messenger):
    anna, now = club.guest("Anna", messenger), club.clock.now()
    ((field, good),) = launch_data(anna).items()
    vk, number = club.vk, str(anna.account.id)
    foreign = {
        "telegram": [init_data("1:another", anna.account, now)],
        "vk": [
            launch_params(vk.app_id, "another", anna.account, now),
            launch_params(vk.app_id + 1, vk.app_secret, anna.account, now),
        ],
    }
    without_blanks = urlencode(parse_qsl(good))
    for bad in (
        *("", "&", "hash=é&sign=é", good[:-1], good[:-1] + "я", good.replace(number, "7")),
        *(f"{good}&vk_more=", f"{good}&{good}", without_blanks, *foreign[messenger]),
        *(launch_data(anna, age)[field] for age in (HOUR + 5, -HOUR)),
    ):
        assert (await nobody.try_post(f"sessions/{messenger}", **{field: bad})).status == 401, bad
    assert everything(club) == [[], [], []]
    assert await nobody.post(f"sessions/{messenger}", **launch_data(anna, HOUR - 60))


async def test_old_launch_data_keeps_a_good_session_of_its_own_account_alone(
    club, http, arrive, nobody, messenger
):
    anna, boris = club.guests(messenger, messenger)
    hers, his, guest = await in_app(anna, http), await in_app(boris, http), await arrive("Clara")
    ((field, old),) = launch_data(anna, 20 * HOUR).items()

    async def given(token, data=old):
        answer = await nobody.try_post(f"sessions/{messenger}", token=token, **{field: data})
        return answer.get("token") or answer["reason"]

    assert await given(hers.token) == hers.token
    refused = [await given(token) for token in (his.token, guest.token, "")]
    assert {*refused, await given(hers.token, old[:-1])} == {"bad-launch"}
    nobody.token = await given(his.token, launch_data(anna)[field])
    assert (await nobody.get("me"))["name"] == "Anna"
    await hers.post("me/sessions/end", session=None)
    assert await given(hers.token) == "bad-launch"


@pytest.mark.parametrize("way", WAYS)
async def test_a_guests_game_comes_along_and_is_found_in_another_browser(club, arrive, nobody, way):
    anna, in_chat = await arrive("Anna"), club.guest("Anna", "vk" if way == "vk" else "telegram")
    code = await anna.open(options={"deals": 1}, start=True)
    await play_out(code, [anna], club.rng)

    def enter(visitor):
        if way == "email":
            return by_email(visitor, club, " Anna@Mail.Example.ru ")
        return by_service(visitor, way) if way in club.services else by_bot(visitor, in_chat)

    if ticket := (await enter(anna)).get("ticket"):
        await anna.post("me/accounts/join", ticket=ticket)
    nobody.token = (await enter(nobody))["token"]
    assert [table["code"] for table in (await nobody.get("me/history"))["tables"]] == [code]
    assert (await anna.get("me"))["profile"] and len(club.sql("SELECT * FROM people")) == 1


async def test_vk_id_names_the_person_whom_the_bot_knows(club, nobody):
    await (anna := club.guest("Anna", "vk")).say("/hearts")
    club.services["vk-id"].user = anna.account.id, "Anna"
    nobody.token = (await by_service(nobody, "vk-id"))["token"]
    assert len((await nobody.get("tables"))["tables"]) == 1


async def test_odnoklassniki_is_asked_for_by_name_and_comes_back_as_vk_id(club, nobody):
    for way, name in (("odnoklassniki", "Ольга"), ("vk-id", "Анна")):
        nobody.token = ""
        entry = await nobody.post("sessions/vk-id", **await at_service(nobody, way))
        nobody.token = entry["token"]
        assert (await nobody.get("me"))["name"] == name


async def test_nobody_reaches_a_table_without_a_name(club, arrive, nobody):
    code = await (await arrive("Boris")).open()
    nobody.token = (await by_email(nobody, club, "anna@example.org"))["token"]
    ways = {
        f"tables/{code}/join": {},
        "tables": {"game": "hearts", "pace": "days"},
        "find": {"game": "hearts", "pace": "days"},
        "me/invite": {"partners": []},
    }
    for path, body in ways.items():
        assert (await nobody.try_post(path, **body)).get("reason") == "no-name", path
    await nobody.post("me", name="Anna")
    assert (await nobody.post(f"tables/{code}/join"))["seat"] == 1


async def test_a_closed_club_does_not_say_that_it_takes_guests(new_evening, http):
    closed = await new_evening(web=web_settings(), club={"open": False})
    assert not (await Visitor(http, closed.url).get("ways"))["takes_guests"]


async def test_only_the_ways_that_are_set_up_are_offered_or_taken(new_evening, club, http, nobody):
    ways = await nobody.get("ways")
    assert [*ways["bots"], *ways["services"]] == WAYS[:-1] and ways["email"]
    bare = await new_evening(web=web_settings(), telegram={"mini_app": False})
    visitor = Visitor(http, bare.url)
    assert await visitor.get("ways") == {
        "bots": {},
        "services": [],
        "email": False,
        "takes_guests": True,
    }
    answers = [
        await by_bot(visitor, bare.guest("Anna")),
        await visitor.try_post("attempts/email", address="anna@example.org"),
        await visitor.try_post("attempts/yandex"),
        await visitor.try_post("sessions/telegram", **launch_data(bare.guest("Boris"))),
        await visitor.try_post("sessions/vk", **launch_data(bare.guest("Clara", "vk"))),
    ]
    assert [answer.status for answer in answers] == [404, 404, 404, 401, 401]
    async with http.get(bare.url) as response:
        assert response.headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")


async def test_a_link_shows_whose_it_is_then_works_once_and_not_for_long(club, nobody, messenger):
    await (anna := club.guest("Anna", messenger)).say("/hearts")
    lobby = anna.screen

    async def new_link():
        await anna.press("Open table", lobby)
        page, _, secret = button(anna.screen, "Follow the link").url.partition("#")
        assert page == f"{club.url}enter" and secret.encode() not in club.path.read_bytes()
        return secret

    link, late = await new_link(), await new_link()
    whose = await nobody.post("links", link=link)
    assert (whose["name"], whose["table"]) == ("Anna", club.stored_table().code)
    assert (await nobody.post("sessions/link", link=link))["token"]
    assert (await nobody.try_post("sessions/link", link=link)).status == 403
    await club.skip(601)
    assert (await nobody.try_post("sessions/link", link=late)).status == 403
    link = await new_link()
    await anna.say("/forget")
    await anna.press("Yes, erase")
    assert (await nobody.try_post("sessions/link", link=link)).status == 403


async def test_a_groups_link_signs_nobody_in_but_leads_each_to_their_own(club, nobody, messenger):
    anna, boris = club.guests(messenger, messenger)
    await anna.say("/hearts", group := await club.group([anna, boris]))
    await boris.follow(button(last(group), "Open table").url)
    link = button(boris.screen, "Follow the link").url.partition("#")[2]
    assert (await nobody.post("links", link=link))["name"] == "Boris"
    assert club.stored_table().people == [1]


async def test_over_https_the_buttons_open_mini_apps(new_evening):
    app = {"app_id": VkStandIn.app_id, "app_secret": VkStandIn.app_secret}
    club = await new_evening(web=web_settings() | {"public_url": "https://cards.example"}, vk=app)
    anna, boris = club.guests("telegram", "vk")
    group = await club.seat_in_group([anna])
    code = club.stored_table().code
    await boris.say("/hearts")
    await boris.press("Start")
    key = button(anna.screen, "Open table")
    assert (key.url, key.is_app) == (f"https://cards.example/t/{code}", True)
    # On a full page of cards, VK's ten buttons leave room only for a link in the text.
    link = f"https://vk.ru/app{VkStandIn.app_id}#{club.stored_table().code}"
    for _ in range(4):
        assert (link in boris.text) != (link in [key.url for key in buttons(boris.screen)])
        await boris.move()
    await anna.follow(button(last(group), "Open table").url)
    assert button(anna.screen, "Open table") == key
    club.telegram.app_url = "https://cards.example/"
    await club.restart()
    await anna.say("/tables", group)
    assert button(last(group), "Open table").url == f"https://t.me/cardclub_bot?startapp={code}"
    assert club.refusals == []


async def test_the_bots_code_works_once_and_has_few_tries(club, nobody):
    anna = club.guest("Anna")
    first, code = await bots_code(anna), await bots_code(anna)
    assert "Never pass it on" in anna.text

    async def status(typed):
        return (await nobody.try_post("sessions/code", code=typed)).status

    assert [await status(each) for each in (first, anna.text, code)] == [200, 403, 403]
    code = await bots_code(anna)
    assert [await status(each) for each in ("1", "", "x", code)] == [403, 403, 403, 429]
    await club.skip(601)
    assert await status(code) == 403
    await bots_code(anna)
    assert await status(anna.text) == 200


async def test_a_mailed_code_needs_its_own_browser_and_has_five_tries(club, nobody):
    async def ask(address):
        return (await nobody.post("attempts/email", address=address))["attempt"], club.mail.code

    async def status(attempt, code):
        return (await nobody.try_post("sessions/email", attempt=attempt, code=code)).status

    (hers, her_code), (his, his_code) = await ask("a@example.org"), await ask("b@example.org")
    assert [await status(his, her_code + "0" * (her_code == his_code)) for _ in range(5)] == [
        403
    ] * 5
    assert await status(his, his_code) == 429 and everything(club) == [[], [], []]
    assert [await status(hers, f" {her_code[:3]}-{her_code[3:]}") for _ in "12"] == [200, 403]
    late = await ask("a@example.org")
    await club.skip(601)
    assert await status(*late) == 403


async def test_mail_to_one_address_is_limited_and_tells_nothing_of_who_is_known(club, nobody):
    await by_email(nobody, club, "known@example.org")
    known, new = [
        await nobody.post("attempts/email", address=f"{name}@example.org")
        for name in ("known", "new")
    ]
    texts = {re.sub(r"\d{6}", "", message.get_content()) for message in club.mail.messages}
    assert known.keys() == new.keys() and len(texts) == 1
    again = ["NEW@example.org", "n.ew@example.org", "new+1@example.org", "new+2@example.org"]
    answers = [await nobody.try_post("attempts/email", address=each) for each in again]
    assert [answer.status for answer in answers] == [200, 200, 200, 429]


async def test_an_address_that_takes_no_mail_is_said_to_be_so(club, nobody, caplog):
    club.mail.unknown.add("gone@example.org")
    for bad in (
        "anna",
        "a@b",
        "a@example.org\r\nBcc: b@example.org",
        "я@example.org",
        "gone@example.org",
    ):
        assert (await nobody.try_post("attempts/email", address=bad))["reason"] == "not-an-address"
    club.mail.refusing = True
    for _ in range(5):
        assert (await nobody.try_post("attempts/email", address="a@example.org")).status == 502
    assert club.mail.messages == [] and "example.org" not in caplog.text
    club.mail.refusing = False
    await nobody.post("attempts/email", address="Anna <anna@почта.рф>")
    assert club.mail.messages[-1]["To"] == "anna@xn--80a1acny.xn--p1ai"


@pytest.mark.parametrize("way", ["vk-id", "yandex"])
async def test_a_service_that_is_not_believed_signs_nobody_in(club, nobody, way, monkeypatch):
    service = club.services[way]
    monkeypatch.setattr(oauth, "SECONDS", 0.3)

    async def reason(**body):
        return (await nobody.try_post(f"sessions/{way}", **body)).get("reason")

    hers, his = await at_service(nobody, way), await at_service(nobody, way)
    assert await reason(attempt=hers["attempt"], query=his["query"]) == "bad-attempt"
    assert await reason(**hers) == "bad-attempt"
    stolen = dict(parse_qsl(hers["query"])) | {"state": dict(parse_qsl(his["query"]))["state"]}
    assert await reason(attempt=his["attempt"], query=urlencode(stolen)) == "provider-failed"

    def answering(response):
        async def handler(request):
            return response() if response else await asyncio.sleep(1, web.Response())

        return handler

    nonsense = [[], {"error": "no"}, {"access_token": 5, "id": "", "user": {"user_id": None}}]
    for route in ("token", "user"):
        for response in (
            *(lambda body=body: web.json_response(body) for body in nonsense),
            lambda: web.Response(text="<html>", content_type="application/json"),
            lambda: web.Response(status=302, headers={"Location": service.url}),
            None,
        ):
            service.spoil = {route: answering(response)}
            assert (await by_service(nobody, way))["reason"] == "provider-failed"
    service.user = None
    assert (await by_service(nobody, way))["reason"] == "declined"
    assert everything(club) == [[], [], []]


async def test_a_second_account_waits_for_a_yes_from_whoever_proved_it(club, http, arrive):
    anna, boris = await in_app(club.guest("Anna"), http), await arrive("Boris")
    asked = await by_email(anna, club, "anna@example.org")
    assert [side[1] for side in asked["sides"]] == ["Telegram · Anna", "Email · anna@example.org"]
    before = everything(club)
    for path in ("me/accounts/join", "sessions/instead"):
        assert (await boris.try_post(path, ticket=asked["ticket"])).status == 409
    assert everything(club) == before
    assert len((await anna.post("me/accounts/join", ticket=asked["ticket"]))["accounts"]) == 2
    assert (await anna.try_post("me/accounts/join", ticket=asked["ticket"])).status == 409
    await club.skip(0)
    assert "Your accounts in the club are joined" in club.mail.text


async def test_signing_in_instead_joins_nothing(club, arrive):
    guest = await arrive("Guest")
    ticket = (await by_bot(guest, club.guest("Anna")))["ticket"]
    guest.token = (await guest.post("sessions/instead", ticket=ticket))["token"]
    assert (await guest.get("me"))["name"] == "Anna" and len(club.sql("SELECT * FROM people")) == 2


async def test_ending_a_session_or_removing_its_way_in_cuts_it_off(club, http, nobody, arrive):
    phone = await in_app(anna := club.guest("Anna"), http)
    await phone.post("me/accounts/join", ticket=(await by_service(phone, "yandex"))["ticket"])
    nobody.token, laptop = (await by_service(nobody, "yandex"))["token"], await in_app(anna, http)
    code, own = await phone.open(), await phone.get("me/accounts")
    sockets = [await visitor.watch(code) for visitor in (laptop, nobody)]
    for socket in sockets:
        await heard(socket)
    (telegram, yandex), latest = (way["id"] for way in own["accounts"]), own["sessions"][0]["id"]
    boris = await arrive("Boris")
    await boris.post("me/sessions/end", session=latest)
    assert (await boris.try_post("me/accounts/remove", account=yandex)).status == 409
    assert (await laptop.get("me/accounts"))["accounts"] == own["accounts"]
    await phone.post("me/sessions/end", session=latest)
    await phone.post("me/accounts/remove", account=yandex)
    for socket, visitor in zip(sockets, (laptop, nobody), strict=True):
        assert (await heard(socket, lambda told: "error" in told))["reason"] == "no-session"
        assert (await visitor.send("GET", "me")).status == 401
    assert (await phone.try_post("me/accounts/remove", account=telegram))["reason"] == "last-way-in"


async def test_forgetting_erases_every_account_address_and_session(club, http):
    anna = club.guest("Anna")
    app = await in_app(anna, http)
    club.services["yandex"].user = "123454321", "Quince"
    for entry in (await by_service(app, "yandex"), await by_email(app, club, "medlar@example.org")):
        await app.post("me/accounts/join", ticket=entry["ticket"])
    await anna.say("/forget")
    await anna.press("Yes, erase")
    files = b"".join(file.read_bytes() for file in club.path.parent.iterdir())
    assert not re.search(rb"123454321|Quince|medlar|%d" % anna.account.id, files)
    assert everything(club)[1:] == [[], []] and (await app.send("GET", "me")).status == 401
