"""The API's routes about one's own accounts, sessions and ways to be called."""

from bots.host import joining
from bots.host import requests as r
from bots.host.clients import MayWrite
from bots.host.transaction import Transaction
from bots.web.api.bodies import Body, OnOrOff
from bots.web.api.call import ApiCall, ask
from bots.web.errors import Failed, Problem
from bots.web.wire import own as wire
from bots.wording.accounts import way_name
from engine.company.names import distinct_labels
from storage import accounts, people, sessions
from storage.chat import chats
from storage.file.database import Db


class _Ticket(Body):
    ticket: str


class _Account(Body):
    account: int


class _Session(Body):
    session: int | None  # None for all


async def own(call: ApiCall) -> wire.Accounts:
    return await call.read(lambda db, me: _own(call, db, me))


async def join(call: ApiCall) -> wire.Accounts:
    await call.write(lambda tx, me: ask(tx, me, r.JoinAccounts(call.parsed(_Ticket).ticket)))
    return await own(call)


async def remove(call: ApiCall) -> wire.Accounts:
    def work(tx: Transaction, me: int) -> None:
        session, account = call.session(tx.db), call.parsed(_Account).account
        if session.account == account:
            sessions.detach(tx.db, session.id)
        ask(tx, me, r.RemoveAccount(account))

    await call.write(work)
    return await own(call)


async def home(call: ApiCall) -> wire.Accounts:
    await call.write(lambda tx, me: ask(tx, me, r.SetHome(call.parsed(_Account).account)))
    return await own(call)


async def mail(call: ApiCall) -> wire.Accounts:
    await call.write(lambda tx, me: ask(tx, me, r.SetMail(call.parsed(OnOrOff).on)))
    return await own(call)


async def end_session(call: ApiCall) -> object:
    await call.write(lambda tx, me: ask(tx, me, r.EndSession(call.parsed(_Session).session)))
    return {}


async def may_write(call: ApiCall) -> object:
    """A messenger tells its bot only when the answer has changed."""

    def work(tx: Transaction, me: int) -> None:
        for way in accounts.of_person(tx.db, me):
            if way.id == call.session(tx.db).account:
                tx.announce(MayWrite(way.account))

    await call.write(work)
    return {}


async def stop_mail(call: ApiCall, key: str) -> object:
    """By the key in a message's link, with no session, and even for someone who is banned."""

    def whose(db: Db) -> int:
        if (way := accounts.by_stop_key(db, key)) is None:
            raise Failed(Problem.NOT_FOUND)
        return way.person

    await call.host.db.read(whose)  # a wrong key costs no write
    await call.host.run(lambda tx: joining.handle(tx, whose(tx.db), r.SetMail(False)))
    return {}


def _own(call: ApiCall, db: Db, me: int) -> wire.Accounts:
    private, ways, this = chats.by_account(db, me), accounts.of_person(db, me), call.session(db)
    open_chats = {account: chat for account, chat in private.items() if chat.is_open}
    came_by = {way.id: call.tr(f"way-{way.provider}") for way in ways}
    mailboxes = [way for way in ways if way.provider == accounts.EMAIL and call.ways.mail]
    reader = call.readers.reader(people.get(db, me))
    open_now = sessions.of_person(db, me, reader.now)
    # The oldest first, so that a new one renumbers none.
    titles = distinct_labels([s.device or call.tr("page-a-browser") for s in reversed(open_now)])
    return {
        "accounts": [
            {
                "id": way.id,
                "name": way_name(call.tr, way.provider, way.label),
                "is_home": open_chats[way.account].is_home if way.account in open_chats else None,
            }
            for way in ways
        ],
        "mail": any(way.stop_key for way in mailboxes) if mailboxes else None,
        "sessions": [
            {
                "id": session.id,
                "device": session.device,
                "way": came_by[session.account] if session.account else "",
                "began": session.began,
                "title": title,
                "since": f"{reader.date(session.began)}, {reader.time(session.began).text}",
                "is_this": session.id == this.id,
            }
            for session, title in zip(open_now, reversed(titles), strict=True)
        ],
    }
