"""People who do anything at all to a whole club: `python -m tests.faults.monkey`."""

import argparse
import asyncio
import logging
import re
import time
from collections import Counter
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bots.host import codes
from bots.playground.chats import Message
from tests.evening import DAY, HOUR, Evening, button, buttons, from_bot, labels, web_settings
from tests.faults.circle_monkey import CircleMonkey
from tests.faults.page_monkey import PageMonkey
from tests.faults.promises import Promises
from tests.visitors import http_client

COMMANDS = (
    *("/hearts", "/hearts days", "/vandtia", "/vandtia days", "червы по дням", "/start", "/help"),
    *("/tables", "/rules", "/find", "/profile", "/partners", "/history", "/settings", "/forget"),
    *("/holiday", "/holiday off", "/holiday off", "отпуск на 2 дня", "/holiday 31.02"),
    *("/join", "/settings Омск", "/settings New York", "/feedback", "/отзыв мелко", "/admin"),
    *("/circle", "/evening завтра в 19"),
)
TEXTS = (
    *("дп", "2c", "10 черви", "5", "55", "беру", "тяну", "готово", "flip", "pass", "ну ты даёшь!"),
    *("черви", "две пятёрки", "дама пмк", "hint", "Казань", "👏", "дальше"),
    *("по дням", "one deal", "+ 🤖", "options", "leave"),
    *("[id1|x] @all <b>", "/", "🃏" * 300, "E2222222", "\u202e"),
)
MISTYPED = ("дама пмк", "tc", "lg", "1 пик", "бреу", "дп тч 1б")
COSTS = """SELECT (SELECT count(*) FROM moves WHERE source = 'pressed'),
    (SELECT count(*) FROM talk), (SELECT count(*) FROM seatings WHERE until IS NULL)"""
SKIPS = (5, 30, 61, 95, 700, HOUR, 5 * HOUR, 11 * HOUR, DAY + 60, 3 * DAY, 15 * DAY)
LIVE_CLOCK = re.compile(r"⏳\s\d")
ALARMS_A_SKIP = 40
STEPS_A_CLUB = 500
STEPS_TO_A_HOUSE_RULED_TABLE = 40


