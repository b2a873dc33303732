"""A whole club in this process, on the stand-ins, and people who use it only through its chats."""

import asyncio
import os
import random
import re
import socket
import sqlite3
from contextlib import AsyncExitStack, closing, suppress
from datetime import datetime
from functools import cache
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from bots.club import open_club
from bots.config import Config
from bots.host import handlers, requests
from bots.playground.telegram import TelegramStandIn
from bots.playground.vk import VkStandIn
from bots.runtime.clock import Clock
from bots.thinking import Thinker
from engine.game import Level
from storage import tables
from storage.file.schema import migrate

# Written out, so that a wrong unit in the club cannot excuse itself.
HOUR, DAY = 3600, 86400
NOON = datetime.fromisoformat("2027-03-01T12:00+03:00").timestamp()
CARD = re.compile(r"(?:10|[2-9JQKAВДКТ])[♣♦♥♠]")
RANK = re.compile(r"(?:10|[2-9JQKAВДКТ])(?: ×\d)?")
CONFIRM = ("Pass", "Ready", "Передать", "Готово")
OTHER_MOVES = (
    "Next",
    "Draw",
    "Take",
    "Skip",
    "Flip",
    "Дальше",
    "Тянуть",
    "Взять стопку",
    "Пропустить",
    "Открыть",
)
_PORTS = cycle(range(first := 20_000 + os.getpid() % 120 * 100, first + 100))
MORE = ("More", "Ещё")


def bare(label):
    """A label without its emoji, tick or page count."""
    return re.sub(r"^[^\w⋯+−]+| \d+/\d+ ›$", "", label)


def buttons(message):
    return [button for row in message.buttons for button in row]


def labels(message):
    return [bare(button.label) for button in buttons(message)]


def button(message, label):
    found = [b for b in buttons(message) if bare(b.label) == label or b.label == label]
    found = found or [b for b in buttons(message) if label in b.label]
    assert found, f"no {label!r} among {labels(message)} under:\n{message.text}"
    return found[0]


def from_bot(chat):
    return [message for message in chat.messages if message.sender is None]


def last(chat):
    return from_bot(chat)[-1]


def sent(chat):
    """Every new message that the bot has sent here, as it first was."""
    return [version for version in chat.history if not version.edited]


def live_screens(chat):
    """The messages that have a table's own buttons."""
    own = [m for m in from_bot(chat) if {"⋯", "Options", *CONFIRM} & set(labels(m))]
    return [message for message in own if "Play again" not in labels(message)]


class Since:
    """What the bot sends to a chat from now on."""

    def __init__(self, chat):
        self._chat, self._before = chat, len(sent(chat))

    @property
    def messages(self):
        return sent(self._chat)[self._before :]

    @property
    def sounds(self):
        return [version for version in self.messages if not version.silent]


def code_in(message):
    return re.search(r"/join (\w+)", message.text)[1]


def next_label(offered, rng):
    """What a player who sees only these labels would press to move; None if there is nothing."""
    if confirm := [label for label in offered if bare(label) in CONFIRM]:
        return confirm[0]
    if cards := [label for label in offered if CARD.fullmatch(label)]:
        return rng.choice(cards)
    if ranks := [label for label in offered if RANK.fullmatch(label)]:
        # Low cards first and all of a rank, as the tips say, so that rounds end.
        rank = ranks[0 if rng.random() < 0.8 else -1].split()[0]
        return [label for label in ranks if label.split()[0] == rank][-1]
    ticking = any(label.startswith("✓") and CARD.search(label) for label in offered)
    wanted = OTHER_MOVES + (MORE if ticking else ())
    return next((label for label in offered if bare(label) in wanted), None)


def next_button(message, rng):
    """The same for a message. This player never queues a move."""
    keys = {key.label: key for key in buttons(message) if key.data}
    if any("queue " in key.data for key in keys.values()):
        return None
    return keys.get(next_label(list(keys), rng))


def free_port():
    """Below those that the system hands out, or a stand-in might be given it before it is used."""
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("no port is free")


def web_settings(path="", **keys):
    port = free_port()
    return {"public_url": f"http://127.0.0.1:{port}/{path}", "listen": f"127.0.0.1:{port}", **keys}


def settings_for(stand_in, limited):
    overall = "messages_per_second" if stand_in.name == "telegram" else "requests_per_second"
    rates = (overall, "chat_messages_per_second", "group_messages_per_minute")
    lifted = {} if limited else dict.fromkeys(rates, 1e6)
    return {"token": stand_in.token, "api_url": stand_in.url, **lifted}


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        migrate(file := Path(folder) / "club.db")
        return file.read_bytes()


def _novices_requests(table):
    if table.phase == "interval":
        return [(person, requests.NextDeal(table.id, table.deals - 1)) for person in table.people]
    seat = table.seats[at := table.awaited[0]]
    move = table.game.suggest(table.view(at), Level.NOVICE, seed=0)
    return [(seat.person, requests.Play(table.id, seat.turn.number, move))]


