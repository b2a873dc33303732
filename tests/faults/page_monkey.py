"""Someone on the page who does anything at all, and checks each answer against the database."""

import json
import re
from datetime import UTC, datetime

from engine.cards import read_card
from engine.games import GAMES
from tests.evening import DAY, HOUR
from tests.stories.secrets import known_cards
from tests.visitors import Visitor, next_move

# Each with what may be sent to it.
ACTIONS = {
    **{name: [{}] for name in ("join", "decline", "start", "keep", "next", "again", "cancel")},
    **{name: [{"on": True}, {"on": False}] for name in ("away", "tea", "end", "stand-in")},
    "arrange": [{"pace": "days"}, {"pace": "live"}, {"turn_seconds": 45}, {"club_players": 1}],
    "leave": [{}, {"mid_game": True}],
    "nudge": [{}, {}, {"moment": 5}],
    "replace": [{"seat": seat} for seat in range(4)],
    "talk": [{"phrase": "clap"}, {"line": "ну и ну"}, {"line": " "}],
    "words": [{"phrase": "thanks"}, {"line": "спасибо", "seat": 0}],
    "watch": [{}, {"next": True}, {"next": False}, {"on": False}],
    "send-away": [{"person": person} for person in range(1, 10)],
    **{name: [{}] for name in ("call", "keep-company")},
}
CIRCLE_ACTIONS = {
    **{name: [{}] for name in ("join", "leave", "skip", "cancel", "wake", "end")},
    **{name: [{"on": True}, {"on": False}] for name in ("here", "mute")},
    "answer": [{"coming": coming} for coming in ("yes", "maybe", "no")],
    "gather": [{}, {"here": True}],
    "deal": [{}, {"one_table": True}, {"one_table": False}],
    "usual": [{"game": "vandtia"}, {"game": "hearts", "options": {"deals": 1}}, {"game": "x"}],
    "talk": [{"line": "все тут?"}, {"line": " "}],
    "rename": [{"name": "Пятница"}, {"name": "🃏" * 99}],
}
AHEAD = (-HOUR, 600, 3 * HOUR, 14 * HOUR, 3 * DAY)
A_CARD = re.compile(r"(?<![0-9A-Z])[2-9TJQKA][CDHS](?![0-9A-Z])")


