"""What must hold of circles after anything at all."""

import json
import re
from collections import defaultdict

from bots.chat.screens.codec import decode
from bots.wording.translator import translator_for
from storage import circles
from tests.evening import HOUR, buttons, from_bot

# Written out, so that the club's own lists cannot excuse themselves.
LIMITED = ("founded", "planned", "asked", "gathering", "table", "proposed")
CALLS = (*LIMITED, "reminded", "cancelled")
# What waited for the morning may come less than a day before the next.
A_DAY = 23 * HOUR


def occasion_of(version):
    """Which of a circle's calls a message is, if any."""
    for occasion in CALLS:
        for tr in map(translator_for, ("ru", "en")):
            headline = tr(f"circle-news-{occasion}", name="|", when="|")
            if max(headline.split("|"), key=len).strip() in version.text:
                return occasion
    return None


def circle_of(version):
    data = (key.data for key in buttons(version) if key.data)
    actions = (decode(json.loads(each).get("press", "") if "{" in each else each) for each in data)
    return next(filter(None, (getattr(action, "circle", None) for action in actions)), None)


def check_look_ups(db, circle):
    """The rows that find a circle agree with its state, and its state with itself."""

    def rows(sql):
        return set(db.execute(sql, (circle.id,)))

    people, evening, gathering = circle.people, circle.evening, circle.gathering
    listed = rows("SELECT person_id, is_member FROM circle_people WHERE circle_id = ?")
    assert listed == {(person, person in people) for person in circle.named}, circle
    assert (circle.code,) in rows("SELECT code FROM circle_codes WHERE circle_id = ? AND admits")
    assert len({*people, *circle.removed}) == len(people) + len(circle.removed), circle
    sql = "SELECT id FROM people WHERE NOT forgotten EXCEPT SELECT person_id FROM bans"
    assert set(people) <= {person for (person,) in db.execute(sql)}, circle
    homes = list(circles.groups(db, circle.id).values())
    assert len(homes) == len(set(homes)), "two groups on one messenger"
    ((wake_at,),) = rows("SELECT wake_at FROM circles WHERE id = ?")
    is_planned = evening and not evening.is_resting
    assert bool(wake_at) == bool(is_planned or gathering), f"the alarm of {circle}"
    assert not is_planned or (wake_at <= evening.at and set(evening.answers) <= set(people)), circle
    if gathering:
        assert sorted(gathering.here) == sorted({*gathering.here} & {*people} & {*gathering.came})
    if gathering and gathering.page:
        sql = "SELECT person_id FROM gathering_people WHERE gathering_id = ?"
        assert {person for (person,) in db.execute(sql, (gathering.page,))} == {*gathering.came}


