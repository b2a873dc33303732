"""The manifest, its icons, what makes a release, and the handover to an installed page."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image

from bots.web.assets import STATIC, Assets
from bots.web.linker import LinkError, link_classic
from tests import icons
from tests.visitors import Visitor


async def manifest_of(club, http, query="", **headers):
    async with http.get(f"{club.url}manifest.webmanifest{query}", headers=headers) as response:
        assert response.content_type == "application/manifest+json"
        assert response.headers["Cache-Control"] == "no-store"
        return await response.json()


async def test_the_manifest_is_one_app_in_the_readers_language(club, http):
    russian = await manifest_of(club, http, "?language=ru", **{"Accept-Language": "en"})
    english = await manifest_of(club, http, "?language=xx", **{"Accept-Language": "en"})
    assert (russian["name"], english["name"]) == ("Карточный клуб", "Card club")
    for each in (russian, english):
        assert (each["id"], each["scope"], each["start_url"]) == ("/club/",) * 3
    tokens = (STATIC / "ui/tokens.css").read_text("utf-8")
    assert f"--room: {russian['theme_color']};" in tokens
    assert f"--ground: {russian['background_color']};" in tokens


@pytest.mark.parametrize(
    ("code", "start"), [("123456789", "/club/?handover=123456789"), ("//x.example", "/club/")]
)
async def test_only_a_code_gets_into_the_start_address(club, http, code, start):
    manifest = await manifest_of(club, http, f"?code={code}")
    assert (manifest["start_url"], manifest["id"]) == (start, "/club/")


async def test_each_icon_is_served_at_its_size(club, http):
    listed = {i["src"][6:]: i["sizes"] for i in (await manifest_of(club, http))["icons"]}
    assert set(listed.values()) == {"192x192", "512x512"}
    for path, size in (listed | {"icons/apple.png": "180x180", "icons/badge.png": "96x96"}).items():
        async with http.get(club.url + path) as response:
            assert "{}x{}".format(*Image.open(BytesIO(await response.read())).size) == size
    async with http.get(f"{club.url}icons/none.png") as response:
        assert response.status == 404


def test_the_icons_are_fresh():
    assert [n for n, picture in icons.icons().items() if icons.differs(n, picture)] == []


async def test_the_worker_lists_files_that_this_release_alone_is_given(club, http):
    async with http.get(f"{club.url}sw.js") as response:
        release = json.loads(re.search("const RELEASE = (.*);", await response.text())[1])
    for digest, status in ((release["digest"], 200), ("0123456789", 404)):
        for name in (release["shell"], *release["files"]):
            async with http.get(f"{club.url}static/{digest}/{name}") as response:
                assert response.status == status, name


def test_another_configuration_is_another_release_and_a_restart_is_not():
    first, again, other = (Assets("/", ways) for ways in ([], [], ["email"]))
    assert first.digest == again.digest != other.digest
    assert first.worker == again.worker != other.worker


def test_a_worker_may_not_fetch_a_module():
    with pytest.raises(LinkError, match="only a module"):
        link_classic({"main.js": 'import("./late.js");', "late.js": ""}, "main.js")


async def code_of(visitor):
    return (await visitor.post("me/handover"))["code"]


async def test_a_code_gives_the_same_person_a_session_of_its_own_once(club, http, arrive):
    anna, installed = await arrive("Anna"), Visitor(http, club.url)
    assert (await installed.try_post("me/handover")).status == 401
    table, code = await anna.open(), await code_of(anna)
    assert await code_of(anna) == code != await code_of(await arrive("Boris"))
    typed = f"{code[:3]} {code[3:6]} {code[6:]}"
    installed.token = (await installed.post("sessions/handover", code=typed))["token"]
    again = await installed.try_post("sessions/handover", code=code)
    assert again["reason"] == "wrong-sign-in-code"
    (hers,) = (s["id"] for s in (await anna.get("me/accounts"))["sessions"] if s["is_this"])
    await anna.post("me/sessions/end", session=hers)
    assert [each["code"] for each in (await installed.get("tables"))["tables"]] == [table]


@pytest.mark.parametrize("end", ["time", "sign-out", "forget", "restart"])
async def test_a_code_ends(club, http, arrive, end):
    code = await code_of(anna := await arrive("Anna"))
    await {
        "time": lambda: club.skip(601),
        "sign-out": lambda: anna.post("me/sessions/end", session=None),
        "forget": lambda: anna.post("me/forget"),
        "restart": club.restart,
    }[end]()
    refused = await Visitor(http, club.url).try_post("sessions/handover", code=code)
    assert refused["reason"] == "wrong-sign-in-code"


async def test_five_wrong_codes_stop_an_address_from_guessing(club, http, arrive):
    code, installed = await code_of(await arrive("Anna")), Visitor(http, club.url)
    tries = [*["1"] * 5, code]
    reasons = [(await installed.try_post("sessions/handover", code=c))["reason"] for c in tries]
    assert reasons == ["wrong-sign-in-code"] * 5 + ["too-many-codes"]
