"""Who may ask things of the club: nobody who is banned, and in a closed club only its members."""

from bots.host import requests as r
from bots.host.circle_requests import FoundCircle
from bots.host.requests import HostRule, Refused, Request
from bots.host.settings import Settings
from bots.host.transaction import Transaction
from storage import accounts, bans, entrance, people
from storage.file.database import Db
from storage.people import Account

_FOR_MEMBERS = (
    *(r.OpenTable, r.FindTable, r.TakeLesson, r.TryDeal),
    *(r.Invite, r.PlayAgain, r.Feedback, FoundCircle),
)


def check(tx: Transaction, person: int, request: Request) -> None:
    """Raises Refused. An outsider becomes a member by sitting down at a member's table."""
    if (standing := entrance.standing(tx.db, person)) is None:
        raise Refused(HostRule.NO_PERSON)
    if standing.is_banned and not isinstance(request, r.Forget) and not is_admin(tx, person):
        raise Refused(HostRule.BANNED)
    if standing.is_outsider and (tx.settings.is_open or is_admin(tx, person)):
        entrance.set_outsider(tx.db, person, False)
    elif standing.is_outsider and isinstance(request, _FOR_MEMBERS):
        raise Refused(HostRule.CLOSED_CLUB)
    entrance.note_active(tx.db, person, standing, tx.now)


def is_admin(tx: Transaction, person: int) -> bool:
    return any(way.account in tx.settings.admins for way in accounts.of_person(tx.db, person))


def why_not(db: Db, settings: Settings, account: Account) -> HostRule | None:
    """Of an account that the club may not know, before anything is stored or spent on it."""
    if account in settings.admins:
        return None
    way = accounts.find(db, account)
    if bans.has(db, way.person if way else bans.former_owner(db, account)):
        return HostRule.BANNED
    if settings.is_open:
        return None
    standing = entrance.standing(db, way.person) if way else None
    return None if standing and not standing.is_outsider else HostRule.CLOSED_CLUB


def refuse_if_banned(tx: Transaction, account: Account) -> None:
    if why_not(tx.db, tx.settings, account) is HostRule.BANNED:
        raise Refused(HostRule.BANNED)


def add_account(tx: Transaction, account: Account, person: int, label: str) -> None:
    """Being forgotten is no way out of a ban, or of a report."""
    refuse_if_banned(tx, account)
    accounts.add(tx.db, account, person, label)
    people.give_profile(tx.db, person)
    if former := bans.former_owner(tx.db, account):
        bans.hand_over_reports(tx.db, former, person)
