"""A browser that takes push from the stand-in.

Chromium subscribes only at Google, so its `PushManager` is replaced, and so is the question about
permission, which has no window here. The permission, the worker and its notifications are real.
"""

import asyncio
import json
from functools import partial

import pytest
from yarl import URL

from tests.visitors import Visitor

# Linux has no badges, so the counts are only noted.
BADGES = """globalThis.badges = [];
navigator.setAppBadge = async (count) => void badges.push(count);"""
IN_THE_PAGE = """if (isSecureContext) {
  const made = (held) => held && {
    endpoint: held.json.endpoint,
    options: {applicationServerKey: Uint8Array.fromBase64(held.key, {alphabet: "base64url"})},
    toJSON: () => held.json,
    unsubscribe: () => pushService("unsubscribe"),
  };
  PushManager.prototype.getSubscription = async () => made(await pushService("held"));
  PushManager.prototype.subscribe = async (how) => {
    if (!how.userVisibleOnly || Notification.permission !== "granted") throw new Error("refused");
    return made(await pushService("subscribe", how.applicationServerKey));
  };
  Notification.requestPermission = async () => {
    if (Notification.permission !== "default") return Notification.permission;
    const answer = await pushService("ask", window.event?.type === "click");
    while (Notification.permission !== answer) await new Promise(requestAnimationFrame);
    return answer;
  };
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({title, body, tag, silent, renotify}) => ({title, body, tag, silent, renotify}))"""

# Chromium may forget a notification that is still being put up when it is asked for the list.
WATCH_FOR_THE_NEXT = """() => {
  const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
  self.isShown = new Promise((done) => {
    registration.showNotification = (...how) => show(...how).finally(done);
  });
}"""


async def eventually(look, wanted=True):
    """For what no page shows."""
    seen = None
    try:
        async with asyncio.timeout(15):
            while (seen := await look()) != wanted:
                await asyncio.sleep(0.02)
    except TimeoutError:
        raise AssertionError(f"{seen!r} never became {wanted!r}") from None


IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"


class Pushed:
    """`answer` is its person's to the question, and `trouble` is "fails", "hangs" or "foreign"."""

    def __init__(self, player, club, http):
        self.player, self.page, self.club, self.http = player, player.page, club, http
        self.held, self.answer, self.trouble, self.questions = None, "granted", "", []

    @classmethod
    async def open(cls, visit, club, http, visitor=None, path="", script="", **how):
        how = {"language": "ru", "service_workers": "allow"} | how
        player = await visit("about:blank", script=BADGES + IN_THE_PAGE + script, **how)
        self = cls(player, club, http)
        await self.page.context.expose_function("pushService", self._serve)
        if visitor:
            await visitor.post("me", language=player.tr.language)
            await self.page.goto(f"{club.url}sw.js")
            await self.page.evaluate(f"localStorage['cardclub/club/token'] = '{visitor.token}'")
        await self.go(path)
        return self

    async def go(self, path):
        await self.page.goto(self.club.url + path)

    async def come_back(self):
        for is_hidden in (True, False):
            await self.player.hide(is_hidden)

    async def switch_on(self):
        await self.go("you/settings")
        await self.player.press(self.switch)
        await eventually(lambda: self.switch.get_attribute("aria-checked"), "true")

    @property
    def switch(self):
        return self.page.get_by_role("switch", name=self.player.tr("page-push"), exact=True)

    async def permit(self, state):
        await self.page.context.clear_permissions()
        if state != "default":
            await self.page.context.grant_permissions(["notifications"] * (state == "granted"))
        if state != "granted":
            self.held = None
        await eventually(lambda: self.page.evaluate("Notification.permission"), state)

    async def visitor(self):
        token = await self.page.evaluate("localStorage['cardclub/club/token']")
        return Visitor(self.http, self.club.url, token)

    async def is_in_step(self):
        """The club has the subscription that the browser has."""
        endpoint = (await (await self.visitor()).get("me/push"))["endpoint"]
        return bool(self.held) and endpoint == self.held.endpoint

    async def is_subscribed(self):
        return self.held is not None

    async def worker(self):
        await self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return self.page.context.service_workers[-1]

    async def deliver(self, data):
        """As Chromium does once it has decrypted a message."""
        worker = await self.worker()
        await worker.evaluate(f"if (!self.badges) {{ {BADGES} }} null")
        await worker.evaluate(WATCH_FOR_THE_NEXT)
        session, found = await self.page.context.new_cdp_session(self.page), asyncio.Queue()
        session.on("ServiceWorker.workerRegistrationUpdated", lambda news: found.put_nowait(news))
        await session.send("ServiceWorker.enable")
        while not (registrations := (await found.get())["registrations"]):
            pass
        message = {
            "origin": str(URL(self.club.url).origin()),
            "registrationId": registrations[0]["registrationId"],
            "data": data if isinstance(data, str) else json.dumps(data),
        }
        await session.send("ServiceWorker.deliverPushMessage", message)
        await asyncio.wait_for(worker.evaluate("isShown"), 15)
        await session.detach()

    async def shown(self):
        return await self.page.evaluate(SHOWN)

    async def titles(self):
        return sorted(each["title"] for each in await self.shown())

    async def badge(self):
        return await self.page.evaluate("badges.at(-1)")

    async def _serve(self, what, given=None):
        match what:
            case "ask":
                self.questions.append("at a press" if given else "unasked")
                await self.permit(self.answer)
                return self.answer
            case "unsubscribe" if self.held:
                self.held.answer, self.held = 410, None
            case "subscribe" if self.trouble == "fails":
                raise ConnectionError("Registration failed - push service error")
            case "subscribe" if self.trouble == "hangs":
                await asyncio.Event().wait()
            case "subscribe" if not self.held:
                self.held = self.club.pushes.browser(given)
                if self.trouble == "foreign":
                    self.held.endpoint = f"{self.club.url}no-push-service"
        return self.held and {"json": self.held.subscription, "key": self.held.club_key}


@pytest.fixture
def club(pushing_club):
    return pushing_club


@pytest.fixture
def phone(club, visit, http):
    return partial(Pushed.open, visit, club, http)


@pytest.fixture
async def anna(club, http):
    return await Visitor.arrive(http, club.url, "Анна")