class Monkey:
    def __init__(self, evening, guests, groups, rng, http):
        self.evening, self.guests, self.groups, self.rng = evening, guests, groups, rng
        self.promises = Promises(evening, guests, groups.values())
        self.log = []
        self.on_the_page = [
            PageMonkey(evening, http, name, rng, self.log, self.promises)
            for name in ("Pia", "Рита")
        ]
        self.in_circles = CircleMonkey(self)

    async def step(self, in_circles):
        """`in_circles` weighs what they do about circles, against 115 for all the rest."""
        acts = [self.act, self.crowd, self.play_on, self.skip, self.restart, self.slip, self.browse]
        weights = (70, 6, 4, 5 + in_circles / 20, 1 + in_circles / 100, 4, 20, 5, in_circles)
        await self.rng.choices([*acts, self.dither, self.in_circles.step], weights)[0]()
        if self.promises.of_circles.forgotten:
            await self._pass(0)
            self.promises.check_forgotten()

    async def browse(self):
        await (visitor := self.rng.choice(self.on_the_page)).act()
        await self.after(visitor)

    async def after(self, visitor):
        await self.evening.settle()
        self.promises.check([visitor])

    async def slip(self):
        """The same button twice, or a mistyped word, plays no card and takes no seat."""
        guest = self.rng.choice(self.guests)
        # On VK an invite that they have followed comes with whatever they type next.
        if guest.chat.blocked or guest.account in self.evening.vk._refs:
            return
        if twice := guest.pending():
            await self.alone(guest, self.press(guest, twice[1], twice[0]))
        before = self.evening.sql(COSTS)
        if twice and self.rng.random() < 0.5:
            await self.alone(guest, self.press(guest, twice[1], twice[0]))
        else:
            self.log.append(f"{guest.name} mistypes {(text := self.rng.choice(MISTYPED))!r}")
            guest.stand_in.say(guest.account, text)
            await self.alone(guest, guest.chat)
        after = self.evening.sql(COSTS)
        assert after == before, f"a slip cost something: {before} became {after}"
        self.promises.counts["slips"] += 1

    async def dither(self):
        """Someone on a live clock looks through the menu just before they would be called."""
        for guest in self.guests:
            found = None if guest.chat.blocked else guest.pending()
            if found and "⋯" in labels(found[1]) and LIVE_CLOCK.search(found[1].text):
                await self._pass(10)
                await self.alone(guest, self.press(guest, found[1], button(found[1], "⋯")))
                await self._pass(8)
                await self._pass(8)
                return

    async def deal_by_days(self):
        """Chance alone seldom seats friends at such a game."""
        first, *others = self.guests[:4]
        first.stand_in.say(first.account, "/hearts days")
        await self.alone(first, first.chat)
        code = self.evening.stored_table().code
        for guest in others:
            guest.stand_in.say(guest.account, f"/join {code}")
            await self.alone(guest, guest.chat)

    async def deal_with_house_rules(self):
        """Chance alone seldom turns one on and then starts the game."""
        author = self.rng.choice(self.on_the_page)
        code = await author.open_with_house_rules()
        await self.after(author)
        if not code:
            return
        for guest in self.rng.sample(self.guests, self.rng.randint(1, 3)):
            if not guest.chat.blocked:
                await self.alone(guest, self.say(guest, f"/join {code}", guest.chat))
        await author.start(code)
        await self.after(author)
        await self.play_on()

    async def nudge(self):
        """Whoever waits by days presses the way to a nudge, and then the nudge."""
        for guest in (guest for guest in self.guests if not guest.chat.blocked):
            for message in from_bot(guest.chat)[-3:]:
                for verb in (r"menu \d+ nudge", r"nudge \d+ \d+"):
                    if keys := [key for key in buttons(message) if re.search(verb, key.data or "")]:
                        await self.alone(guest, self.press(guest, message, keys[0]))
                        self.promises.counts["nudges"] += verb.startswith("nudge")

    async def _pass(self, seconds):
        self.log.append(f"{seconds:.0f} s pass")
        await self.evening.skip(seconds)
        self.promises.check()

    async def alone(self, guest, place):
        await self.evening.settle()
        self.promises.check([guest], [place])

    async def act(self, people=1):
        actors = [self.rng.choice(self.guests) for _ in range(people)]
        acts = [self.move, self.press_latest, self.press_any, self.command, self.text, self.invite]
        places = [
            self.rng.choices([*acts, self.block], (50, 25, 8, 8, 4, 6, 2))[0](g) for g in actors
        ]
        await self.evening.settle()
        self.promises.check(actors, places)

    async def crowd(self):
        """Several at once, so that presses meet sends."""
        await self.act(self.rng.randint(2, 6))

    async def play_on(self):
        """A spell of plain play, or few games would reach their afterword."""
        for _ in range(12):
            for guest in self.guests:
                if not guest.chat.blocked and guest.pending():
                    await self.alone(guest, self.move(guest))
            for visitor in self.on_the_page:
                if await visitor.move():
                    await self.after(visitor)

    async def skip(self):
        """From one alarm to the next, as time really passes."""
        clock = self.evening.clock
        until = clock.now() + self.rng.choice(SKIPS)
        alarms = """SELECT wake_at AS at FROM open_tables UNION SELECT wake_at FROM circles
            UNION SELECT held_until FROM notices"""
        for _ in range(ALARMS_A_SKIP):
            ((alarm,),) = self.evening.sql(f"SELECT min(at) FROM ({alarms})")
            await self._pass(max(0, min(alarm or until, until) - clock.now()) + 1)
            if clock.now() >= until:
                return

    async def restart(self):
        down_for = self.rng.choice((0, 100, 2 * DAY))
        self.log.append(f"a restart, down for {down_for} s")
        await self.evening.restart(down_for)
        await self.evening.skip(0)
        self.promises.downtime += down_for
        self.promises.check()

    def move(self, guest):
        if guest.chat.blocked or not (found := guest.pending()):
            return self.press_latest(guest)
        return self.press(guest, found[1], found[0])

    def press_latest(self, guest):
        messages = [m for m in from_bot(self._place(guest))[-3:] if m.buttons]
        if not messages:
            return self.command(guest)
        message = self.rng.choice(messages)
        keys = buttons(message)
        # Or few tables would live to see a deal.
        weights = [3 if key.style in ("primary", "success") else 1 for key in keys]
        return self.press(guest, message, self.rng.choices(keys, weights)[0])

    def press_any(self, guest):
        """Any button that the chat has ever shown."""
        chat = self._place(guest)
        if not (versions := [version for version in chat.history if version.buttons]):
            return self.command(guest)
        version = self.rng.choice(versions)
        message = chat.find(version.id) or Message(version.id, chat, None, "", deleted=True)
        return self.press(guest, message, self.rng.choice(buttons(version)))

    def command(self, guest):
        return self.say(guest, self.rng.choice(COMMANDS))

    def text(self, guest):
        return self.say(guest, self.rng.choice(TEXTS))

    def invite(self, guest):
        known = self.evening.sql("SELECT code FROM tables ORDER BY id DESC LIMIT 3")
        return self.say(guest, f"/join {self.rng.choice(known)[0]}" if known else "/hearts")

    def block(self, guest):
        self.log.append(f"{guest.name} {'unblocks' if guest.chat.blocked else 'blocks'} the bot")
        (guest.stand_in.unblock if guest.chat.blocked else guest.stand_in.block)(guest.account)

    def _place(self, guest):
        in_group = guest.chat.blocked or self.rng.random() < 0.3
        return self.groups[guest.stand_in.name] if in_group else guest.chat

    def press(self, guest, message, key):
        self.log.append(f"{guest.name} presses {key.data or key.url} in {message.chat.title}")
        guest.stand_in.press(guest.account, message, key)
        if key.data:
            self.promises.pressed_at[guest] = self.evening.clock.now()
        return message.chat

    def say(self, guest, text, chat=None):
        chat = chat or (self.groups[guest.stand_in.name] if self.rng.random() < 0.3 else guest.chat)
        reply_to = from_bot(chat)[-1] if from_bot(chat) and self.rng.random() < 0.2 else None
        self.log.append(f"{guest.name} says {text[:30]!r} in {chat.title}")
        guest.stand_in.say(guest.account, text, chat, reply_to)
        return chat


