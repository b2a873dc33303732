"""A table seen from outside: as one of a list, or by its invite."""

from collections.abc import Iterable

from bots.messengers.traits import BotLinks
from bots.web.views.table import invite
from bots.web.wire import own as wire
from bots.wording.table.data import TableData
from bots.wording.table.status import arrangements, company_and_score, invitation, standing
from bots.wording.table.watchers import own_place
from bots.wording.text import plain
from engine.table.model import Phase


def listed(data: TableData) -> wire.ListedTable:
    table = data.table
    if table.watching:
        lines = [own_place(data), plain(standing(data))]
    elif table.seat is None:
        lines = [invitation(data), *arrangements(data)]
    elif table.finished_at is None:
        lines = [plain(standing(data))]
    else:
        lines = [f"{data.reader.date(table.finished_at)} · {data.story.standings(data).headline}"]
    return {
        "code": table.code,
        "game": table.game.name,
        "phase": table.phase,
        "title": data.title,
        "your_turn": table.my_turn,
        "standing": lines,
        "company": company_and_score(data),
        "seats": _sitters(data),
    }


def invited(
    data: TableData, bots: Iterable[BotLinks], takes_guests: bool, may_watch: bool, has_push: bool
) -> wire.Invitation:
    table = data.table
    may_sit = table.phase is Phase.LOBBY or (table.phase is Phase.INTERVAL and table.has_free_seat)
    is_over = table.finished_at is not None
    came_to_nothing = table.phase is Phase.CLOSED and not is_over
    if may_sit:
        headline = "invitation-nameless"
    elif came_to_nothing:
        headline = "page-table-closed"
    else:
        headline = "page-game-over" if is_over else "page-game-on"
    return {
        "title": data.title,
        "game": table.game.name,
        "phase": table.phase,
        "pace": table.pace,
        "headline": data.tr(headline),
        "about": arrangements(data),
        "seats": _sitters(data),
        "chairs": max(0, table.game.usual_seats - len(table.seats) - 1) if table.lobby else 0,
        "may_sit": may_sit,
        "may_look": not came_to_nothing,
        "may_watch": may_watch,
        "messengers": invite(data, bots)[1:],
        "takes_guests": takes_guests,
        "has_push": has_push,
    }


def _sitters(data: TableData) -> list[wire.Sitter]:
    return [
        {"name": data.plain_name(n), "portrait": data.portrait(n), "club": seat.person is None}
        for n, seat in enumerate(data.table.seats)
    ]
