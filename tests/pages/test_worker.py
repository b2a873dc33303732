"""The service worker: what it keeps, and what it leaves alone."""


async def test_the_worker_takes_the_clubs_own_path(club, visit):
    anna = await visit(club.url, service_workers="allow")
    scope = await anna.page.evaluate("navigator.serviceWorker.ready.then((made) => made.scope)")
    assert scope == club.url
