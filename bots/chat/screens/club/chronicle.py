"""A group's `/history`: the stories of its games, and no ranking."""

from collections.abc import Mapping, Sequence

from bots.chat.screens.actions import PageName
from bots.chat.screens.club.pages import game_buttons
from bots.chat.screens.data import ChatReader
from bots.games.stories import STORIES
from bots.messengers.screen import Button, Screen, compose
from bots.wording.reader import Member, holder_name
from bots.wording.table.summary import finest
from bots.wording.text import Line, bold, packed
from engine.company.chronicle import Entry, Tally
from engine.company.names import distinct_labels
from engine.table.holders import Holder

GAMES_A_PAGE = 3
MOST_TALLIED = 12


def chronicle(
    reader: ChatReader,
    games: int,
    entries: Sequence[Entry],
    tallies: Mapping[str, Sequence[Tally]],
    members: Mapping[int, Member],
    more: list[Button],
) -> Screen:
    tr = reader.tr
    own = Button(tr("my-history"), url=reader.links.private_link(PageName.HISTORY))
    if not entries:
        return compose([[tr("no-chronicle")]], [game_buttons(tr), [own]])
    holders = [*(Holder(t.person) for each in tallies.values() for t in each)]
    holders = list(dict.fromkeys([*holders, *(h for entry in entries for h in entry.players)]))
    gone = tr("forgotten-player")
    plain = [holder_name(tr, h, members[h.person] if h.person else None, gone) for h in holders]
    labels = dict(zip(holders, distinct_labels(plain), strict=True))
    paragraphs: list[list[Line]] = [[bold(tr("chronicle", count=games))]]
    for game, each in tallies.items():
        losses = (
            tr("tally", name=labels[Holder(t.person)], lost=t.score, games=t.games) for t in each
        )
        paragraphs.append([tr(f"{game}-tally-of-group"), *packed(losses)] if each else [])
    paragraphs += [_story(reader, entry, [labels[h] for h in entry.players]) for entry in entries]
    return compose(paragraphs, [[own, *more]])


def _story(reader: ChatReader, entry: Entry, names: list[str]) -> list[Line]:
    tr, seated = reader.tr, names[: len(entry.scores)]
    return [
        bold(f"{reader.date(entry.at)} · {tr(entry.game)}"),
        tr("at-the-table", names=", ".join(seated)),
        STORIES[entry.game].verdict(tr, seated, entry.scores),
        *finest(tr, entry.game, entry.moments, lambda place, *_: names[place], entry.deals > 1)[:2],
    ]
