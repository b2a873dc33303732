"""A page of the chronicle as a picture's scene, for the chat and the page alike."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from bots.games.stories import STORIES
from bots.pictures.scene import GameTold, Keepsake, Likeness
from bots.wording.circle.data import circle_title, labels_of
from bots.wording.dates import whole_day
from bots.wording.reader import Member, Reader
from bots.wording.table.summary import MOMENTS_TOLD, finest
from bots.wording.translator import Translator
from engine.cards import read_cards
from engine.company.chronicle import ChroniclePage, Entry
from engine.company.portraits import club_portrait
from engine.table.holders import Holder

MOST_GAMES = 6
_MOST_CARDS = 4


def keepsake_of(
    reader: Reader, circle_name: str, page: ChroniclePage, members: Mapping[int, Member]
) -> Keepsake:
    """`members` holds all of `page.people`."""
    tr, entries, day = reader.tr, page.entries, datetime.fromtimestamp(page.at, reader.zone)
    people = [Holder(person) for person in page.people]
    labels = labels_of(tr, [*people, *(h for entry in entries for h in entry.players)], members)
    likenesses = {
        h: Likeness(label, members[h.person].portrait) if h.person else _club_player(tr, h)
        for h, label in labels.items()
    }
    # The line that counts the rest takes the room of a game.
    shown = entries if len(entries) <= MOST_GAMES else entries[: MOST_GAMES - 1]
    left_out = len(entries) - len(shown)
    emblems = dict.fromkeys(STORIES[entry.game].emblem for entry in entries)
    return Keepsake(
        tr.ranks,
        circle_title(tr, circle_name),
        f"{whole_day(tr, day)} {day.year}",
        tuple(likenesses[Holder(p)] for p in page.people if not members[p].is_forgotten),
        read_cards(" ".join(emblems))[:_MOST_CARDS],
        tuple(_game(tr, entry, [likenesses[h] for h in entry.players]) for entry in shown),
        tr("keepsake-more", count=left_out) if left_out else "",
        _moments(tr, entries, likenesses),
    )


def _club_player(tr: Translator, holder: Holder) -> Likeness:
    """Marked in words, since the font has no robot."""
    name = tr("keepsake-club-player", name=tr.pick("club-names", holder.club_name))
    return Likeness(name, club_portrait(holder.club_name))


def _game(tr: Translator, entry: Entry, players: Sequence[Likeness]) -> GameTold:
    seated, game = tuple(players[: len(entry.scores)]), tr(entry.game)
    title = tr("keepsake-deals", game=game, count=entry.deals) if entry.deals > 1 else game
    verdict = STORIES[entry.game].verdict(tr, [*map(_name, seated)], entry.scores)
    return GameTold(title, seated, verdict)


def _moments(
    tr: Translator, entries: Sequence[Entry], likenesses: Mapping[Holder, Likeness]
) -> tuple[str, ...]:
    """The finest of each kind, over all the games."""

    def told(entry: Entry, place: int) -> str:
        names = [_name(likenesses[holder]) for holder in entry.players]
        return finest(tr, entry.game, [entry.moments[place]], lambda n, *_: names[n], False)[0]

    every = [(m, entry, n) for entry in entries for n, (_, m) in enumerate(entry.moments)]
    best: dict[tuple[str, str], tuple[Entry, int]] = {}
    for moment, entry, place in sorted(every, key=lambda each: -each[0].weight):
        best.setdefault((entry.game, moment.kind), (entry, place))
    return tuple(told(*each) for each in [*best.values()][:MOMENTS_TOLD])


def _name(who: Likeness) -> str:
    return "\u2068" + who.label.strip("\u2068\u2069") + "\u2069"