class HostClock(Clock):
    """The club's own, which may be wrong. The messengers keep the true time."""

    def __init__(self, true_clock):
        self._true, self.error = true_clock, 0

    @property
    def skipped(self):
        return self._true.skipped

    def now(self):
        return self._true.now() + self.error


class Guest:
    def __init__(self, evening, stand_in, account):
        self.evening, self.stand_in, self.account = evening, stand_in, account
        self.name = account.name
        self.chat = stand_in.private(account)

    @property
    def screen(self):
        """The bot's last message in private."""
        return last(self.chat)

    @property
    def text(self):
        return self.screen.text

    @property
    def table(self):
        """The last message that is a table's screen."""
        return [m for m in from_bot(self.chat) if {"⋯", *CONFIRM} & set(labels(m))][-1]

    async def say(self, text, chat=None, **how):
        self.stand_in.say(self.account, text, chat, **how)
        await self.evening.settle()

    async def press(self, label, message=None):
        """A label, or a button kept from earlier. Returns the answer."""
        message = message or self.screen
        key = button(message, label) if isinstance(label, str) else label
        press = self.stand_in.press(self.account, message, key)
        await self.evening.settle()
        return press

    async def choose(self, label, lobby=None):
        """A button behind Options, on whichever page. They are left open."""
        for _ in range(6):
            keys = buttons(lobby or self.screen)
            if any(label in key.label for key in keys):
                break
            ways_on = (key for key in keys if bare(key.label) in ("Options", "Условия игры", *MORE))
            await self.press(next(ways_on), lobby)
        return await self.press(label, lobby)

    async def forge(self, data, message=None):
        data = f'{{"press": "{data}"}}' if self.stand_in.name == "vk" else data
        press = self.stand_in.press(self.account, message or self.screen, data)
        await self.evening.settle()
        return press

    async def follow(self, url):
        """Open a link to the private chat, and do there what the lobby says to."""
        self.stand_in.follow(self.account, url)
        if self.stand_in.name == "vk":
            self.stand_in.say(self.account, "hello")
        await self.evening.settle()

    async def join(self, lobby):
        press = await self.press("Join" if "Join" in labels(lobby) else "Сесть за стол", lobby)
        if press.url:
            await self.follow(press.url)
        return press

    def pending(self):
        """The message and button for their next move, if they have one."""
        for message in reversed(from_bot(self.chat)[-3:]):
            if key := next_button(message, self.evening.rng):
                return key, message
        return None

    async def move(self):
        """Make one press towards a move. False if there is none to make."""
        if found := self.pending():
            await self.press(*found)
        return bool(found)


