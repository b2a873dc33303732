"""Following a table by plain requests, for a page whose socket does not get through."""

from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall
from bots.web.live.followers import Poller


class _Poll(Body):
    key: str = ""  # from the last answer
    visible: bool = True


async def poll(call: ApiCall) -> bytes:
    """Out of sight it is answered at once: a browser has six connections for all its tabs."""
    body, audience = call.parsed(_Poll), call.presenter.audience
    poller = audience.pollers.get(body.key)
    if poller is None or poller.token != call.token:
        poller = await _begin(call)
    audience.set_visible(poller, body.visible)
    views = await poller.take(may_wait=body.visible or poller.key != body.key)
    poller.answered_at = call.host.clock.steady()
    return b'{"key":"%s","views":[%s]}' % (poller.key.encode(), b",".join(views))


async def _begin(call: ApiCall) -> Poller:
    session, table = await call.read(lambda db, me: (call.session(db), call.table(db, me)))
    audience = call.presenter.audience
    poller = Poller(session, table, call.token, call.host.clock.steady())
    poller.room.enter_context(call.limits.socket(call.address))
    audience.pollers[poller.key] = poller
    audience.add(poller)
    call.presenter.changed(table.id)
    return poller
