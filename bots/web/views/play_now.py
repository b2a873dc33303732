"""What Play now may be set to, from what each game declares."""

from bots.readers import TableFacts, member_of
from bots.web.wire import own as wire
from bots.web.wire.table import Pick
from bots.wording.reader import Reader
from bots.wording.table.data import TableData
from engine.game import AnyGame, Level
from engine.options import Options, picks
from engine.table.lobby import new_table
from engine.table.model import Pace
from storage.people import Person


def unstored_lobby(
    reader: Reader, person: Person, game: AnyGame, level: Level, options: Options | None = None
) -> TableData:
    """A game's options are put into words only at a table."""
    lobby = new_table(0, "", 0, game, Pace.LIVE, level, person.id, reader.now)
    lobby.options = dict(options or lobby.options)
    return TableFacts(lobby, {person.id: person}, {person.id: member_of(person)}).data_for(reader)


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
