"""What must hold after anything at all: judged from the chats, against the stored tables."""

import sqlite3
from collections import Counter
from contextlib import closing
from datetime import datetime

from bots.host.time_zones import zone_named
from bots.wording.translator import translator_for
from engine.game import read_move
from storage import tables
from tests.evening import DAY, HOUR, buttons
from tests.faults.circle_promises import CirclePromises, occasion_of
from tests.stories.secrets import is_known_to_be_forced, known_cards, shown_cards
from tests.stories.truth import check_who_moves, tells_of

TURN = {"live": 90, "days": DAY}
# A restart gives back the time since the last heartbeat, and a busy machine may stall.
SLACK = 60
# A phone shows 30. The rest is for the monkey's pile-ups of notes, warnings and long lines.
MOST_ROWS = 38
OUR_MISTAKES = {"bad_parameter", "bad_keyboard", "text_too_long", "bad_button_data", "empty_text"}


def turn_of(table):
    return table.turn_seconds or TURN[table.pace]


def titled(table, text):
    return any(
        translator_for(language).pick("table-names", table.name) in text
        for language in ("ru", "en")
    )


def is_about_them(version):
    """News of their own account, which rings whatever else does."""
    keys = ("you-are-banned", "you-are-unbanned", "accounts-joined")
    words = (translator_for(language)(key) for key in keys for language in ("ru", "en"))
    return any(each[:25] in version.text for each in words)


