"""Eight friends on Telegram, VK and the page keep a weekly evening for a month."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.bots.chat.circles import code_of, screens_in, walk
from tests.evening import HOUR, from_bot, last, sent
from tests.stories.test_forgetting import forget
from tests.visitors import Visitor

BERLIN, MOSCOW, URALS = "Europe/Berlin", "Europe/Moscow", "Asia/Yekaterinburg"
IN_CHATS = {
    "Anna": ("telegram", BERLIN),
    "Boris": ("telegram", MOSCOW),
    "Clara": ("telegram", URALS),
    "David": ("vk", MOSCOW),
    "Emma": ("vk", URALS),
    "Felix": ("vk", BERLIN),
}
ON_THE_PAGE = {"Gleb": MOSCOW, "Hana": BERLIN}
HEADLINES = {
    "planned": "An evening is planned",
    "asked": "Our evening is near",
    "reminded": "A reminder of our evening",
    "gathering": "We are gathering",
    "page": "A new page in the chronicle",
    "removed": "has removed you",
}
# Berlin's clocks go forward on 28 March, and Russia's do not.
FRIDAYS = ("03-12", "03-19", "03-26", "04-02")
HOUR_OF = {BERLIN: (17, 17, 17, 17), MOSCOW: (19, 19, 19, 18), URALS: (21, 21, 21, 20)}
ANSWERS = {"yes": "Coming", "maybe": "Maybe", "no": "Can't"}


def in_berlin(day, time):
    return datetime.fromisoformat(f"2027-{day} {time}").replace(tzinfo=ZoneInfo(BERLIN)).timestamp()


def circle_in(chat):
    """VK does not let last week's be taken away."""
    return screens_in(chat)[-1]


