"""The API's routes that begin a session."""

import asyncio
from contextlib import suppress

from bots.host import admission, calling, codes, joining, members
from bots.host import requests as r
from bots.host.clients import Launched
from bots.host.proofs import OneUseLink, Proof
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from bots.messengers.protocol import Messenger, MessengerError, Sender
from bots.web.api import entering
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall, ask
from bots.web.errors import Failed, Problem
from bots.web.wire import own as wire
from bots.wording.accounts import way_name
from engine.company.names import short_name
from engine.times import DAY, HOUR, MINUTE
from storage import accounts, entrance, people, sessions
from storage.accounts import WayIn
from storage.file.database import Db
from storage.people import Account

LAUNCH_LIFE = HOUR
CLOCKS_MAY_DIFFER = 5 * MINUTE
APP_SESSION_LIFE = DAY  # each launch brings a new one
NAME_SECONDS = 2


class _Entry(Body):
    zone: str = ""  # the browser's


class _Guest(_Entry):
    name: str


class _Invited(_Entry):
    invite: str
    name: str = ""


class _Launch(_Entry):
    token: str = ""  # from an earlier launch


class _Telegram(_Launch):
    init_data: str


class _Vk(_Launch):
    launch_params: str


class _Link(_Entry):
    link: str


class _Code(_Entry):
    code: str


class _Address(Body):
    address: str


class _MailCode(_Code):
    attempt: str


class _Return(_Entry):
    attempt: str
    query: str


class _Ticket(_Entry):
    ticket: str


async def ways(call: ApiCall) -> wire.Ways:
    bots = {name: call.readers.links[name] for name in call.ways.bots}
    return {
        "bots": {name: bot.private_link("code") for name, bot in bots.items() if bot.name},
        "services": call.ways.services,
        "email": call.ways.mail is not None,
        "takes_guests": call.host.settings.is_open
        and await call.host.db.read(entrance.takes_guests),
    }


async def guest(call: ApiCall) -> object:
    def work(tx: Transaction) -> str:
        person = entering.new_guest(tx, call, body.name)
        return entering.begin_session(tx, call, person, None, body.zone)

    if not short_name((body := call.parsed(_Guest)).name):
        raise Refused(HostRule.NO_NAME)
    if not call.limits.guests.has(call.address, call.host.clock.steady()):
        raise Failed(Problem.TOO_MANY_GUESTS)
    return {"token": (await call.host.run(work))[1]}


async def by_invite(call: ApiCall) -> object:
    """The operator's own link, which lets one person in whether or not the club is open."""

    def work(tx: Transaction) -> str:
        if not entrance.spend_invite(tx.db, body.invite, tx.now):
            raise Failed(Problem.BAD_INVITE)
        if session := sessions.find(tx.db, call.token, tx.now):
            entrance.set_outsider(tx.db, session.person, False)
            return call.token
        if not short_name(body.name):
            raise Refused(HostRule.NO_NAME)
        person = entering.new_guest(tx, call, body.name, is_invited=True)
        entrance.set_outsider(tx.db, person, False)
        return entering.begin_session(tx, call, person, None, body.zone)

    body = call.parsed(_Invited)
    return {"token": (await call.host.run(work))[1]}


async def from_telegram(call: ApiCall) -> object:
    body = call.parsed(_Telegram)
    return await _from_app(call, "telegram", body.init_data, body)


async def from_vk(call: ApiCall) -> object:
    body = call.parsed(_Vk)
    return await _from_app(call, "vk", body.launch_params, body)


async def whose_link(call: ApiCall) -> object:
    def work(db: Db) -> object:
        way, link = _linked(db, call.host.proofs.links.peek(call.parsed(_Link).link))
        session = sessions.find(db, call.token, call.host.clock.now())
        return {
            "name": people.get(db, way.person).name,
            "account": way_name(call.tr, way.provider, way.label),
            "table": link.table_code,
            "is_you": session.person == way.person if session else None,
        }

    return await call.host.db.read(work)


async def by_link(call: ApiCall) -> object:
    """It never joins accounts: the link could be someone else's."""

    def work(tx: Transaction) -> str:
        way, _ = _linked(tx.db, tx.proofs.links.take(body.link))
        if (session := sessions.find(tx.db, call.token, tx.now)) and session.person == way.person:
            return call.token
        return entering.begin_session(tx, call, way.person, way, body.zone)

    body = call.parsed(_Link)
    return {"token": (await call.host.run(work))[1]}


async def by_code(call: ApiCall) -> object:
    def work(tx: Transaction) -> object:
        way = accounts.get(tx.db, tx.proofs.way_in_by(code, call.address))
        if way is None:
            raise Refused(HostRule.WRONG_SIGN_IN_CODE)
        if way.provider not in call.ways.bots:
            raise Failed(Problem.SWITCHED_OFF)
        tx.proofs.spend(code)
        return entering.enter(tx, call, Proof(way.account, way.label), body.zone)

    if not call.ways.bots:
        raise Failed(Problem.SWITCHED_OFF)
    code = codes.find_digits((body := call.parsed(_Code)).code) or ""
    return (await call.host.run(work))[1]


