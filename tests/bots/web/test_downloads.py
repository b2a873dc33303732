"""A record's short-lived address."""

from tests.visitors import play_out


async def test_it_needs_no_token_holds_none_and_ends_soon_or_with_its_session(club, arrive, http):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    code = await anna.open(options={"deals": 1}, start=True)
    asking = f"tables/{code}/download"
    assert (await anna.try_post(asking))["reason"] == "unfinished"
    await play_out(code, [anna], club.rng)
    assert (await boris.try_post(asking)).status == 403

    async def status(path):
        async with http.get(club.url + path) as response:
            return response.status

    path, name = (await anna.post(asking)).values()
    assert name == f"hearts-{code}.json" and anna.token not in path
    async with http.get(club.url + path) as response:
        assert response.headers["Content-Disposition"] == f'attachment; filename="{name}"'
        assert await response.json() == await anna.get(f"tables/{code}/record")
    async with http.head(club.url + path) as size:
        assert (size.status, size.content_length) == (200, response.content_length)
    assert [await status(each) for each in (path, path.replace(name, "other"))] == [200, 404]
    await club.skip(601)
    assert await status(path) == 404
    path = (await anna.post(asking))["path"]
    await anna.post("me/sessions/end", session=None)
    assert await status(path) == 401
