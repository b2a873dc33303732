"""Brings a browser's person into the page on an iPhone's Home Screen, whose storage is its own."""

from bots.host import codes
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from bots.web.api import entering
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall
from storage import accounts, sessions


class _Code(Body):
    code: str


async def offer(call: ApiCall) -> object:
    await call.host.db.read(call.session)
    return {"code": call.host.proofs.new_handover(call.token)}


async def accept(call: ApiCall) -> object:
    """The new session is like the one that offered it, which must still be good."""

    def work(tx: Transaction) -> str:
        giver = sessions.find(tx.db, tx.proofs.take_handover(code, call.address), tx.now)
        if giver is None:
            raise Refused(HostRule.WRONG_SIGN_IN_CODE)
        way = accounts.get(tx.db, giver.account) if giver.account else None
        return entering.begin_session(tx, call, giver.person, way, "", giver.life)

    code = codes.find_digits(call.parsed(_Code).code) or ""
    return {"token": (await call.host.run(work))[1]}
