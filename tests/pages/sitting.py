"""What the tests of every state share, and so what `tests.gallery` draws.

A quick setting is an upright phone alone, and the soak's are all five sizes.
"""

import os
from functools import partial
from itertools import cycle, islice

import pytest
from playwright.async_api import expect

from tests.circle_of import CircleOf
from tests.soak import soak
from tests.visitors import Visitor

NAMES = {
    "ru": ["Александра Ив", "Константин Щук", "Вера", "Евдокия Шмидт", "Максимилиан"],
    "en": ["Wilhelmina Mow", "Maximilian Wag", "Vera", "Gwendolyn Moss", "Montgomery W"],
}
LINES = {"ru": "Ну ты даёшь! Кто же заходит с такой карты?", "en": "Well I never! Who leads that?"}
CIRCLES = {
    "ru": "Пятницы у Александры Ивановны на даче",
    "en": "Wilhelmina's Friday evenings by the lake",
}
EVERYWHERE = [soak("ru", "light", True), soak("en", "dark", True)]
ON_A_PHONE = [] if os.environ.get("GALLERY") else [("ru", "dark", False)]


class Sitting:
    """Anna at the page, with friends who play through the API."""

    def __init__(self, club, http, visit, look, language, scheme, everywhere):
        self.club, self.http, self.names, self.line = club, http, NAMES[language], LINES[language]
        self.circle_name = CIRCLES[language]
        self.visit = partial(visit, language=language, color_scheme=scheme)
        self._look, self.friends = partial(look, everywhere=everywhere), []

    async def open(self, game="hearts", friends=0, club_players=None, **arranged):
        self.anna = await self.visit(self.club.url)
        await self.anna.begin(self.names[0], game, "page-new-table")
        token = await self.anna.page.evaluate("localStorage['cardclub/club/token']")
        self.hers, self.code = Visitor(self.http, self.club.url, token), self.anna.code
        await self.ask(self.hers, "arrange", **arranged)
        for name in self.names[1 : 1 + friends]:
            self.friends.append(await Visitor.arrive(self.http, self.club.url, name))
            await self.ask(self.friends[-1], "join")
        if club_players is not None:
            await self.ask(self.hers, "arrange", club_players=club_players)
        return self.anna

    async def newcomer(self, name, key="watch"):
        """Another browser, which comes by the table's invite."""
        player = await self.visit(f"{self.club.url}t/{self.code}")
        await player.write("page-name", name)
        await player.press(key)
        await expect(player.page.locator(".room")).to_be_visible()
        return player

    async def watchers(self, count):
        """They come through the API, and every third is next."""
        for number in range(count):
            name = f"{self.names[4][:11]} {number + 1}"
            visitor = await Visitor.arrive(self.http, self.club.url, name)
            await self.ask(visitor, "watch", next=number % 3 == 2)
        return visitor

    async def circle(self, friends):
        """Anna's circle, whose code this gives. Her page shows a lobby that is not in it."""
        await self.open()
        code = (await self.hers.post("circles", name=CIRCLES[self.anna.tr.language]))["code"]
        for number in range(1, 1 + friends):
            name = self.names[number] if number < 5 else f"{self.names[2]} {number}"
            self.friends.append(await Visitor.arrive(self.http, self.club.url, name))
            await self.friends[-1].post(f"circles/{code}/join")
        return code

    async def gather(self, friends, **deal):
        """They all come, Anna last, and she has the table to which she is dealt before her."""
        path = f"circles/{await self.circle(friends)}"
        await self.hers.post(f"{path}/usual", game="hearts", options={"deals": 1})
        await self.hers.post(f"{path}/gather")
        for visitor in [*self.friends, self.hers]:
            await visitor.post(f"{path}/here", on=True)
        circle = await self.hers.post(f"{path}/deal", **deal)
        await self.go_to(circle["table"] or circle["gathering"]["watching"])
        return path

    async def go_to(self, code):
        self.code = code
        await self.anna.page.goto(f"{self.club.url}t/{code}")
        await expect(self.anna.page.locator(".plate").first).to_be_visible()

    async def finish(self, code):
        ((number,),) = self.club.sql("SELECT id FROM tables WHERE code = ?", code)
        await self.club.hurry(table=number)

    def friends_circle(self, friends):
        """One that Anna has yet to join."""
        names = islice(cycle(self.names[1:]), friends)
        return CircleOf.found(self.club, self.http, *names, name=self.circle_name)

    async def enter(self, circle):
        self.anna = await self.visit(f"{self.club.url}c/{circle.code}")
        await self.anna.write("page-name", self.names[0])
        await self.anna.press("page-circle-join")
        await self.anna.sees(self.anna.tr("circle-members"))
        return self.anna

    def ask(self, visitor, action, **body):
        return visitor.post(f"tables/{self.code}/{action}", **body)

    async def start(self):
        if self.club.stored_table().phase == "lobby":
            await self.ask(self.hers, "start")
        await self.anna.until_asked()

    async def her_turn(self, when):
        """Plays on unseen until she is to move in such a deal."""
        await self.club.hurry(until=lambda table: table.awaited == [0] and when(table.deal))
        await self.anna.page.reload()  # or the turn before might still be on show
        await self.anna.until_asked()

    async def look(self, name, player=None):
        await self._look(player or self.anna, name)

    async def look_behind(self, key, name):
        await self.anna.press(key)
        await expect(self.anna.page.locator("dialog")).to_be_visible()
        await self.look(name)
        await self.anna.press("page-close")

    async def raise_a_card(self):
        await self.anna.press(self.anna.page.locator('[data-card][aria-disabled="false"]').last)
        await expect(self.anna.key("page-play")).to_be_visible()


def settings(*quick):
    return pytest.mark.parametrize(("language", "scheme", "everywhere"), [*quick, *EVERYWHERE])
