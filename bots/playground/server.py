"""The playground: both stand-ins, a few people, and the page on which you act as them."""

import asyncio
import secrets
import time
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from bots.playground.chats import Account, Button, Chat, Message
from bots.playground.guard import CLUB_ROUTE, guard
from bots.playground.guide import Guide, Progress
from bots.playground.keeping import Kept, keep, put_back
from bots.playground.loopback import HOST, serve
from bots.playground.params import Json, Malformed, reading
from bots.playground.snapshot import describe_chat
from bots.playground.standin import StandIn
from bots.playground.telegram import TelegramStandIn
from bots.playground.vk import VkStandIn
from bots.runtime.clock import Clock

PAGE = Path(__file__).with_name("page")
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# For each language, a group and its people on Telegram, then on VK.
# Their places give them their ids, which are kept: add people only at the end.
CAST = {
    "ru": (("Друзья", "Анна Борис Вера Глеб"), ("Соседи", "Дарья Егор Жанна Захар")),
    "en": (("Friends", "Anna Boris Clara David"), ("Neighbours", "Emma Felix Greta Hugo")),
}
SKIPS = (60, 3600, 6 * 3600, 18 * 3600)
LARGEST_BODY = 32 * 1024
ANSWER_WAIT = 10
STATE_WAIT = 25


