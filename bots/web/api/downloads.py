"""A record at an address of its own, since a messenger's app fetches a file without our token."""

from aiohttp import web

from bots.web.api import table
from bots.web.api.call import ApiCall
from bots.web.errors import Failed, Problem
from bots.web.signin.ways import Download


async def offer(call: ApiCall) -> object:
    await table.record(call)  # so that a refusal is read on the page, and not saved as the file
    found = await call.read(call.table)
    download = Download(call.token, found.code, f"{found.game_name}-{found.code}.json")
    key = call.ways.downloads.add(download, call.ways.downloads.secret_of(download) or "")
    return {"path": f"api/v1/downloads/{key}/{download.name}", "name": download.name}


async def fetch(call: ApiCall, key: str, name: str) -> web.Response:
    """As whoever asked for it, so it ends with their session. An app may ask more than once."""
    download = call.ways.downloads.peek(key)
    if download is None or download.name != name:
        raise Failed(Problem.NOT_FOUND)
    call.token, call.code = download.token, download.table_code
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    record = await table.record(call)
    return web.Response(body=record, content_type="application/json", headers=headers)
