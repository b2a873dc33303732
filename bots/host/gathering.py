"""A gathering's tables: the Deal, and a place for whoever comes late."""

from contextlib import suppress

from bots.host import seating
from bots.host.requests import Caller, Refused
from bots.host.transaction import Transaction
from engine.circle import gatherings, mixing, offers
from engine.circle.model import Circle, Gathering
from engine.circle.offers import CircleOffer
from engine.circle.refusals import CircleRule
from engine.games import GAMES
from engine.table import lobby, watching
from engine.table.model import Pace, Table
from storage import chronicle, tables
from storage.file.database import undoable


def deal(tx: Transaction, person: int, circle: Circle, one_table: bool | None) -> None:
    """It does nothing for someone whom a Deal has just placed, so asking twice does it once."""
    gathering, playing = _open(circle), _playing(tx, circle)
    if CircleOffer.DEAL not in offers.offered(circle, person, playing):
        if person not in gathering.here:
            raise Refused(CircleRule.NOT_HERE)
        return
    seating.check_room(tx, person)
    people, game = offers.waiting(gathering, playing), GAMES[circle.game]
    seats = game.seat_counts[-1]
    one_table = gathering.one_table if one_table is None else one_table
    is_odd_one_out = one_table and len(people) == seats + 1
    sits_out = [mixing.sitting_out(gathering, people)] if is_odd_one_out else []
    page = gathering.page or chronicle.open_page(tx.db, circle.id, gathering.began)
    tx.act_in(circle.id, person, gatherings.begin_dealing, page, one_table, sits_out)
    for each in people:
        _stop_watching(tx, circle, each)
    players = [each for each in people if each not in sits_out]
    for company in mixing.mixed(players, seats, gathering.companies.values()):
        table = seating.new_table(tx, company[0], game.name, Pace.LIVE, None, circle)
        table.gathering, tally = page, gathering.tally if game.keeps_tally else {}
        losses = {str(each): tally[each] for each in company if each in tally}
        table = tx.act(table, None, lobby.seat_company, company, losses, newcomers=company).table
        for each in sits_out:
            tx.act(tx.act(table, each, watching.watch).table, each, watching.set_next, True)


def deal_again(tx: Transaction, person: int, circle: Circle) -> Table:
    """Play again, at one of its tables. Dealing while others play would never mix them."""
    if person not in _open(circle).here:
        tx.act_in(circle.id, person, gatherings.set_here, True)
    if not _playing(tx, circle):
        deal(tx, person, tx.circle(circle.id), None)
    if own := [table for table in _playing(tx, tx.circle(circle.id)) if person in table.company]:
        return own[-1]
    raise Refused(CircleRule.STILL_PLAYING)


def set_here(tx: Transaction, caller: Caller, circle: Circle, on: bool) -> None:
    person = caller.person
    if (person in _open(circle).here) == on:
        return
    tx.act_in(circle.id, person, gatherings.set_here, on)
    playing = _playing(tx, circle)
    if not on:
        _stop_watching(tx, circle, person)
    elif not any(person in table.company for table in playing):
        _place_latecomer(tx, caller, playing)


def _place_latecomer(tx: Transaction, caller: Caller, playing: list[Table]) -> None:
    """With no room even to watch, they wait for the next Deal."""

    def claims(table: Table) -> tuple[bool, int]:
        wanted = len(table.people) + len(table.next_in_line)
        return wanted >= len(table.seats) or caller.person in table.have_sat, len(table.company)

    for table in sorted(playing, key=claims):
        with suppress(Refused), undoable(tx.db):
            seating.watch(tx, caller, table, is_next=True)
            return


def _stop_watching(tx: Transaction, circle: Circle, person: int) -> None:
    for table in tables.watched_by(tx.db, person, finished_too=True):
        if table.gathering and table.circle == circle.id:
            tx.act(table, person, watching.stop)


def _open(circle: Circle) -> Gathering:
    if circle.gathering is None:
        raise Refused(CircleRule.NO_GATHERING)
    return circle.gathering


def _playing(tx: Transaction, circle: Circle) -> list[Table]:
    return offers.playing(_open(circle), tables.of_circle(tx.db, circle.id))
