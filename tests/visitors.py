"""People who use the club only through its web API."""

import asyncio
import json

import aiohttp


class Answer(dict):
    status = 200


class Visitor:
    def __init__(self, http, url, token="", headers=None):
        self.http, self.api, self.token = http, f"{url}api/v1/", token
        self.headers = {"Accept-Language": "en", **(headers or {})}

    @classmethod
    async def arrive(cls, http, url, name, **headers):
        visitor = cls(http, url, headers=headers)
        visitor.name, visitor.token = name, (await visitor.post("guests", name=name))["token"]
        return visitor

    async def send(self, method, path, **how):
        """Whatever the status."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= self.headers | how.pop("headers", {})
        async with self.http.request(method, self.api + path, headers=headers, **how) as response:
            answer = Answer(await response.json())
        answer.status = response.status
        return answer

    async def get(self, path):
        return _taken(await self.send("GET", path))

    async def post(self, path, **body):
        return _taken(await self.try_post(path, **body))

    async def try_post(self, path, **body):
        return await self.send("POST", path, json=body)

    async def open(self, game="hearts", *friends, **how):
        """The code of a new table, at which the friends have sat down."""
        code = (await self.post("tables", game=game, **how))["code"]
        for friend in friends:
            await friend.post(f"tables/{code}/join")
        return code

    async def move(self, code, rng):
        """False if they have nothing to do."""
        view = await self.get(f"tables/{code}")
        if view["legal"]:
            move = next_move(view, rng)
            await self.post(f"tables/{code}/moves", decision=view["decision"], move=move)
        elif "next" in view["may"]:
            await self.post(f"tables/{code}/next")
        return bool(view["legal"]) or "next" in view["may"]

    async def watch(self, code, **how):
        socket = await self.http.ws_connect(
            f"{self.api}tables/{code}/socket", headers=self.headers, **how
        )
        await socket.send_json({"token": self.token})
        return socket


def next_move(view, rng):
    """Mostly the lowest cards, and all of them, so that rounds of Vändtia end."""
    plays = [move for move in view["legal"] if move.startswith("play")]
    if view["game"] == "hearts" or not plays or rng.random() < 0.2:
        return rng.choice(view["legal"])
    order = "3456789JQKA2T"
    return min(plays, key=lambda move: (order.index(move[5]), -len(move)))


async def play_out(code, visitors, rng):
    while any([await visitor.move(code, rng) for visitor in visitors]):
        pass


async def heard(socket, wanted=lambda message: True):
    async with asyncio.timeout(30):
        async for message in socket:
            if wanted(found := json.loads(message.data)):
                return found
    raise AssertionError(f"the socket closed with {socket.close_code}")


def http_client():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


def _taken(answer):
    assert answer.status == 200, answer
    return answer
