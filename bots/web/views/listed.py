"""A table as one of a list."""

from bots.web.wire import own as wire
from bots.wording.table.data import TableData
from bots.wording.table.status import arrangements, company_and_score, invitation, standing
from bots.wording.text import plain


def listed(data: TableData) -> wire.ListedTable:
    table = data.table
    if table.seat is None:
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
    }
