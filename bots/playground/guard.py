"""Keeps other sites open in the same browser away from the playground."""

from aiohttp import web
from aiohttp.typedefs import Handler

from bots.playground.loopback import HOST
from bots.playground.params import Malformed

CLUB_ROUTE = "club"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
        " frame-src 'self'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    # A foreign name that resolves to this machine would count as the page's own origin.
    # The port is free to differ, so that the page works through an SSH tunnel.
    host = request.headers.get("Host", "")
    if host.partition(":")[0] not in (HOST, "localhost"):
        raise web.HTTPForbidden(text=f"The playground answers only at {HOST}.")
    if request.match_info.route.name == CLUB_ROUTE:
        return await handler(request)  # it has a guard and a policy of its own
    origin = request.headers.get("Origin")
    if origin != f"http://{host}" and (origin or request.method != "GET"):
        raise web.HTTPForbidden(text="The playground answers only its own page.")
    try:
        response = await handler(request)
    except Malformed as error:
        raise web.HTTPBadRequest(text=str(error)) from error
    response.headers.update(HEADERS)
    return response
