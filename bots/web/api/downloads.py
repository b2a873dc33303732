"""A file at an address of its own, since a messenger's app fetches it without our token."""

from aiohttp import web

from bots.host.requests import Refused
from bots.web.api import chronicle, circle, table
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall
from bots.web.errors import Failed, Problem
from bots.web.signin.ways import Download
from bots.wording.circle.calendar import CALENDAR_NAME, CALENDAR_TYPE, calendar_file
from engine.circle.refusals import CircleRule


class _OfCircle(Body):
    gathering: int | None = None  # for its picture, in place of the calendar file


async def offer(call: ApiCall) -> object:
    await table.record(call)  # so that a refusal is read on the page, and not saved as the file
    found = await call.read(call.table)
    return _address(call, Download(call.token, found.code, f"{found.game_name}-{found.code}.json"))


async def offer_of_circle(call: ApiCall) -> object:
    code = (await call.read(lambda db, me: circle.own_circle(call, db, me))).code
    if (gathering := call.parsed(_OfCircle).gathering) is None:
        await calendar(call)
        return _address(call, Download(call.token, code, CALENDAR_NAME))
    await chronicle.keepsake(call, gathering)
    return _address(call, Download(call.token, code, f"gathering-{gathering}.png", gathering))


async def calendar(call: ApiCall) -> web.Response:
    file = await call.read(lambda db, me: calendar_file(circle.own_data(call, db, me)))
    if file is None:
        raise Refused(CircleRule.NO_EVENING)
    return _file(CALENDAR_NAME, f"{CALENDAR_TYPE}; charset=utf-8", file)


async def fetch(call: ApiCall, key: str, name: str) -> web.Response:
    """As whoever asked for it, so it ends with their session. An app may ask more than once."""
    download = call.ways.downloads.peek(key)
    if download is None or download.name != name:
        raise Failed(Problem.NOT_FOUND)
    call.token, call.code = download.token, download.code
    if download.gathering is not None:
        return _file(name, "image/png", await chronicle.picture(call, download.gathering))
    if name == CALENDAR_NAME:
        return await calendar(call)
    return _file(name, "application/json", await table.record(call))


def _address(call: ApiCall, download: Download) -> object:
    key = call.ways.downloads.add(download, call.ways.downloads.secret_of(download) or "")
    return {"path": f"api/v1/downloads/{key}/{download.name}", "name": download.name}


def _file(name: str, kind: str, body: bytes) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return web.Response(body=body, headers=headers | {"Content-Type": kind})
