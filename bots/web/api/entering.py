"""What a proven account leads to: a session, or the question whether to join it to one's own."""

from contextlib import suppress

from bots.host import admission, joining, members
from bots.host import requests as r
from bots.host.proofs import Proof
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from bots.web.api.call import ApiCall, ask
from bots.web.errors import Problem
from bots.web.wire import own as wire
from bots.wording.accounts import side_lines
from bots.wording.time_zones import read_zone
from engine.times import DAY
from storage import accounts, entrance, people, sessions
from storage.accounts import EMAIL, WayIn
from storage.file.database import Db


def enter(tx: Transaction, call: ApiCall, proof: Proof, zone: str) -> wire.Entered:
    session, way = sessions.find(tx.db, call.token, tx.now), accounts.find(tx.db, proof.account)
    if session is None:
        return {"token": sign_in(tx, call, proof, zone)}
    me = session.person
    if way is None and not accounts.of_person(tx.db, me):
        joining.join(tx, me, proof)
    elif way is None or way.person != me:
        ticket, mine, other = joining.offer(tx, me, proof)
        return {"ticket": ticket, "sides": [side_lines(call.tr, side) for side in (mine, other)]}
    return {"token": call.token}


def sign_in(tx: Transaction, call: ApiCall, proof: Proof, zone: str) -> str:
    if (way := accounts.find(tx.db, proof.account)) is None:
        # Others are never shown an address.
        person = new_guest(tx, call, "" if proof.account.provider == EMAIL else proof.label)
        joining.join(tx, person, proof)
        return sign_in(tx, call, proof, zone)
    return begin_session(tx, call, way.person, way, zone)


def new_guest(tx: Transaction, call: ApiCall, name: str, is_invited: bool = False) -> int:
    if not (is_invited or entrance.takes_guests(tx.db)):
        raise Refused(HostRule.NO_NEW_GUESTS)
    call.spend(call.limits.guests, Problem.TOO_MANY_GUESTS)
    return members.refresh(tx, members.add_guest(tx, name), None, call.tr.language).id


def lacks_name(db: Db, person: int) -> bool:
    """As after a first sign-in by email. A messenger's person is named by the messenger."""
    return not people.get(db, person).name and accounts.first_messenger(db, person) is None


def begin_session(
    tx: Transaction, call: ApiCall, person: int, way: WayIn | None, zone: str, life: float = 0
) -> str:
    """The browser's time zone serves until they have one, if the club knows it."""
    if way:
        admission.refuse_if_banned(tx, way.account)
    if people.get(tx.db, person).zone is None and (known := read_zone(zone)):
        with suppress(Refused):
            ask(tx, person, r.SetZone(known))
    life = life or call.config.session_days * DAY
    return sessions.begin(tx.db, person, way.id if way else None, call.device, tx.now, life)
