"""What Play now may be set to, from what each game declares."""

from bots.web.wire import own as wire
from bots.web.wire.table import Pick
from bots.wording.table.data import TableData
from engine.options import picks


def choices(lobby: TableData) -> wire.PlayNow:
    """Of a new lobby of the game. Options that oust each other share a row."""
    table, rows = lobby.table, dict[frozenset[str], list[Pick]]()
    for row in picks(table.game.declared, table.options):
        for option, value, is_on, after in row:
            label = lobby.story.option_label(lobby, option, value)
            pick: Pick = {
                "label": label,
                "is_switch": option.is_switch,
                "on": is_on,
                "options": {option.name: after[option.name]},
            }
            rows.setdefault(frozenset({option.name, option.ousts}), []).append(pick)
    return {
        "level": table.level,
        "seat_counts": list(table.game.seat_counts),
        "usual_seats": table.game.usual_seats,
        "rules": list(rows.values()),
    }