async def send_code(call: ApiCall) -> object:
    if call.ways.mail is None:
        raise Failed(Problem.SWITCHED_OFF)
    address = call.parsed(_Address).address
    call.spend(call.limits.attempts, Problem.TOO_MANY_ATTEMPTS)
    return {"attempt": await call.ways.mail.begin(address, call.tr)}


async def by_email(call: ApiCall) -> object:
    """Signing in leaves notices as they were. Giving one's own address again asks for them."""

    def work(tx: Transaction) -> object:
        session = sessions.find(tx.db, call.token, tx.now)
        way = accounts.find(tx.db, proof.account)
        if session and way and way.person == session.person and not way.stop_key:
            with calling.rerouting(tx, way.person):
                accounts.set_mailbox(tx.db, way.id, True)
        return entering.enter(tx, call, proof, body.zone)

    if call.ways.mail is None:
        raise Failed(Problem.SWITCHED_OFF)
    body = call.parsed(_MailCode)
    with call.ways.mail.finishing(body.attempt, body.code) as proof:
        return (await call.host.run(work))[1]


async def to_odnoklassniki(call: ApiCall) -> object:
    """It is reached through VK ID, which also answers for it."""
    return await to_service(call, "vk-id", provider="ok_ru", prompt="login")


async def to_service(call: ApiCall, service: str, **more: str) -> object:
    if call.ways.oauth is None or service not in call.ways.services:
        raise Failed(Problem.SWITCHED_OFF)
    call.spend(call.limits.attempts, Problem.TOO_MANY_ATTEMPTS)
    attempt, url = call.ways.oauth.begin(service, **more)
    return {"attempt": call.ways.attempts.add(attempt), "url": url}


async def from_service(call: ApiCall, service: str) -> object:
    """Only the browser that began the attempt has its secret."""
    body = call.parsed(_Return)
    attempt = call.ways.attempts.take(body.attempt)
    if call.ways.oauth is None or attempt is None or attempt.way != service:
        raise Failed(Problem.BAD_ATTEMPT)
    proof = await call.ways.oauth.finish(attempt, body.query)
    return (await call.host.run(lambda tx: entering.enter(tx, call, proof, body.zone)))[1]


async def instead(call: ApiCall) -> object:
    """As the other of the two whom they were asked about."""

    def work(tx: Transaction, me: int) -> object:
        body, session = call.parsed(_Ticket), call.session(tx.db)
        token = entering.sign_in(tx, call, joining.offered(tx, me, body.ticket), body.zone)
        tx.proofs.offers.take(body.ticket)
        ask(tx, me, r.EndSession(session.id))
        return {"token": token}

    return await call.write(work)


async def _from_app(call: ApiCall, name: str, data: str, body: _Launch) -> object:
    """Old data begins no session, but still shows whose window this is."""

    def is_theirs(db: Db) -> bool:
        session, way = sessions.find(db, body.token, now), accounts.find(db, account)
        return bool(session and way and session.account == way.id)

    def work(tx: Transaction) -> str:
        person, _ = members.meet(tx, account, sender.name, sender.language)
        tx.announce(Launched(person.id, account))
        if is_theirs(tx.db):
            return body.token
        way = accounts.find(tx.db, account)
        return entering.begin_session(tx, call, person.id, way, body.zone, APP_SESSION_LIFE)

    launch = call.ways.apps[name].launched(data) if name in call.ways.apps else None
    if launch is None:
        raise Failed(Problem.BAD_LAUNCH)
    account, now = Account(name, launch.sender.account), call.host.clock.now()
    if not -CLOCKS_MAY_DIFFER <= now - launch.at <= LAUNCH_LIFE:
        if not await call.host.db.read(is_theirs):
            raise Failed(Problem.BAD_LAUNCH)
        return {"token": body.token, "bot": call.readers.links[name].id}
    why_not = await call.host.db.read(lambda db: admission.why_not(db, call.host.settings, account))
    if why_not is HostRule.BANNED:
        raise Refused(why_not)
    # A closed club's outsider may hold an invite, and until then counts as a new guest.
    if why_not:
        call.spend(call.limits.guests, Problem.TOO_MANY_GUESTS)
    sender = await _named(call, call.ways.apps[name], account, launch.sender)
    return {"token": (await call.host.run(work))[1], "bot": call.readers.links[name].id}


async def _named(call: ApiCall, messenger: Messenger, account: Account, sender: Sender) -> Sender:
    """Asking is one of the month's few calls, so it is only for someone who has no name."""
    known = await call.host.db.read(lambda db: people.find(db, account))
    if sender.name is None and not (known and known.name):
        with suppress(MessengerError, TimeoutError):
            async with asyncio.timeout(NAME_SECONDS):
                names = await messenger.names([sender.account])
            return sender._replace(name=names.get(sender.account))
    return sender


def _linked(db: Db, link: OneUseLink | None) -> tuple[WayIn, OneUseLink]:
    if link is None or (way := accounts.get(db, link.way_in)) is None:
        raise Failed(Problem.BAD_LINK)
    return way, link
