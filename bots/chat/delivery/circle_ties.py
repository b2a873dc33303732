"""Gathers what a table's screen says of its circle and its gathering."""

from bots.chat.delivery.recipient import Recipient
from bots.chat.screens.data import AtGathering, OwnCircle
from bots.host.places import dealt_at, gathered_in, places
from engine.table.model import Table
from storage import chronicle, circles


def own_circle(to: Recipient, table: Table) -> OwnCircle | None:
    """Only for a member, or the circle's own group."""
    if (circle := circles.load(to.db, table.circle)) is None:
        return None
    if to.person:
        is_own = circle.membership(to.person.id)
        return OwnCircle(circle.id, circle.name, True, bool(table.group)) if is_own else None
    if to.chat.id not in (groups := circles.groups(to.db, circle.id)):
        return None
    # In a group's first lobby there is nobody to call who is not reading it.
    is_known = circle.name or circle.evening or len(groups) > 1
    has_others = bool(is_known or chronicle.games_of(to.db, circle.id))
    return OwnCircle(circle.id, circle.name, has_others, True)


def at_gathering(to: Recipient, table: Table) -> AtGathering | None:
    if table.gathering is None or to.person is None:
        return None
    dealt = dealt_at(to.db, table.circle, table.gathering)
    has_gone_on = places(dealt).get(to.person.id, table).id != table.id
    if not (has_gone_on or gathered_in(to.db, table)):
        return None
    playing = [other.id for other in dealt if other.being_played]
    return AtGathering(has_gone_on, playing[0] if playing else None)