class PageMonkey:
    def __init__(self, evening, http, name, rng, log, promises):
        self.evening, self.rng = evening, rng
        self.name, self._first_name, self._lives, self.person = name, name, 0, None
        self.visitor, self.log, self.promises = Visitor(http, evening.url), log, promises
        self._sent = []  # every move, any of which may come again

    async def arrive(self):
        """Under a new name each time, so that a forgotten one can be looked for."""
        if not self.visitor.token:
            self._lives += 1
            self.name = f"{self._first_name}{self._lives:03}"
            self.visitor.token = (await self.visitor.post("guests", name=self.name))["token"]
            ((self.person,),) = self.evening.sql("SELECT id FROM people WHERE name = ?", self.name)

    async def act(self):
        await self.arrive()
        acts = [self.move, self.join, self.open, self.anything, self.repeat, self.start_over]
        await self.rng.choices(acts, (40, 15, 4, 20, 8, 1))[0]()

    async def act_in_circle(self):
        await self.arrive()
        known = list(self.promises.of_circles.circles.values())
        if not known or self.rng.random() < 0.02:
            await self._post("circles", {"name": "Свои"})
            return
        own = [circle for circle in known if self.person in circle.people]
        circle, other = self.rng.choice([*known, *own * 3]), self.rng.choice(known)
        at = datetime.fromtimestamp(self.evening.clock.now() + self.rng.choice(AHEAD), UTC)
        groups = self.evening.sql("SELECT group_id FROM circle_groups")
        actions = CIRCLE_ACTIONS | {
            "evening": [{"at": at.isoformat(), "weekly": weekly} for weekly in (True, False)],
            "remove": [{"member": person} for person in circle.people],
            "let-back": [{"member": person} for person in circle.removed],
            "join-group": [{"circle": other.code}],
            "proposal": [{"other": other.id, "agreed": True}],
            "part-with-group": [{"group": group} for (group,) in groups],
        }
        often = ["join", "evening", "here", "deal", "usual", "answer"] * 2
        action = self.rng.choice([*actions, *often, "table", "look"])
        if action == "table":
            await self._post("tables", {"game": "hearts", "circle": circle.code})
        elif action == "look":
            for path in (f"circles/{circle.code}", f"circles/{circle.code}/chronicle"):
                status = (await self._send("GET", path)).status
                assert (status == 200) == (circle in own) or status == 401, (path, status)
        else:
            body = self.rng.choice(actions[action] or [{}])
            await self._post(f"circles/{circle.code}/{action}", body)

    async def come(self, code):
        """To a gathering, with a game that is soon over."""
        await self.arrive()
        usual = self.rng.choice(CIRCLE_ACTIONS["usual"])
        for action, body in {"join": {}, "usual": usual, "gather": {"here": True}}.items():
            await self._post(f"circles/{code}/{action}", body)

    async def look_round(self, code):
        """At each of a circle's tables, whether theirs or not."""
        for table in (await self._send("GET", f"circles/{code}")).get("tables", ()):
            await self._send("GET", f"tables/{table['code']}")

    async def join_accounts(self, code):
        """Whether they are now one with whoever got this code. They go on as a new guest."""
        await self.arrive()
        if ticket := (await self._post("sessions/code", {"code": code})).get("ticket"):
            answer = await self._post("me/accounts/join", {"ticket": ticket})
        if is_joined := bool(ticket) and answer.status == 200:
            self.visitor.token = ""
        return is_joined

    async def move(self):
        """False if no table waits for them."""
        listed = await self.visitor.send("GET", "tables") if self.visitor.token else {}
        mine = listed.get("tables", [])  # they may have been banned
        for code in [table["code"] for table in mine if table["your_turn"]][:1]:
            view = await self._send("GET", f"tables/{code}")
            if view["legal"]:
                move = {"decision": view["decision"], "move": next_move(view, self.rng)}
                self._sent.append((code, move))
                assert (await self._post(f"tables/{code}/moves", move)).status == 200
                return True
        return False

    async def join(self):
        for code in self._some_code():
            await self._post(f"tables/{code}/join", {})

    async def open(self):
        game, pace = self.rng.choice(("hearts", "vandtia")), self.rng.choice(("live", "days"))
        await self._post(self.rng.choice(("tables", "find")), {"game": game, "pace": pace})

    async def open_with_house_rules(self):
        """Most of the game's switches are turned. Gives the table's code, unless it is refused."""
        await self.arrive()
        game, pace = self.rng.choice([*GAMES.values()]), self.rng.choice(("live", "days"))
        options = {
            option.name: option.positions[self.rng.random() < 0.7]
            for option in game.declared
            if option.is_switch
        }
        body = {"game": game.name, "pace": pace, "options": options}
        return (await self._post("tables", body)).get("code")

    async def start(self, code):
        await self._post(f"tables/{code}/start", {})

    async def anything(self):
        action = self.rng.choice(list(ACTIONS))
        for code in self._some_code():
            await self._post(f"tables/{code}/{action}", self.rng.choice(ACTIONS[action]))

    async def repeat(self):
        for code, move in self.rng.sample(self._sent[-5:], bool(self._sent)):
            assert (await self._post(f"tables/{code}/moves", move)).status != 200, "played twice"

    async def start_over(self):
        """As a new guest, with or without having the old one forgotten."""
        if self.rng.random() < 0.5:
            await self._post("me/forget", {})
        self.visitor.token = ""

    def _some_code(self):
        known = self.evening.sql("SELECT code FROM tables ORDER BY id DESC LIMIT 4")
        return self.rng.choice(known) if known else ()

    async def _post(self, path, body):
        return await self._send("POST", path, json=body)

    async def _send(self, method, path, **how):
        self.log.append(f"{self.name} sends {method} {path} {how.get('json', '')}")
        answer = await self.visitor.send(method, path, **how)
        assert answer.status < 500, answer
        if answer.status == 401:
            self.visitor.token = ""
        elif answer.status == 200 and not path.startswith(("circles", "sessions", "me/")):
            self.promises.of_circles.check_links(self.person, json.dumps(answer))
        if "hand" in answer:
            await self.evening.settle()
            self._check(answer)
        return answer

    def _check(self, view):
        sql = "SELECT id FROM tables WHERE code = ?"
        table = self.evening.stored_table(self.evening.sql(sql, view["code"])[0][0])
        if table.version != view["version"] or table.phase != "playing":
            return
        seat = view["seat"]
        # The rules name one card, wherever it lies.
        named = A_CARD.findall(json.dumps(view["powers"]))
        assert named == ["JD"] * table.options.get("jack_of_diamonds", False)
        shown = {read_card(card) for card in A_CARD.findall(json.dumps(view | {"powers": {}}))}
        assert shown <= known_cards(table, seat), f"{shown - known_cards(table, seat)} on the page"
        assert bool(view["legal"]) == (seat in table.awaited)
        if seat is not None:
            self.promises.note_hand(self, table, seat)
        self.promises.counts["views"] += 1
        self.promises.counts["watchers' views"] += bool(table.watcher(self.person))