class CirclePromises:
    def __init__(self, counts):
        self.counts, self.circles = counts, {}
        self.forgotten = set()  # names that are yet to be looked for
        self._names, self._readers = {}, {}
        self._lost = {}  # the club has forgotten each chat's messages up to this, with its reader
        self._called = defaultdict(list)

    def check_state(self, db, now, before, after):
        """First. `before` and `after` are the open tables."""
        self._db, self._now, self._before = db, now, self.circles
        self.circles = {number: circles.load(db, number) for number in circles.every(db)}
        for circle in self.circles.values():
            check_look_ups(db, circle)
            self._count(self._before.get(circle.id), circle)
        listed = dict(db.execute("SELECT table_id, circle_id FROM open_tables"))
        for table in (table for table in after.values() if table.id in listed):
            assert listed[table.id] == table.circle and table.circle in (None, *self.circles)
            self._check_watchers(before.get(table.id), table)
            if table.gathering and table.id not in before:
                self._a_deal_seats_nobody_twice(table, before, after)
        names = dict(db.execute("SELECT id, name FROM people WHERE NOT forgotten AND name != ''"))
        gone = {self._names.get(n) for (n,) in db.execute("SELECT id FROM people WHERE forgotten")}
        self.forgotten = (self.forgotten | gone) - {None, *names.values()}
        self._names = names

    def check_private(self, chat, me, versions):
        if self._readers.get(chat) not in (None, me):
            self._lost[chat] = chat.last_id
        self._readers[chat] = me
        for version in versions:
            self.check_links(me, f"{version.text} {version.buttons}")
            is_sound = not (version.edited or version.silent)
            if is_sound and (occasion := occasion_of(version)):
                self._check_call(me, circle_of(version), occasion, version.text)

    def check_group(self, group, versions):
        sql = "SELECT circle_id FROM circle_groups JOIN chats ON id = group_id WHERE address = ?"
        own = self._db.execute(sql, (str(group.id),)).fetchone()
        for version in versions:
            for circle in self._linked(f"{version.text} {version.buttons}"):
                assert (circle.id,) == own, f"another circle's link:\n{version.text}"
                assert not (circle.removed and self._before[circle.id].removed), version.text

    def check_links(self, me, text):
        for circle in self._linked(text):
            is_member = me in circle.people or me in self._before.get(circle.id, circle).people
            assert is_member, f"person {me} is shown the link of {circle}:\n{text}"
            self.counts["links"] += 1

    def check_forgotten(self, chats, now):
        """After a sweep. VK allows no edit after a day."""
        for name in self.forgotten:
            for chat, is_vk in chats:
                for message in [] if chat.blocked else from_bot(chat):
                    if message.id <= self._lost.get(chat, 0):
                        continue
                    is_kept = re.search(rf"\b{name}\b", f"{message.text} {message.buttons}")
                    assert not is_kept or (is_vk and now - message.date > A_DAY), (
                        f"{name} is forgotten, in {chat.title}:\n{message.text}"
                    )
            self.counts["forgotten names"] += 1
        self.forgotten = set()

    def _linked(self, text):
        return [circle for circle in self.circles.values() if circle.code in text]

    def _check_call(self, me, number, occasion, text):
        self.counts["calls"] += 1
        if (circle := self.circles.get(number)) is None:
            return
        states = (circle, self._before.get(number, circle))
        members = [member for state in states if (member := state.membership(me))]
        assert any(not member.is_muted for member in members), f"person {me} is called:\n{text}"
        if occasion in LIMITED:
            times = self._called[me, number]
            times[:] = [*(at for at in times if self._now - at < A_DAY), self._now]
            assert len(times) <= 2, f"a third call in a day, to person {me}:\n{text}"

    def _check_watchers(self, old, table):
        watchers = [watcher.person for watcher in table.watchers]
        assert len(set(table.company)) == len(table.company), f"twice at table {table.id}"
        assert not (watchers and table.strangers), f"watchers among strangers at {table.id}"
        sql = "SELECT id FROM people WHERE forgotten UNION SELECT person_id FROM bans"
        barred = {person for (person,) in self._db.execute(sql)}
        barred |= set(self.circles[table.circle].removed if table.circle else ())
        assert not barred & set(watchers), f"{barred & set(watchers)} watch table {table.id}"
        earlier = {watcher.person for watcher in old.watchers} if old else set()
        self.counts["watchers"] += len(set(watchers) - earlier)
        self.counts["watchers seated"] += len(earlier & set(table.people))

    def _a_deal_seats_nobody_twice(self, table, before, after):
        self.counts["tables dealt"] += 1
        for other in after.values():
            # One that was paused holds nobody, and someone may have come back to it just now.
            is_busy = other.running and not (other.paused or before.get(other.id, other).paused)
            if other.gathering == table.gathering and other.id != table.id and is_busy:
                assert not {*table.people} & {*other.people}, f"at {table.id} and {other.id}"
                self.counts["tables side by side"] += 1

    def _count(self, old, circle):
        if old:
            for person in {*old.people} - {*circle.people}:
                self._called.pop((person, circle.id), None)  # whoever joins again begins afresh
            ended = old.gathering if circle.gathering is None else None
            self.counts["gatherings ended"] += bool(ended and ended.page)
            self.counts["evenings"] += bool(ended and ended.is_evenings)
            self.counts["removals"] += len(circle.removed) > len(old.removed)
