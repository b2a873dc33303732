"""The cookie that keeps a browser's own person, and a link's preview."""

import re
from http.cookies import SimpleCookie

import pytest

from bots.host import moderation
from engine.times import DAY
from tests.evening import web_settings
from tests.visitors import Visitor


async def ask(http, url, what, token="", cookie=None, **headers):
    """The status, the body, and the cookie if one was set."""
    headers |= {"Authorization": f"Bearer {token}"}
    headers |= {"Cookie": f"{cookie.key}={cookie.value}"} if cookie else {}
    async with http.post(f"{url}cookie/{what}", headers=headers) as response:
        given = SimpleCookie(response.headers.get("Set-Cookie", ""))
        return response.status, await response.json(), next(iter(given.values()), None)


@pytest.mark.parametrize(
    ("public", "path", "name"),
    [
        ("http://club.example/cards/", "/cards", "cardclub-"),
        ("https://club.example/клуб/", "/%D0%BA%D0%BB%D1%83%D0%B1", "__Secure-cardclub-"),
        ("https://club.example/", "/", "__Host-cardclub-"),
    ],
)
async def test_the_cookie_is_for_the_club_alone(new_evening, http, public, path, name):
    web = web_settings()
    club = await new_evening(web=web | {"public_url": public})
    anna = await Visitor.arrive(http, web["public_url"], "Anna")
    *_, cookie = await ask(http, web["public_url"], "keep", anna.token)
    assert cookie.key.startswith(name) and cookie["httponly"] and cookie["samesite"] == "Lax"
    assert (cookie["path"], bool(cookie["secure"])) == (path, public.startswith("https"))
    assert int(cookie["max-age"]) == club.config().web.session_days * DAY


async def test_the_cookie_gives_the_token_to_the_page_and_opens_nothing_else(club, arrive, http):
    anna = await arrive("Anna")
    *_, cookie = await ask(http, club.url, "keep", anna.token)
    _, answer, renewed = await ask(http, club.url, "give-back", cookie=cookie)
    assert answer == {"token": anna.token} and renewed == cookie
    foreign = await ask(http, club.url, "give-back", cookie=cookie, Origin="https://example.org")
    assert foreign[::2] == (403, None)
    assert (await ask(http, club.url, "keep", "made-up", cookie))[::2] == (401, None)
    only = {"Cookie": f"{cookie.key}={cookie.value}"}
    for method, path, status in (
        ("GET", "api/v1/me", 401),
        ("POST", "api/v1/me/forget", 401),
        ("POST", "cookie/give-back", 403),  # as a form would
        ("GET", "cookie/give-back", 405),
        ("GET", "", 200),
    ):
        async with http.request(method, club.url + path, headers=only) as response:
            assert response.status == status and anna.token not in await response.text()


@pytest.mark.parametrize("end", ["sign-out", "forget", "expiry", "ban"])
async def test_the_cookie_ends_with_its_session(club, arrive, http, end):
    anna = await arrive("Anna")
    *_, cookie = await ask(http, club.url, "keep", anna.token)
    ((session, person),) = club.sql("SELECT id, person_id FROM sessions")
    if end == "sign-out":
        await anna.post("me/sessions/end", session=session)
    elif end == "forget":
        await anna.post("me/forget")
    elif end == "expiry":
        await club.skip(int(cookie["max-age"]) + 1)
    else:
        await club.club.host.run(lambda tx: moderation.ban(tx, person))
    _, answer, left = await ask(http, club.url, "give-back", cookie=cookie)
    assert (answer, left.value, left["max-age"]) == ({"token": ""}, "", "0")


async def test_signing_out_drops_ones_own_cookie_and_not_a_newer_one(club, arrive, http):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    *_, cookie = await ask(http, club.url, "keep", anna.token)
    assert (await ask(http, club.url, "drop", boris.token, cookie))[2] is None
    assert (await ask(http, club.url, "drop", anna.token, cookie))[2]["max-age"] == "0"


async def page_of(http, url):
    async with http.get(url, headers={"Accept-Language": "en"}) as response:
        assert response.status == 200
        return await response.text()


async def test_an_invites_preview_names_the_game_and_nobody(club, arrive, http):
    for game, title in (("hearts", "Hearts"), ("vandtia", "Vändtia")):
        page = await page_of(http, f"{club.url}t/{await (await arrive('Zinaida')).open(game)}")
        assert title in re.search('"og:title" content="(.*?)"', page)[1] and "Zinaida" not in page
    plain = await page_of(http, club.url)
    assert '"og:title" content="Card club"' in plain
    assert await page_of(http, f"{club.url}t/E2222222") == plain
    await (anna := await arrive("Anna")).post(f"tables/{(code := await anna.open())}/cancel")
    assert await page_of(http, f"{club.url}t/{code}") == plain


@pytest.mark.parametrize("guess", ["t/", "api/v1/invites/"])
async def test_a_preview_is_no_way_round_the_limit_on_guessing(new_evening, http, guess):
    club = await new_evening(web=web_settings(wrong_codes_per_hour=2))
    anna = await Visitor.arrive(http, club.url, "Anna")
    code = await anna.open()
    for wrong in ("E2222222", "E2222223"):
        (await http.get(club.url + guess + wrong)).close()
    assert await page_of(http, f"{club.url}t/{code}") == await page_of(http, club.url)
    assert (await anna.send("GET", f"invites/{code}")).status == 429
