"""Going through each way in, by the API."""

import re

from yarl import URL

from bots.playground.telegram.mini_app import init_data
from bots.playground.vk.mini_app import launch_params
from tests.visitors import Visitor


def launch_data(guest, age=0):
    on, now = guest.stand_in, guest.evening.clock.now() - age
    if on.name == "telegram":
        return {"init_data": init_data(on.token, guest.account, now, start_param="")}
    return {"launch_params": launch_params(on.app_id, on.app_secret, guest.account, now)}


async def in_app(guest, http):
    visitor = Visitor(http, guest.evening.url)
    entry = await visitor.post(f"sessions/{guest.stand_in.name}", **launch_data(guest))
    visitor.token = entry["token"]
    return visitor


async def bots_code(guest):
    await guest.say("/code")
    return re.search(r"\d{3} \d{3} \d{3}", guest.text)[0]


async def by_bot(visitor, guest):
    return await visitor.try_post("sessions/code", code=await bots_code(guest))


async def by_email(visitor, club, address):
    attempt = (await visitor.post("attempts/email", address=address))["attempt"]
    return await visitor.try_post("sessions/email", attempt=attempt, code=club.mail.code)


async def at_service(visitor, way):
    """The attempt, and the query that the service sends the browser back with."""
    begun = await visitor.post(f"attempts/{way}")
    async with visitor.http.get(begun["url"], allow_redirects=False) as response:
        return {
            "attempt": begun["attempt"],
            "query": URL(response.headers["Location"]).query_string,
        }


async def by_service(visitor, way):
    return await visitor.try_post(f"sessions/{way}", **await at_service(visitor, way))


async def join_in_chats(guest, other):
    await other.say(await bots_code(guest))
    return await other.press("Yes, both are me")
