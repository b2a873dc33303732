"""Someone on the page who does anything at all, and checks each answer against the database."""

import json
import re

from engine.cards import read_card
from tests.stories.secrets import known_cards
from tests.visitors import Visitor, next_move

# Each with what may be sent to it.
ACTIONS = {
    **{name: [{}] for name in ("join", "decline", "start", "keep", "next", "again", "cancel")},
    **{name: [{"on": True}, {"on": False}] for name in ("away", "tea", "end")},
    "arrange": [{"pace": "days"}, {"pace": "live"}, {"turn_seconds": 45}, {"club_players": 1}],
    "leave": [{}, {"mid_game": True}],
    "replace": [{"seat": seat} for seat in range(4)],
    "talk": [{"phrase": "clap"}, {"line": "ну и ну"}, {"line": " "}],
    "words": [{"phrase": "thanks"}, {"line": "спасибо", "seat": 0}],
}
A_CARD = re.compile(r"(?<![0-9A-Z])[2-9TJQKA][CDHS](?![0-9A-Z])")


class PageMonkey:
    def __init__(self, evening, http, name, rng, log, promises):
        self.evening, self.name, self.rng = evening, name, rng
        self.visitor, self.log, self.promises = Visitor(http, evening.url), log, promises
        self._sent = []  # every move, any of which may come again

    async def act(self):
        if not self.visitor.token:
            self.visitor.token = (await self.visitor.post("guests", name=self.name))["token"]
        acts = [self.move, self.join, self.open, self.anything, self.repeat, self.start_over]
        await self.rng.choices(acts, (40, 15, 4, 20, 8, 1))[0]()

    async def move(self):
        """False if no table waits for them."""
        mine = (await self.visitor.get("tables"))["tables"] if self.visitor.token else []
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
        elif "hand" in answer:
            await self.evening.settle()
            self._check(answer)
        return answer

    def _check(self, view):
        sql = "SELECT id FROM tables WHERE code = ?"
        table = self.evening.stored_table(self.evening.sql(sql, view["code"])[0][0])
        if table.version != view["version"] or table.phase != "playing":
            return
        seat = view["seat"]
        shown = {read_card(card) for card in A_CARD.findall(json.dumps(view))}
        assert shown <= known_cards(table, seat), f"{shown - known_cards(table, seat)} on the page"
        assert bool(view["legal"]) == (seat in table.awaited)
        if seat is not None:
            self.promises.note_hand(self, table, seat)
        self.promises.counts["views"] += 1
