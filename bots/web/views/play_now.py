"""What Play now may be set to, from what each game declares."""

from bots.readers import TableFacts, member_of
from bots.web.views.choices import choices
from bots.web.wire import own as wire
from bots.wording.reader import Reader
from bots.wording.table.data import TableData
from engine.game import AnyGame, Level
from engine.options import Options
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


def settings(lobby: TableData) -> wire.PlayNow:
    """Of a new lobby of the game."""
    table = lobby.table
    return {
        "level": table.level,
        "seat_counts": list(table.game.seat_counts),
        "usual_seats": table.game.usual_seats,
        "choices": choices(lobby),
    }
