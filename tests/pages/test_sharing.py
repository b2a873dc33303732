"""Sharing a link and saving a record, in a plain browser."""

import json

import pytest
from playwright.async_api import expect

from tests.visitors import Visitor, play_out

pytestmark = pytest.mark.soak

# As on plain HTTP, where a browser has neither.
BARE = """delete Navigator.prototype.share; delete Navigator.prototype.clipboard;
addEventListener("copy", () => (window.copied = document.activeElement.value));"""
SHARING = "navigator.share = async () => { throw new DOMException('', '%s'); };"


@pytest.mark.parametrize(
    ("script", "is_copied"),
    [("", True), (SHARING % "NotAllowedError", True), (SHARING % "AbortError", False)],
    ids=["none", "refused", "closed by them"],
)
async def test_a_link_is_copied_where_it_cannot_be_shared(club, visit, script, is_copied):
    anna = await visit(club.url, script=BARE + script)
    await anna.begin("Anna", how="page-new-table")
    await anna.press("page-share")
    if is_copied:
        await anna.sees(anna.tr("page-copied"))
    assert await anna.page.evaluate("window.copied") == (anna.page.url if is_copied else None)


async def test_a_record_is_saved_as_a_file(club, visit, http):
    anna = await visit(club.url)
    await anna.begin("Anna", how="page-new-table")
    hers = Visitor(http, club.url, await anna.page.evaluate("localStorage['cardclub/club/token']"))
    await hers.post(f"tables/{anna.code}/arrange", options={"deals": 1})
    await hers.post(f"tables/{anna.code}/start")
    await play_out(anna.code, [hers], club.rng)
    await expect(anna.key("play-again")).to_be_visible()
    await anna.press("page-menu")
    async with anna.page.expect_download() as saving:
        await anna.press("page-record")
    file = await saving.value
    assert file.suggested_filename == f"hearts-{anna.code}.json"
    assert json.loads((await file.path()).read_text()) == await hers.get(
        f"tables/{anna.code}/record"
    )
