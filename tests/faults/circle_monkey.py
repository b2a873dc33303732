"""What the monkey's people do about circles. Left to chance alone, few would get to a Deal."""

import re
from functools import partial

from bots.host import moderation, orders
from bots.host.requests import Refused
from bots.wording.translator import translator_for
from tests.evening import bare, buttons, from_bot

TYPED = (
    *("/circle", "/circle", "/компания", "/evening", "/evening tomorrow 19:00", "/вечер в 7"),
    *("/evening по пятницам в 7 вечера", "/evening every monday at 2am", "/evening 31 февраля"),
    *("я здесь", "i'm here", "раздать", "deal", "приду", "can't", "watch", "я на очереди"),
    *("chronicle", "завтра 12:30", "Наши [id1|x] <b>"),
)
SIGN_IN_CODE = re.compile(r"\d{3} \d{3} \d{3}")
# The keys of the labels that lead on.
WANTED = (
    *("coming-yes", "coming-maybe", "im-here", "deal-now", "watch", "im-next", "gather-now"),
    *("plan-evening", "circle-members", "circle-chronicle", "call-others", "keep-company"),
)


def labelled(*keys):
    return [bare(translator_for(language)(key)) for key in keys for language in ("ru", "en")]


class CircleMonkey:
    def __init__(self, monkey):
        self.monkey, self.evening, self.rng = monkey, monkey.evening, monkey.rng
        self.promises, self.log = monkey.promises, monkey.log

    async def step(self):
        weights = {
            self.press: 25,
            self.wander: 8,
            self.type: 12,
            self.follow_link: 6,
            self.browse: 25,
            self.gather: 3,
            self.play_out: 2,
            self.forget: 1,
            self.ban: 1,
            self.join_accounts: 1,
        }
        await self.rng.choices(list(weights), weights.values())[0]()

    async def press(self, guest=None, keys=WANTED):
        """One of the newest such buttons, in private or in their group."""
        guest, wanted = guest or self._someone(), tuple(labelled(*keys))
        places = [self.monkey.groups[guest.stand_in.name], guest.chat][: 2 - guest.chat.blocked]
        shown = [message for chat in places for message in from_bot(chat)[-3:]]
        found = [(m, k) for m in shown for k in buttons(m) if bare(k.label).startswith(wanted)]
        if found:
            await self.monkey.alone(guest, self.monkey.press(guest, *self.rng.choice(found)))

    async def wander(self):
        """From the circle's screen down through its menus, as far as a removal."""
        await self.type(guest := self._someone(), "/circle", guest.chat)
        for _ in range(self.rng.randint(1, 6)):
            if (shown := from_bot(guest.chat)) and (keys := buttons(shown[-1])):
                place = self.monkey.press(guest, shown[-1], self.rng.choice(keys))
                await self.monkey.alone(guest, place)

    async def type(self, guest=None, text=None, chat=None):
        guest = guest or self._someone()
        await self.monkey.alone(guest, self.monkey.say(guest, text or self.rng.choice(TYPED), chat))

    async def follow_link(self):
        """An old one as readily as the present one."""
        if codes := self.evening.sql("SELECT code FROM circle_codes ORDER BY 1"):
            await self.type(text=f"/join {self.rng.choice(codes)[0]}")

    async def browse(self):
        await (visitor := self.rng.choice(self.monkey.on_the_page)).act_in_circle()
        await self.monkey.after(visitor)

    async def gather(self):
        """Most come to one group's circle, and someone deals before the last have come."""
        first = self._someone()
        await self.type(first, "/circle", group := self.monkey.groups[first.stand_in.name])
        sql = """SELECT circle_id FROM circle_groups JOIN chats ON id = group_id
                 WHERE address = ?"""
        if not (found := self.evening.sql(sql, str(group.id))):
            return
        code = self.promises.of_circles.circles[found[0][0]].code
        for guest in self.rng.sample(self.monkey.guests, 2):
            await self.type(guest, f"/join {code}", guest.chat)
        await self.press(first, ["gather-now"])
        comings = [partial(self._come, guest, code) for guest in self.monkey.guests]
        comings += [partial(self._come_on_the_page, v, code) for v in self.monkey.on_the_page]
        self.rng.shuffle(comings)
        comings.insert(self.rng.randint(3, 8), partial(self._deal, first, code))
        for coming in comings:
            await coming()
        for visitor in self.monkey.on_the_page:
            await visitor.look_round(code)
            await self.monkey.after(visitor)

    async def play_out(self):
        for _ in range(3):
            await self.monkey.play_on()

    async def forget(self):
        await self.type(guest := self._someone(), "/forget", guest.chat)
        shown = [(m, key) for m in from_bot(guest.chat)[-1:] for key in buttons(m)]
        for message, key in [(m, key) for m, key in shown if "forget" in (key.data or "")]:
            await self.monkey.alone(guest, self.monkey.press(guest, message, key))

    async def ban(self):
        """Or lift the ban that stands."""
        banned = self.evening.sql("SELECT person_id FROM bans")
        people = self.evening.sql("SELECT person_id FROM circle_people ORDER BY 1")
        if not (banned or people):
            return
        order = orders.Unban(*banned[0]) if banned else orders.Ban(*self.rng.choice(people))
        self.log.append(f"an admin orders {order}")
        try:
            await self.evening.club.host.run(partial(moderation.carry_out, order=order))
        except Refused:
            return
        self.promises.counts["bans"] += not banned
        await self.monkey.after("an admin")

    async def join_accounts(self):
        """A guest of the page turns out to be someone from a chat."""
        guest, visitor = self._someone(), self.rng.choice(self.monkey.on_the_page)
        await self.type(guest, "/code", guest.chat)
        if code := SIGN_IN_CODE.search(from_bot(guest.chat)[-1].text if guest.chat.history else ""):
            self.promises.counts["joined accounts"] += await visitor.join_accounts(code[0])
            await self.monkey.after(visitor)

    async def _come(self, guest, code):
        await self.type(guest, f"/join {code}", guest.chat)
        await self.press(guest, ["im-here"])

    async def _come_on_the_page(self, visitor, code):
        await visitor.come(code)
        await self.monkey.after(visitor)

    async def _deal(self, guest, code):
        await self._come(guest, code)
        await self.press(guest, ["deal-now"])

    def _someone(self):
        return self.rng.choice(self.monkey.guests)