class Evening:
    """`limited` keeps the messengers' real rate limits; each other keyword is a config section."""

    def __init__(self, folder, limited=False, seed=1, **sections):
        self.path = folder / "club.db"
        self.clock = Clock()
        self.clock.skip(NOON - self.clock.now())
        self.host_clock = HostClock(self.clock)
        self.telegram = TelegramStandIn(self.clock.now, flood_control=limited)
        self.vk = VkStandIn(self.clock.now, flood_control=limited)
        self.stand_ins = {"telegram": self.telegram, "vk": self.vk}
        self.rng, self._dealer = random.Random(seed), random.Random(seed)
        self._waits = random.Random(seed)
        self.decks = []  # dealt first, in this order
        self.thinker = Thinker()  # never started, so the novice answers for every level
        self.club = None
        self._limited, self._sections = limited, sections
        self._running = AsyncExitStack()

    async def open(self):
        if not self.path.exists():  # a copy, since migrating is half the cost of opening a club
            self.path.touch(mode=0o600)
            self.path.write_bytes(_empty_database())
            self.sql("UPDATE club SET hash_key = randomblob(32)")
        for stand_in in self.stand_ins.values():
            await stand_in.start()
        await self.start()

    async def close(self):
        await self.stop()
        for stand_in in self.stand_ins.values():
            await stand_in.stop()

    def config(self):
        club = {"database": str(self.path), "language": "en", "level": "novice", "pictures": False}
        sections = {"club": club, "backup": {"keep": 0}} | {
            n: settings_for(s, self._limited) for n, s in self.stand_ins.items()
        }
        for name, keys in self._sections.items():
            sections[name] = sections.get(name, {}) | keys
        return Config.model_validate(sections)

    async def start(self):
        opening = open_club(
            self.config(), self.host_clock, self.thinker, self._shuffle, chance=self._waits.random
        )
        self.club = await self._running.enter_async_context(opening)
        await self.settle()

    async def stop(self):
        await self._running.aclose()
        self.club = None

    async def restart(self, down_for=0):
        await self.stop()
        self.clock.skip(down_for)
        tables._recent.clear()
        await self.start()

    async def reconfigure(self, **sections):
        for name, keys in sections.items():
            self._sections[name] = self._sections.get(name, {}) | keys
        await self.restart()

    async def skip(self, seconds):
        self.clock.skip(seconds)
        await self.club.scheduler.sweep()
        await self.settle()

    async def settle(self):
        """Wait until every update is handled and every chat is up to date."""
        async with asyncio.timeout(120):  # the first review may compile the search
            # Twice, since what follows a commit begins only on the loop's next turn.
            while self._busy() or await asyncio.sleep(0) or self._busy():
                await asyncio.sleep(0.002)

    def guest(self, name, messenger="telegram", language="en", **how):
        stand_in = self.stand_ins[messenger]
        return Guest(self, stand_in, stand_in.person(name, language, **how))

    def guests(self, *messengers, language="en"):
        names = {"en": "Anna Boris Clara David Emma Felix", "ru": "Анна Борис Вера Глеб Дарья Егор"}
        return [
            self.guest(n, m, language)
            for n, m in zip(names[language].split(), messengers, strict=False)
        ]

    async def group(self, guests, **how):
        chat = guests[0].stand_in.group("Friends", [guest.account for guest in guests], **how)
        await self.settle()
        return chat

    async def seat_in_group(self, guests, command="/hearts", length=None):
        """A game begun in a new group, with everyone's private chat open. Returns the group."""
        group = await self.group(guests)
        await guests[0].say("/start")
        await guests[0].say(command, group)
        await self._gather(guests, last(group), length, lambda guest, lobby: guest.join(lobby))
        return group

    async def seat_by_code(self, guests, command="/hearts", length=None):
        """A game begun in private, on any mix of messengers."""
        await guests[0].say(command)
        await self._gather(
            guests,
            guests[0].screen,
            length,
            lambda guest, lobby: guest.say(f"/join {code_in(lobby)}"),
        )

    async def play(self, guests, until=lambda: False):
        """Everyone moves as soon as they can, until nobody can or the condition holds."""
        for _ in range(5000):
            ready = [(guest, found) for guest in guests if (found := guest.pending())]
            if until() or not ready:
                return
            guest, found = ready[0]
            await guest.press(*found)
        raise AssertionError(f"the game does not end: {found[0]} under\n{found[1].text}")

    async def hurry(self, until=lambda table: False, table=None):
        """Play the newest table as novices, to its end or until the condition holds.

        For a game that is only the way to a position: chats and pages see just the outcome.
        """
        number = self.stored_table(table).id

        def play(tx):
            while not ((table := tx.table(number)).finished_at or until(table)):
                for person, request in _novices_requests(table):
                    handlers.handle(tx, requests.Caller(person), request)

        await self.club.host.run(play)
        await self.settle()

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(query, values).fetchall()

    def stored_table(self, table=None):
        """The true state, for checks that the chats alone cannot make. The newest by default."""
        with closing(sqlite3.connect(self.path)) as db:
            return tables.load(db, table or db.execute("SELECT max(id) FROM tables").fetchone()[0])

    def timed_out(self):
        """The seats for which a move was made because time ran out."""
        return [int(m[0]) for (m,) in self.sql("SELECT move FROM moves WHERE source = 'timeout'")]

    def time_left(self, seat):
        return self.stored_table().seats[seat].turn.deadline - self.host_clock.now()

    def reached_deal(self, number):
        """A condition for `play`."""
        return lambda: self.stored_table().deals >= number

    def moves_made(self):
        return self.sql("SELECT count(*) FROM moves")[0][0]

    @property
    def url(self):
        return self.config().web.public_url

    @property
    def refusals(self):
        return self.telegram.refusals + self.vk.refusals

    async def _gather(self, guests, lobby, length, join):
        if length:
            await guests[0].choose(length, lobby)
            await guests[0].press("Back", lobby)
        for guest in guests[1:]:
            await join(guest, lobby)
        if lobby.deleted and not lobby.chat.is_group:  # sent afresh, with the news of a joiner
            lobby = guests[0].screen
        if not lobby.deleted and (start := {"Start", "Начать"} & set(labels(lobby))):
            await guests[0].press(start.pop(), lobby)

    def _shuffle(self, deck):
        return self.decks.pop(0) if self.decks else tuple(self._dealer.sample(deck, len(deck)))

    def _busy(self):
        if self.club is None:
            return False
        host = self.club.host
        for name, connection in self.club.chat.connections.items():
            stand_in, listener, courier = (
                self.stand_ins[name],
                connection.listener,
                connection.courier,
            )
            if not stand_in.down and (stand_in.unread() or not listener.up or len(courier.tasks)):
                return True
        if self.club.web and len(self.club.web.sockets.tasks):
            return True
        if any(len(post.tasks) for post in (self.club.push, self.club.mail) if post):
            return True
        is_sweeping = self.club.scheduler._sweeping.locked()  # its own timer runs in real time
        return bool(len(host.tasks)) or host.db._writes.worker is not None or is_sweeping
