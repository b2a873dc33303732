"""Who watches a table, and what a watcher may expect."""

from bots.wording.reader import some_names
from bots.wording.table.data import TableData
from engine.table.offers import Offer


def who_watches(data: TableData) -> list[str]:
    """Those who are next, in their order, and the rest. The reader has `own_place`."""
    others = [each for each in data.table.watchers if each.person != data.reader.person]
    groups = {
        "watchers-next": [data.name_of(each.person) for each in others if each.is_next],
        "watchers-named": [data.name_of(each.person) for each in others if not each.is_next],
    }
    if data.tight and others:
        names = [f"✋ {name}" for name in groups["watchers-next"]] + groups["watchers-named"]
        return [f"👀 {some_names(data.tr, names, 0)}"]
    return [data.tr(key, names=some_names(data.tr, who, 1)) for key, who in groups.items() if who]


def own_place(data: TableData) -> str:
    """That the reader watches, and when they will have a seat. Empty for anyone else."""
    table, tr = data.table, data.tr
    if table.watching is None:
        return ""
    if not table.watching.is_next:
        return tr("you-watch")
    line = [each.person for each in table.watchers if each.is_next]
    ahead = line.index(table.watching.person)
    free = sum(seat.person is None for seat in table.seats)
    if table.running and Offer.JOIN not in table.may and free:
        return tr("next-in-the-next-game")
    if table.running and ahead < free:
        return tr("next-at-the-deal")
    if table.gathering:
        return tr("next-at-a-gathering" if table.running else "you-watch")
    return tr("next-when-there-is-room", place=ahead + 1)