class Playground:
    def __init__(
        self, clock: Clock, language: str, is_kept: bool = False, zone: tzinfo = UTC
    ) -> None:
        self.telegram = TelegramStandIn(clock.now, flood_control=False)
        self.vk = VkStandIn(clock.now, flood_control=False)
        self.wanted_afresh = asyncio.Event()
        self._clock, self._language, self._is_kept = clock, language, is_kept
        self._zone = zone
        self._guide: Guide | None = None
        self._epoch = secrets.token_hex(8)
        self._chats: dict[int, tuple[StandIn, Chat]] = {}  # no id is on both messengers
        self._start_links: dict[Account, str] = {}  # followed, and waiting for Start
        self._version = secrets.randbits(48)  # unlike that of a page left from an earlier run
        self._change = asyncio.Event()
        self._running = AsyncExitStack()
        self._club: asyncio.Future[Handler] = asyncio.get_running_loop().create_future()
        self.telegram.apps_need_https = False
        self.vk.app_secret += secrets.token_hex(8)
        for messenger, cast in zip((self.telegram, self.vk), CAST[language], strict=True):
            messenger.token += secrets.token_hex(8)  # its port is open to any page in the browser
            messenger.listeners.append(self._touch)
            self._populate(messenger, *cast)

    async def start(self, port: int) -> str:
        """Start serving and return the page's address. A busy port is an OSError."""
        app = web.Application(middlewares=[guard], client_max_size=LARGEST_BODY)
        app.add_routes(
            [
                web.route("*", "/club{rest:(/.*)?}", self._club_page, name=CLUB_ROUTE),
                web.get("/state", self._state),
                web.get(r"/chats/{chat}/{message}/{kind:picture|file}", self._attachment),
                web.get("/{name:[^/]*}", _page),
                web.post("/say", self._say),
                web.post("/start", self._press_start),
                web.post("/press", self._press),
                web.post("/open", self._open),
                web.post("/allow", self._allow_messages),
                web.post("/skip", self._skip_time),
                web.post("/bring-everyone", self._bring_everyone),
                web.post("/play-out", self._play_out),
                web.post("/afresh", self._start_afresh),
            ]
        )
        runner, port = await serve(app, port)
        self._running.push_async_callback(runner.cleanup)
        for server in (self.telegram, self.vk):
            server.app_url = f"http://{HOST}:{port}/club/"
            await server.start()
            self._running.push_async_callback(server.stop)
        for messenger, chat in self._chats.values():
            if chat.is_group and not chat.opened:
                self._running.callback(asyncio.create_task(_invite(messenger, chat)).cancel)
        return f"http://{HOST}:{port}/"

    async def stop(self) -> None:
        await self._running.aclose()

    def serve_club(self, handler: Handler, guide: Guide) -> None:
        """The club's own page, which starts later."""
        self._club.set_result(handler)
        self._guide = guide
        self._touch()

    def part_with_club(self) -> None:
        self._guide = None

    @property
    def people(self) -> int:
        return sum(not chat.is_group for _, chat in self._chats.values())

    async def changed(self) -> None:
        await self._change.wait()

    def kept(self) -> Kept:
        chats = {number: keep(chat) for number, (_, chat) in self._chats.items()}
        skipped, ts = self._clock.skipped, self.vk.long_poll.ts
        return Kept(epoch=self._epoch, skipped=skipped, vk_ts=ts, chats=chats)

    def put_back(self, kept: Kept) -> None:
        """Before it starts."""
        self._epoch = kept.epoch
        self._clock.skip(kept.skipped - self._clock.skipped)
        self.vk.long_poll.resume(kept.vk_ts)
        for number in kept.chats.keys() & self._chats.keys():
            put_back(self._chats[number][1], kept.chats[number])

    def _populate(self, messenger: StandIn, title: str, names: str) -> None:
        people = [messenger.person(name, self._language) for name in names.split()]
        group = messenger.group(title, people, with_bot=False)
        for chat in (group, *map(messenger.private, people)):
            # After a crash, the bot's database may remember messages that were not kept here.
            chat.last_id = int(time.time() * 10) % 10**9
            self._chats[chat.id] = messenger, chat

    def _touch(self) -> None:
        self._version += 1
        self._change.set()
        self._change = asyncio.Event()

    async def _club_page(self, request: web.Request) -> web.StreamResponse:
        # A copy, since this one remembers the route that it took here.
        return await (await asyncio.shield(self._club))(request.clone())

    async def _state(self, request: web.Request) -> web.Response:
        """Everything the page shows, as soon as it differs from the version that the page has."""
        if request.query.get("after") == str(self._version):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._change.wait(), STATE_WAIT)
            await asyncio.sleep(0.02)  # changes come in bursts
        version, progress = self._version, await self._progress()
        offset = datetime.fromtimestamp(self._clock.now(), self._zone).utcoffset()
        return web.json_response(
            {
                "version": version,
                "language": self._language,
                "epoch": self._epoch,
                "isKept": self._is_kept,
                "now": self._clock.now(),
                "offset": offset.total_seconds() if offset else 0,
                "skips": SKIPS,
                "progress": progress._asdict() | {"link": self.vk.link(progress.code)},
                "chats": [describe_chat(chat, on.name) for on, chat in self._chats.values()],
            }
        )

    async def _attachment(self, request: web.Request) -> web.Response:
        with reading("chat or message"):
            _, chat = self._chats[int(request.match_info["chat"])]
            message = chat.find(int(request.match_info["message"]))
        if message and message.picture and request.match_info["kind"] == "picture":
            return web.Response(body=message.picture, content_type="image/png")
        if message and message.file and request.match_info["kind"] == "file":
            return web.Response(body=message.file[1], headers={"Content-Disposition": "attachment"})
        raise web.HTTPNotFound

    async def _say(self, request: web.Request) -> web.Response:
        body = await _body(request)
        messenger, person, chat = self._actor(body)
        with reading("text"):
            text = body["text"].strip()
            text.encode()  # half a surrogate pair is not text
        if not 0 < len(text) <= 4096:
            raise Malformed("text must hold from 1 to 4096 characters")
        reply_to = _message(chat, body["replyTo"]) if body.get("replyTo") else None
        messenger.say(person, text, chat, reply_to)
        return web.json_response({})

    async def _press_start(self, request: web.Request) -> web.Response:
        messenger, person, _ = self._actor(await _body(request))
        if messenger is self.vk:
            self.vk.press_start(person)
        elif link := self._start_links.pop(person, None):
            messenger.follow(person, link)
        else:
            messenger.say(person, "/start")
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        body = await _body(request)
        messenger, person, chat = self._actor(body)
        message = _message(chat, body.get("message"))
        # The page sends the button it shows, which like a real app's may be out of date.
        with reading("button"):
            shown = body["button"]
            data = None if shown["data"] is None else str(shown["data"])
            button = Button(str(shown["label"]), data, sends_text=bool(shown["sends_text"]))
        press = messenger.press(person, message, button)
        with suppress(TimeoutError):
            await messenger.until(lambda: press.answered, ANSWER_WAIT)
        return web.json_response(vars(press))

    async def _open(self, request: web.Request) -> web.Response:
        """Follow a link as the first of the given people who is on its messenger."""
        body = await _body(request)
        with reading("people or url"):
            url, chats = str(body["url"]), [self._chats[person] for person in body["people"]]
        button = Button("", url=url, is_app=bool(body.get("isApp")))
        is_dark = bool(body.get("isDark"))
        for messenger, chat in chats:
            may_launch = not chat.is_group and (messenger is self.telegram or not button.is_app)
            if may_launch and (app := messenger.launch(chat.members[0], button, is_dark)):
                return web.json_response({"app": app, "person": chat.id})
            if not chat.is_group and messenger.link_payload(url) is not None:
                if messenger is self.telegram and not chat.opened:
                    self._start_links[chat.members[0]] = url
                else:
                    messenger.follow(chat.members[0], url)
                return web.json_response({"chat": chat.id})
        return web.json_response({"chat": None})

    async def _allow_messages(self, request: web.Request) -> web.Response:
        messenger, person, _ = self._actor(await _body(request))
        messenger.allow_messages(person)
        return web.json_response({})

    async def _skip_time(self, request: web.Request) -> web.Response:
        body, progress = await _body(request), await self._progress()
        if (to := body.get("to")) in ("question", "evening"):
            moment = progress.question_at if to == "question" else progress.evening_at
            seconds = max(0, (moment or 0) - self._clock.now())
        elif (seconds := body.get("seconds", 0)) not in SKIPS:
            raise Malformed(f"seconds must be one of {SKIPS}")
        self._clock.skip(seconds)
        self._touch()
        return web.json_response({})

    async def _bring_everyone(self, request: web.Request) -> web.Response:
        if self._guide:
            await self._guide.bring_everyone()
        self._touch()
        return web.json_response({})

    async def _play_out(self, request: web.Request) -> web.Response:
        if self._guide:
            await self._guide.play_out()
        self._touch()
        return web.json_response({})

    async def _progress(self) -> Progress:
        return await self._guide.progress() if self._guide else Progress()

    async def _start_afresh(self, request: web.Request) -> web.Response:
        self.wanted_afresh.set()
        return web.json_response({})

    def _actor(self, body: Json) -> tuple[StandIn, Account, Chat]:
        with reading("chat or person"):
            messenger, chat = self._chats[body["chat"]]
            [person] = (member for member in chat.members if member.id == body["person"])
        return messenger, person, chat


async def _invite(messenger: StandIn, group: Chat) -> None:
    """Add the bot once it listens: VK shows a new poller nothing that came before."""
    while not messenger.polling:
        await messenger.changed()
    messenger.add_bot(group)


async def _page(request: web.Request) -> web.Response:
    file = {file.name: file for file in PAGE.iterdir()}.get(
        request.match_info["name"] or "index.html"
    )
    if file is None or file.suffix not in TYPES:
        raise web.HTTPNotFound
    return web.Response(body=file.read_bytes(), content_type=TYPES[file.suffix], charset="utf-8")


async def _body(request: web.Request) -> Json:
    with reading("the body"):
        return {**await request.json()}


def _message(chat: Chat, message_id: Any) -> Message:
    with reading("message"):
        message = chat.find(message_id)
    if message is None:
        raise web.HTTPGone(text="The message has been deleted.")
    return message