async def run(folder, steps, seed, by_days=False, house_rules=False):
    """Raises AssertionError at a broken promise. Returns how much there was to check.

    Of three clubs, one meets circles only by chance, and one opens with a gathering.
    `by_days` opens with such a game, and has whoever waits nudge now and then.
    `house_rules` deals at such a table now and then.
    """
    rng, coder, errors = Random(seed), Random(seed), BufferingHandler(10**6)
    errors.setLevel(logging.ERROR)
    logging.getLogger("bots").addHandler(errors)
    club = {"level": ("novice", "regular")[seed % 2], "language": ("ru", "en")[seed // 2 % 2]}
    web = web_settings(requests_per_second=1e6, session_days=1e4)
    evening = Evening(folder, seed=seed, club=club, limits={"presses_per_second": 1e6}, web=web)
    http = http_client()
    await evening.open()
    try:
        guests = evening.guests("telegram", "vk", "telegram", language="ru")
        guests += [evening.guest("Mia"), evening.guest("Noah", "vk")]
        guests += [evening.guest("Olga", "vk", callback_buttons=False)]
        groups = {
            name: await evening.group([guest for guest in guests if guest.stand_in.name == name])
            for name in evening.stand_ins
        }
        monkey = Monkey(evening, guests, groups, rng, http)
        monkey.promises.check(places=groups.values())
        with patch.object(codes, "secrets", coder):
            for number in range(steps):
                try:
                    if seed % 3 == 1 and not number:
                        await monkey.in_circles.gather()
                    if by_days and number % 5 == 0:
                        await (monkey.nudge() if number else monkey.deal_by_days())
                    if house_rules and number % STEPS_TO_A_HOUSE_RULED_TABLE == 0:
                        await monkey.deal_with_house_rules()
                    await monkey.step(in_circles=(0, 300, 60)[seed % 3])
                    assert not errors.buffer, logging.Formatter().format(errors.buffer[0])
                except AssertionError as error:
                    error.add_note("\n".join([f"seed {seed}, step {number}:", *monkey.log[-8:]]))
                    raise
        return +monkey.promises.counts
    finally:
        logging.getLogger("bots").removeHandler(errors)
        await http.close()
        await evening.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000, help=f"{STEPS_A_CLUB} in each club")
    parser.add_argument("--seed", type=int, default=1, help="the first club's")
    given, counts, began = parser.parse_args(), Counter(), time.monotonic()
    for seed, done in enumerate(range(0, given.steps, STEPS_A_CLUB), start=given.seed):
        steps = min(STEPS_A_CLUB, given.steps - done)
        with TemporaryDirectory() as folder:
            club = run(Path(folder), steps, seed, seed % 4 == 0, house_rules=seed % 5 < 2)
            counts.update(asyncio.run(club), steps=steps)
        print(f"seed {seed}, {time.monotonic() - began:.0f} s: {dict(counts)}", flush=True)


if __name__ == "__main__":
    main()
