"""A circle's chronicle, in the words of its pictures."""

from collections.abc import Mapping, Sequence

from bots.keepsake import keepsake_of
from bots.web.views.circle import wall_time
from bots.web.wire import circle as wire
from bots.wording.circle.data import labels_of
from bots.wording.reader import Member, Reader
from engine.company.chronicle import ChroniclePage, Entry, Tally
from engine.games import GAMES
from engine.table.holders import Holder


def page(
    reader: Reader, shown: ChroniclePage, members: Mapping[int, Member], with_pictures: bool
) -> wire.ChroniclePage:
    """Unlike its picture, it has room for every game."""

    def game(entry: Entry) -> wire.ChronicleGame:
        (told,) = keepsake_of(reader, "", shown._replace(entries=(entry,)), members).games
        return {
            "title": told.title,
            "players": [
                {"name": player.label, "portrait": player.portrait, "score": score}
                for player, score in zip(told.players, entry.scores, strict=True)
            ],
            "keeps_tally": GAMES[entry.game].keeps_tally,
            "result": told.result,
        }

    whole = keepsake_of(reader, "", shown, members)
    return {
        "key": shown.entries[0].table,
        "date": wall_time(reader, shown.at),
        "gathering": shown.gathering,
        "has_picture": with_pictures and shown.gathering is not None,
        "came": [{"name": p.label, "portrait": p.portrait, "club": False} for p in whole.people],
        "games": [*map(game, shown.entries)],
        "moments": whole.moments,
    }


def tally(
    reader: Reader, rows: Sequence[Tally], members: Mapping[int, Member]
) -> list[wire.TallyRow]:
    known = [row for row in rows if not members[row.person].is_forgotten]
    names = labels_of(reader.tr, [Holder(row.person) for row in known], members)
    return [
        {
            "id": person,
            "name": names[Holder(person)],
            "portrait": members[person].portrait,
            "lost": lost,
            "games": games,
        }
        for person, lost, games in known
    ]