class Month:
    def __init__(self, club, http):
        self.club, self.http = club, http
        self.chats, self.pages, self.groups = {}, {}, {}
        self._counted, self.chronicle = {}, []

    async def meet(self):
        """Two groups, which become one circle, and two friends who come by its link."""
        club = self.club
        await club.skip(in_berlin("03-08", "12:00") - club.clock.now())
        for name, (messenger, zone) in IN_CHATS.items():
            self.chats[name] = club.guest(name, messenger)
            await self.chats[name].say(f"/settings {zone}")
        for messenger in club.stand_ins:
            own = [guest for guest in self.chats.values() if guest.stand_in.name == messenger]
            group = self.groups[messenger] = await club.group(own)
            for guest in own:
                await guest.say("/circle", group)
        anna, david = self.chats["Anna"], self.chats["David"]
        self.code = await code_of(anna)
        await david.say(f"/join {self.code}", self.groups["vk"])
        await walk(david, "Yes, join them", chat=self.groups["vk"])
        await walk(anna, "Answer the proposal", "Yes, join them")
        for name, zone in ON_THE_PAGE.items():
            self.pages[name] = await Visitor.arrive(self.http, club.url, name)
            await self.pages[name].post("me", zone=zone)
            await self.post(name, "join")
        await self.post("Gleb", "usual", game="hearts", options={"deals": 1})

    async def post(self, name, action, **body):
        answer = await self.pages[name].post(f"circles/{self.code}/{action}", **body)
        await self.club.settle()
        return answer

    async def look(self, name="Gleb", part=""):
        return await self.pages[name].get(f"circles/{self.code}{part}")

    async def press(self, name, label, action, **body):
        if guest := self.chats.get(name):
            await guest.say("/circle")
            await guest.press(label, circle_in(guest.chat))
        else:
            await self.post(name, action, **body)

    async def come(self, *names):
        for name in names:
            await self.press(name, "I'm here", "here", on=True)

    def news(self):
        """The notices since the last look: for each kind, who got it, once for each time."""
        told = {}
        everywhere = {name: guest.chat for name, guest in self.chats.items()} | self.groups
        for name, chat in everywhere.items():
            seen, self._counted[name] = self._counted.get(name, 0), len(sent(chat))
            for message in sent(chat)[seen:]:
                for kind in (kind for kind, words in HEADLINES.items() if words in message.text):
                    told.setdefault(kind, []).append(name)
        return told

    async def news_at(self, day, time):
        """Nothing comes a minute early."""
        await self.club.skip(in_berlin(day, time) - 60 - self.club.clock.now())
        assert self.news() == {}
        await self.club.skip(61)
        return self.news()

    async def until_the_hour(self, week, **answers):
        """The question two days before, the answers, the reminder and the call."""
        friday, members = FRIDAYS[week], [each["name"] for each in (await self.look())["members"]]
        wednesday = f"{datetime.fromtimestamp(in_berlin(friday, '12:00') - 48 * HOUR):%m-%d}"
        called = [name for name in self.chats if name in members]
        # Whoever plans it is coming to the first.
        asked = [name for name in called if week or name != "Anna"]
        assert await self.news_at(wednesday, "17:00") == {"asked": [*asked, *self.groups]}
        for name in asked:
            assert f"{HOUR_OF[IN_CHATS[name][1]][week]}:00" in self.chats[name].text
        for name, zone in ON_THE_PAGE.items():
            local = (await self.look(name))["evening"]["local"]
            assert local.startswith(f"2027-{friday}T{HOUR_OF[zone][week]}:00")

        given = {name: coming for coming, names in answers.items() for name in names.split()}
        for name, coming in given.items():
            await self.press(name, ANSWERS[coming], "answer", coming=coming)
        assert {a["name"]: a["coming"] for a in (await self.look())["evening"]["answers"]} == given
        for group in self.groups.values():
            assert set(answers["yes"].split()) <= set(re.findall(r"\w+", circle_in(group).text))

        may_come = [name for name in called if given.get(name) in ("yes", "maybe")]
        assert await self.news_at(friday, "16:30") == {"reminded": may_come}
        not_against = [name for name in called if given.get(name) != "no"]
        assert await self.news_at(friday, "17:00") == {"gathering": [*not_against, *self.groups]}

    async def seating(self):
        return [
            [seat["name"] for seat in table["seats"] if not seat["portrait"].startswith("club")]
            for table in (await self.look())["tables"]
        ]

    async def finish(self):
        for (table,) in self.club.sql("SELECT table_id FROM open_tables WHERE NOT finished"):
            await self.club.hurry(table=table)

    async def end(self, came, games):
        """The page goes to both groups, and in private where that is free and silent."""
        await self.chats["Anna"].say("/circle")
        await walk(self.chats["Anna"], "End the gathering", "Yes, end it")
        on_telegram = [name for name in came if IN_CHATS.get(name, [""])[0] == "telegram"]
        assert self.news() == {"page": [*on_telegram, *self.groups]}
        assert all(last(group).picture for group in self.groups.values())
        self.chronicle.insert(0, (came, games))

    async def check_the_chronicle(self, forgotten=""):
        wanted = [([n for n in came if n != forgotten], games) for came, games in self.chronicle]
        total = sum(games for _, games in wanted)
        for name in self.pages:
            pages = (await self.look(name, "/chronicle"))["pages"]
            told = [([each["name"] for each in p["came"]], len(p["games"])) for p in pages]
            assert told == wanted and len((await self.look(name))["chronicle"]) == total
        for name, group in (("Boris", "telegram"), ("David", "vk"), ("Clara", ""), ("David", "")):
            guest, chat = self.chats[name], self.groups.get(group)
            await guest.say("/history" if chat else "/circle", chat)
            if not chat:
                await guest.press("Chronicle")
            for number, (came, games) in enumerate(wanted, 1):
                text = last(chat or guest.chat).text
                assert f"The chronicle: {total} games" in text
                assert re.search(r"Who came: (.*)", text)[1].split(", ") == came
                assert text.count("Hearts: ") == games
                if number < len(wanted):
                    await walk(guest, "More", chat=chat)