class Promises:
    def __init__(self, evening, guests, groups):
        self.evening, self.guests, self.groups = evening, guests, groups
        self.downtime = 0
        self.counts = Counter()
        self.of_circles = CirclePromises(self.counts)
        self._tables = {}
        self._read = dict.fromkeys([*(guest.chat for guest in guests), *groups], 0)
        self._asked = {}  # since when each decision has been on the clock, in uptime
        self._warned = {}  # when anyone was first told that a table closes
        self._untold = {}  # moves made for each guest at each table, and not yet shown
        self.pressed_at = {}  # when each guest last pressed a button
        self._hands = {}  # the seat whose hand each guest has seen in each deal

    def check(self, actors=(), places=()):
        """`actors` have just done something, in the chats that are `places`."""
        self.now, before = self.evening.clock.now(), self._tables
        with closing(sqlite3.connect(self.evening.path)) as self._db:
            ids = {
                *before,
                *(row[0] for row in self._db.execute("SELECT table_id FROM open_tables")),
            }
            after = {table.id: table for table in tables.readable(self._db, ids)}
            self.of_circles.check_state(self._db, self.now, before, after)
            news = {chat: chat.history[read:] for chat, read in self._read.items()}
            for guest in self.guests:
                self._check_guest(guest, news[guest.chat], before, after, actors)
            for group in self.groups:
                self._check_group(group, news[group], before, after, group in places)
            self._nothing_ends_in_silence(news, before, after, actors)
            self._time_is_fair(before, after)
            for table in after.values():
                self._timing_tells_nothing(before.get(table.id), table)
                self._note_house_rules(before.get(table.id, table), table)
        self._tables = {n: table for n, table in after.items() if table.phase != "closed"}
        self._read = {chat: len(chat.history) for chat in self._read}
        wrong = [each for each in self.evening.refusals if each.kind in OUR_MISTAKES]
        assert not wrong, wrong

    def check_forgotten(self):
        chats = [(guest.chat, guest.stand_in.name == "vk") for guest in self.guests]
        chats += [(group, group.id > 0) for group in self.groups]
        self.of_circles.check_forgotten(chats, self.evening.clock.now())

    def note_hand(self, who, table, seat):
        assert self._hands.setdefault((who, table.id, table.deals), seat) == seat, "a second hand"

    def _note_house_rules(self, old, table):
        if any(o.house_rule is not None and o.is_on(table.options) for o in table.game.declared):
            self.counts["moves under house rules"] += max(0, table.moves - old.moves)

    def _person(self, guest):
        sql = """SELECT person_id, zone, quiet_from, quiet_until
                 FROM people JOIN accounts ON person_id = people.id WHERE subject = ?"""
        me, zone, *hours = self._db.execute(sql, (str(guest.account.id),)).fetchone() or [None] * 4
        return me, zone, None if hours[0] is None else hours

    def _screens(self, chat):
        sql = """SELECT message, table_id FROM screens JOIN chats ON chats.id = chat_id
                 WHERE address = ? AND message IS NOT NULL AND NOT is_call"""
        return {int(message): table for message, table in self._db.execute(sql, (str(chat.id),))}

    def _is_night(self, zone=None, quiet=None, margin=5):
        start, end = quiet or (23, 8)
        local = datetime.fromtimestamp(self.now, zone_named(zone or "Europe/Moscow"))
        # A message may have been sent just before it began.
        late = (local.hour + local.minute / 60 + local.second / HOUR - start) % 24
        return margin / HOUR <= late < (end - start) % 24

    def _check_guest(self, guest, versions, before, after, actors):
        me, zone, quiet = self._person(guest)
        self._a_hand_is_a_secret(guest.chat, me, versions, before, after)
        self._it_is_light(versions)
        self.of_circles.check_private(guest.chat, me, versions)
        for table in after.values():
            if table.watcher(me) and not guest.chat.blocked:
                self.counts["names"] += check_who_moves(self.evening, guest.chat, table, None)
        mine = [table for table in after.values() if me in table.people]
        self._nothing_happens_unseen(guest, me, versions, before, mine)
        for table in mine:
            seat = table.seat_of(me)
            if not guest.chat.blocked:
                self.counts["names"] += check_who_moves(self.evening, guest.chat, table, seat)
            if table.phase == "playing" and table.seats[seat].has_seen_table:
                self.note_hand(guest, table, seat)
            if not guest.chat.blocked and (old := before.get(table.id)):
                self._what_was_played_stays(guest, old, table, seat)
                self._the_end_of_a_pause_is_told(guest, me, versions, old, table)
                if not actors:
                    self._no_call_under_a_finger(guest, versions, old, table, seat)
            if seat in table.needed and table.seats[seat].can_be_called and not guest.chat.blocked:
                self._can_answer(guest, table, self._is_night(zone, quiet, margin=0))
        sounds = [v for v in versions if not v.edited and not v.silent]
        if not sounds or guest in actors:
            return
        self.counts["sounds"] += len(sounds)
        live = [
            table
            for table in after.values()
            if me in table.company
            if table.pace == "live" and (table.running or self.now - (table.finished_at or 0) < 400)
        ]
        told = "\n----\n".join(version.text for version in sounds)
        others = [v for v in sounds if not any(titled(table, v.text) for table in live)]
        assert not (others and self._is_night(zone, quiet)), f"a sound at night:\n{told}"
        sounds, others = ([v for v in each if not is_about_them(v)] for each in (sounds, others))
        # It is asked once in a life, in a message of its own, which on VK cannot be silent.
        questions = [v for v in sounds if "answer zone" in str(v.buttons)]
        # So is a gathering's page of the chronicle, which has a picture.
        pages = [v for v in sounds if v.text.startswith("📖") and guest.stand_in.name == "vk"]
        most = max(1, len(actors)) + len(questions) + len(pages)
        assert len(others) <= most, f"sounds that were due together:\n{told}"
        is_circles = all(map(occasion_of, sounds))
        if guest.stand_in.name == "telegram" and len(actors) < 2 and not is_circles:
            assert any(self._needs(table, me) for table in after.values()), f"not needed:\n{told}"

    def _nothing_happens_unseen(self, guest, me, versions, before, mine):
        """By the time that they next choose a move of their own, at the latest."""
        for table in mine:
            old, seat = before.get(table.id), table.seat_of(me)
            untold = self._untold.setdefault((me, table.id), [])
            if old is None or old.seat_of(me) != seat:
                continue
            sql = """SELECT move, source FROM moves WHERE table_id = ? AND move LIKE ?
                     AND (deal, number) >= (?, ?) ORDER BY deal, number"""
            made = self._db.execute(sql, (table.id, f"{seat} %", old.deals - 1, old.moves))
            new = [(read_move(move), source) for move, source in made]
            untold += [move for move, source in new if source != "pressed"]
            left = [m for m in untold if not any(tells_of(v.text, m, True) for v in versions)]
            self.counts["own moves"] += len(untold) - len(left)
            untold[:] = left
            screen = (
                [m for m in guest.chat.messages if self._screens(guest.chat).get(m.id) == table.id]
                if left
                else []
            )
            decision = f" {table.id} {table.seats[seat].turn.number} "
            asks = any(decision in (key.data or "") for m in screen for key in buttons(m))
            sql = """SELECT 1 FROM notices JOIN chats ON chats.id = chat_id
                     WHERE table_id = ? AND person_id = ?"""
            waits = self._db.execute(sql, (table.id, me))
            assert not asks or waits.fetchone(), f"{guest.name} was not told of {left}"

    def _what_was_played_stays(self, guest, old, table, seat):
        if old.phase != "afterword" or table.phase != "closed":
            return
        sql = """SELECT menu FROM screens JOIN chats ON chats.id = chat_id
                 WHERE table_id = ? AND address = ?"""
        if any(menu for (menu,) in self._db.execute(sql, (table.id, str(guest.chat.id)))):
            return  # they have turned to a page of its menu, which is what stays
        since = table.history[table.seats[seat].seen :]
        texts = [message.text for message in guest.chat.messages]
        for move in (m for m, source in since if m.seat == seat and source != "pressed"):
            if any(tells_of(version.text, move, True) for version in guest.chat.history):
                assert any(tells_of(text, move, True) for text in texts), f"{move} is lost"
                self.counts["kept moves"] += 1

    def _the_end_of_a_pause_is_told(self, guest, me, versions, old, table):
        seat = table.seats[table.seat_of(me)]
        if old.paused and table.running and not table.paused and seat.away and seat.can_be_called:
            sql = """SELECT 1 FROM notices JOIN chats ON chats.id = chat_id
                     WHERE table_id = ? AND person_id = ? AND held_until"""
            rang = any("▶️" in v.text and not (v.silent or v.edited) for v in versions)
            assert rang or self._db.execute(sql, (table.id, me)).fetchone(), f"{guest.name}'s pause"
            self.counts["resumed games"] += 1

    def _no_call_under_a_finger(self, guest, versions, old, table, seat):
        turn, pressed = table.seats[seat].turn, self.pressed_at.get(guest, 0)
        if table.pace != "live" or not turn.deadline or pressed <= turn.asked_at:
            return
        screens = self._screens(guest.chat)
        if any(not v.edited and screens.get(v.id) == table.id for v in versions):
            is_last_call = turn.deadline - self.now < 16
            is_other_news = table.moves != old.moves or self.now - pressed > 14
            is_past_editing = self.now - turn.asked_at > DAY  # so any redrawing is a new message
            assert is_last_call or is_other_news or is_past_editing, f"{guest.name} just pressed"
            self.counts["calls after a press"] += 1

    def _timing_tells_nothing(self, old, table):
        """Among people, a move that only the hand makes forced never comes with the one before."""
        if not (old and old.deal) or len(old.people) < 2 or table.people != old.people:
            return
        sql = """SELECT move, source, at - lag(at) OVER (ORDER BY number) FROM moves
                 WHERE table_id = ? AND deal = ? ORDER BY number LIMIT -1 OFFSET ?"""
        game, state = table.game, old.deal
        for text, source, waited in self._db.execute(sql, (table.id, old.deals - 1, old.moves)):
            move = read_move(text)
            matters = any(
                old.seats[n].present and table.seats[n].present
                for n in range(len(table.seats))
                if game.is_in_play(state, n)
            )
            is_rule = source == "queued" and game.name == "vandtia"
            is_thought = (
                source == "club"
                and table.level != "novice"
                and not game.offers(game.view(state, move.seat)).choice
            )
            is_telling = matters and waited is not None and not is_known_to_be_forced(state, move)
            if is_telling and (source == "forced" or is_rule or is_thought):
                least = 0 if is_thought else 59 if table.pace == "days" else 1
                assert waited > least, f"{move} came {waited:.1f} s after, at table {table.id}"
                self.counts["unhurried moves"] += 1
            state = game.apply(state, move)

    def _it_is_light(self, versions):
        for version in (v for v in versions if "⋯" in [key.label for key in buttons(v)]):
            if "Play again" not in str(version.buttons) and "Сыграть ещё" not in str(
                version.buttons
            ):
                rows = sum(max(1, -(-len(row) // 40)) for row in version.text.split("\n"))
                assert rows + 2 * len(version.buttons) <= MOST_ROWS, version.text

    def _needs(self, table, me):
        if (seat := table.seat_of(me)) is None:
            return me in table.invited and table.phase == "lobby"
        said = """SELECT 1 FROM words WHERE table_id = ?1 AND sender != ?2
                  UNION SELECT 1 FROM talk WHERE table_id = ?1 AND sender != ?2 AND line != ''"""
        return (
            seat in table.needed
            or table.closes_at
            or (table.seats[seat].away and (table.seats[seat].missed or not table.paused))
            or (table.phase == "lobby" and table.author == me and not table.alone)
            or self._db.execute(said, (table.id, me)).fetchone()
        )

    def _can_answer(self, guest, table, at_night):
        """Whoever is waited for has the buttons to move with, or a message that brings them."""
        decision = table.seats[table.seat_of(self._person(guest)[0])].turn.number
        wanted = [f"{verb} {table.id} {decision} " for verb in ("move", "choose", "narrow")]
        wanted += [f"menu {table.id} - 0", f"show {table.id}", "open tables"]
        wanted += [f"report {table.id} "]  # that page's Back leads to the menu
        data = " ".join(key.data or "" for m in guest.chat.messages for key in buttons(m))
        held = at_night and guest.stand_in.name == "vk"
        assert held or any(each in data for each in wanted), f"{guest.name} at table {table.id}"

    def _check_group(self, group, versions, before, after, asked):
        self._a_hand_is_a_secret(group, None, versions, before, after)
        self._it_is_light(versions)
        self.of_circles.check_group(group, versions)
        assert not any("💬" in version.text for version in versions), "talk in a group"
        for table in after.values():
            self.counts["names"] += check_who_moves(self.evening, group, table, None)
        sounds = [v for v in versions if not v.edited and not v.silent]
        if not sounds or asked:
            return
        told = "\n----\n".join(version.text for version in sounds)
        if self._is_night():
            live = [table for table in after.values() if table.pace == "live"]
            assert all(any(titled(t, v.text) for t in live) for v in sounds), f"at night:\n{told}"
        if group.id < 0:  # Telegram has silent messages
            calls = [v for v in sounds if "⌛" in v.text or any(e.user for e in v.entities)]
            assert all(v in calls or occasion_of(v) for v in sounds), (
                f"a group is not needed:\n{told}"
            )

    def _a_hand_is_a_secret(self, chat, me, versions, before, after):
        if not versions:
            return
        # A game from their history may have had the same name as an open table.
        sql = "SELECT table_id FROM finishers WHERE person_id = coalesce(?, person_id)"
        past = self._db.execute(sql, (me,))
        closed = tables.readable(self._db, {table for (table,) in past} - {*after})
        screens, every = self._screens(chat), [*after.values(), *closed]
        for version in versions:
            named = [table for table in every if titled(table, version.text)]
            about = [after.get(screens[version.id])] if version.id in screens else named
            if not about or None in about:
                continue
            allowed = set() if version.id in screens else self._played_for(me)
            for table in about:
                old = before.get(table.id, table)
                if version.id not in screens and table.results:
                    break  # it may tell of a deal that is over
                for moment in (state for state in (old, table) if state.deal):
                    allowed |= known_cards(moment, moment.seat_of(me))
                if old.deals != table.deals and old.deal:
                    break
            else:
                shown = shown_cards(version)
                assert shown <= allowed, f"{shown - allowed} in {chat.title}:\n{version.text}"
                self.counts["cards"] += len(shown)
                self.counts["cards shown to watchers"] += len(shown) * bool(about[0].watcher(me))

    def _played_for(self, me):
        """They are told of these even when the table has long been closed."""
        sql = """SELECT move FROM moves JOIN seatings USING (table_id)
                 WHERE person_id = ? AND move LIKE seat || ' %' AND source = 'timeout'"""
        return {card for (move,) in self._db.execute(sql, (me,)) for card in read_move(move).cards}

    def _nothing_ends_in_silence(self, news, before, after, actors):
        texts = [
            v.text for versions in news.values() for v in versions if not (v.edited or v.silent)
        ]
        for table in after.values():
            old = before.get(table.id, table)
            self.counts["games"] += bool(table.finished_at and not old.finished_at)
            if table.closes_at and any("⌛" in text and titled(table, text) for text in texts):
                self._warned.setdefault(table.id, self.now)
            lets_down = len(old.people) > 1 and old.finished_at is None
            if table.phase == "closed" and old.phase != "closed" and lets_down and not actors:
                assert old.closes_at, f"table {table.id} closed unannounced"
                if any(seat.can_be_called for seat in old.seats):
                    assert table.id in self._warned, f"nobody was told of table {table.id}"
                    self.counts["warned closings"] += self.now - self._warned[table.id] > HOUR
            if not table.closes_at:
                self._warned.pop(table.id, None)

    def _time_is_fair(self, before, after):
        uptime, asked = self.now - self.downtime, {}
        for table in after.values():
            old = before.get(table.id)
            if old and old.phase == "playing":
                sql = """SELECT move FROM moves WHERE table_id = ? AND source = 'timeout'
                         AND (deal, number) >= (?, ?)"""
                for (move,) in self._db.execute(sql, (table.id, old.deals - 1, old.moves)):
                    since = self._asked[table.id, old.seats[int(move[0])].turn.number]
                    assert uptime - since > turn_of(table) - 5, f"a short turn at {table.id}"
                    self.counts["timeouts"] += 1
            for seat in (table.seats[n] for n in table.awaited):
                if table.timed and seat.has_seen_table:
                    key = table.id, seat.turn.number
                    asked[key] = self._asked.get(key, uptime)
                    assert uptime - asked[key] < turn_of(table) + SLACK, f"{table.id} hangs"
        self._asked = asked
