"""One person with several ways in: joining accounts, and parting with one."""

from bots.host import admission, calling, members, membership
from bots.host import requests as r
from bots.host.clients import AccountsJoined, HomeChosen, RemovingAccount, Renamed, SessionsEnded
from bots.host.proofs import JoinOffer, Proof
from bots.host.requests import HostRule, JoinQuestion, JoinSide, Refused
from bots.host.transaction import Transaction
from engine.circle.joining import replace_person as replace_member
from engine.table import closing, seats
from engine.table.decide import replace_person
from engine.table.model import Phase
from engine.table.refusals import TableRule
from storage import accounts, bans, company, merging, people, sessions, shared_deals, tables
from storage.accounts import WayIn
from storage.file import removals
from storage.file.database import Db
from storage.people import Person


def offer(tx: Transaction, person: int, proof: Proof) -> JoinQuestion:
    """They have proved an account that is not yet theirs."""
    admission.refuse_if_banned(tx, proof.account)
    way = accounts.find(tx.db, proof.account)
    if way and way.person == person:
        raise Refused(HostRule.OWN_CODE)
    ticket = tx.proofs.offers.add(JoinOffer(person, proof, way.person if way else None))
    new = JoinSide("", [(proof.account.provider, proof.label)], None, 0)
    return JoinQuestion(ticket, _side(tx.db, person), _side(tx.db, way.person) if way else new)


def offered(tx: Transaction, person: int, ticket: str) -> Proof:
    """Only to whom it was made, and while the account is whose it was."""
    if (found := tx.proofs.offers.peek(ticket)) is None or found.person != person:
        raise Refused(HostRule.OFFER_GONE)
    way = accounts.find(tx.db, found.proof.account)
    if (way.person if way else None) != found.other:
        raise Refused(HostRule.OFFER_GONE)
    return found.proof


def handle(tx: Transaction, person: int, request: r.OfAccounts) -> None:
    match request:
        case r.JoinAccounts(ticket):
            join(tx, person, offered(tx, person, ticket))
            tx.proofs.offers.take(ticket)
        case r.RemoveAccount(way):
            remove(tx, _own(tx, person, way))
        case r.SetHome(way):
            tx.announce(HomeChosen(_own(tx, person, way).account))
        case r.EndSession(session):
            with calling.changing_browsers(tx, person):
                sessions.end(tx.db, person, session)
            tx.announce(SessionsEnded(person))
        case r.SetMail(on):
            with calling.rerouting(tx, person):
                accounts.set_mail(tx.db, person, on)


def join(tx: Transaction, person: int, proof: Proof) -> None:
    admission.refuse_if_banned(tx, proof.account)
    dropped, had_a_way = None, bool(accounts.of_person(tx.db, person))
    if way := accounts.find(tx.db, proof.account):
        person, dropped = sorted((person, way.person), key=lambda each: _seniority(tx.db, each))
        _merge(tx, dropped, person)
    else:
        admission.add_account(tx, proof.account, person, proof.label)
        members.reconsider_tables(tx, person)
    if had_a_way or dropped:
        tx.announce(AccountsJoined(person, dropped))


def _merge(tx: Transaction, dropped: int, kept: int) -> None:
    for table in tables.shared(tx.db, dropped, kept):
        if table.phase is not Phase.AFTERWORD or len(table.people) > 2:
            raise Refused(HostRule.SHARE_A_TABLE)
        tx.act(table, None, closing.close)  # nobody else is let down
    for table in tables.readable(tx.db, shared_deals.drop_second_tries(tx.db, dropped, kept)):
        if table.running:
            tx.act(table, None, closing.close)
    stays, goes = people.get(tx.db, kept), people.get(tx.db, dropped)
    both = _with_settings_of(stays, goes)
    holidays = stays.holidays.joined(goes.holidays, tx.now, tx.settings.zone(both))
    people.save(tx.db, stays, both._replace(holidays=holidays))
    with calling.rerouting(tx, kept):
        merging.hand_over_contacts(tx.db, dropped, kept)
        for table_id in merging.tables_of(tx.db, dropped):
            tx.act(tx.table(table_id), None, replace_person, dropped, kept, newcomers=[kept])
        membership.in_each(tx, dropped, lambda step, _: replace_member(step, dropped, kept))
        merging.hand_over_the_rest(tx.db, dropped, kept)
    membership.reconsider(tx, kept)
    tx.announce(Renamed(kept))


def remove(tx: Transaction, way: WayIn, is_news: bool = True) -> None:
    if len(accounts.of_person(tx.db, way.person)) == 1:
        raise Refused(HostRule.LAST_WAY_IN)
    tx.announce(RemovingAccount(way.account, is_news))
    for table in tables.of_person(tx.db, way.person) if way.is_messenger else []:
        tx.act(table, None, seats.admit_nobody)
    with calling.rerouting(tx, way.person):
        bans.mark(tx.db, way.account, way.person)
        accounts.remove(tx.db, way)
    removals.note(tx.db, removals.Kind.ACCOUNT, way.id)
    tx.announce(SessionsEnded(way.person))
    tx.must_scrub = True


def _own(tx: Transaction, person: int, way_in: int) -> WayIn:
    if (way := accounts.get(tx.db, way_in)) is None or way.person != person:
        raise Refused(TableRule.STALE)
    return way


def _seniority(db: Db, person: int) -> tuple[bool, bool, int]:
    """Whose name and home chat stay: the lowest."""
    return not accounts.first_messenger(db, person), not accounts.of_person(db, person), person


def _with_settings_of(stays: Person, goes: Person) -> Person:
    unset = {name: getattr(goes, name) for name, own in stays._asdict().items() if own is None}
    return stays._replace(
        **unset,
        name=stays.name or goes.name,
        zone_asked=stays.zone_asked or goes.zone_asked,
        learned=stays.learned | goes.learned,
    )


def _side(db: Db, person: int) -> JoinSide:
    ways = [(way.provider, way.label) for way in accounts.of_person(db, person)]
    games = company.games_played(db, person)
    return JoinSide(people.get(db, person).name, ways, games, company.authority(db, person))