async def test_eight_friends_hold_four_weekly_evenings(club, http):
    await club.reconfigure(club={"pictures": True})
    month = Month(club, http)
    await month.meet()
    anna, boris, _, david, emma, felix = month.chats.values()
    everyone = [*IN_CHATS, *ON_THE_PAGE]
    assert [each["name"] for each in (await month.look())["members"]] == everyone
    await anna.say("/evening every friday at 5pm", month.groups["telegram"])
    assert month.news() == {"planned": [*[*IN_CHATS][1:], *month.groups]}

    # Five share one table, and take turns to watch. The first game is played move by move.
    await month.until_the_hour(0, yes="Anna Boris David Gleb", maybe="Emma", no="Clara Hana")
    await month.come(*(came := ["Anna", "Boris", "David", "Gleb", "Emma"]))
    await month.press("Boris", "All at one table", "deal")
    assert await month.seating() == [came[:4]] and club.stored_table().watchers
    code = (await month.look())["table"]
    while not club.stored_table().finished_at:
        await club.play([anna, boris, david])
        await month.pages["Gleb"].move(code, club.rng)
        await club.settle()
    await emma.press("Play again")
    ((*second,),) = await month.seating()
    assert "Emma" in second and len(second) == 4
    await month.finish()
    await month.end(came, games=2)

    # Seven sit as four and three, and the eighth only watches. The next Deal mixes them.
    await month.until_the_hour(1, yes="Anna Boris Clara David Emma Gleb Hana")
    await month.come(*(came := ["Anna", "Boris", "Clara", "David", "Emma", "Gleb", "Hana"]))
    await month.press("Hana", "Deal", "deal")
    assert await month.seating() == [came[:4], came[4:]]
    await felix.press("Watch", circle_in(month.groups["vk"]))
    assert "Felix" in boris.table.text and "Choose three cards" not in felix.text
    await month.finish()
    await month.press("Clara", "Deal", "deal")
    assert sorted(len(set(table) & set(came[:4])) for table in await month.seating()) == [2, 2]
    await month.finish()
    await month.end(came, games=4)

    # The eighth comes late and takes a club player's seat, and then the club is restarted.
    await month.until_the_hour(2, yes="Anna Boris Clara David Emma Gleb Hana", maybe="Felix")
    await month.come(*came[:-2])
    assert "Still expected: Gleb, Hana" in circle_in(anna.chat).text
    assert (await month.look())["gathering"]["expected"] == "Still expected: Gleb, Hana"
    await month.come(*came[-2:])
    await month.press("David", "Deal", "deal")
    await month.come("Felix")
    seating = await month.seating()
    assert seating == [came[:4], [*came[4:], "Felix"]]
    await club.restart(down_for=60)
    assert await month.seating() == seating and month.news() == {}
    await month.pages["Hana"].post(f"tables/{(await month.look('Hana'))['table']}/talk", line="Hi!")
    await club.settle()
    assert "Hana: Hi!" in boris.table.text and "Hana: Hi!" in felix.table.text
    await month.finish()
    await month.end([*came, "Felix"], games=2)
    await month.check_the_chronicle()

    # Felix is removed, and Emma has herself forgotten.
    await anna.say("/circle")
    await walk(anna, "Menu", "Keeper", "Remove someone", "Felix", "Yes, remove")
    assert month.news() == {"removed": ["Felix"]}
    stranger = await Visitor.arrive(http, club.url, "Not Felix")
    assert (await stranger.try_post(f"circles/{month.code}/join")).status == 404
    await forget(emma)
    for chat in (*month.groups.values(), anna.chat, boris.chat):
        # VK lets no older message be edited.
        since = club.clock.now() - 24 * HOUR if chat is month.groups["vk"] else 0
        assert [m.text for m in from_bot(chat) if m.date > since and "Emma" in m.text] == []

    # Berlin has summer time now. Anna's five o'clock holds, and Russia's hour has moved.
    await month.until_the_hour(3, yes="Anna Boris Clara Gleb Hana", no="David")
    await month.come(*(came := ["Anna", "Boris", "Clara", "Gleb", "Hana"]))
    await month.press("Anna", "Deal", "deal")
    assert await month.seating() == [came[:3], came[3:]]
    await month.finish()
    await month.end(came, games=2)
    await month.check_the_chronicle(forgotten="Emma")
    new_code = (await month.look())["code"]
    assert new_code != month.code
    for chat in (felix.chat, *month.groups.values()):
        assert not any(new_code in repr(version) for version in chat.history)
    # A message from an earlier day may be past changing, and the club then does without.
    for stand_in in club.stand_ins.values():
        assert {each.kind for each in stand_in.refusals} <= {"too_old_to_edit", "cannot_delete"}
        stand_in.refusals.clear()
