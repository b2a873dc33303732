"""A circle's chronicle: the stories of its gatherings and games, and no ranking."""

from collections.abc import Mapping, Sequence

from bots.chat.screens.actions import PageName
from bots.chat.screens.buttons import button
from bots.chat.screens.circle_actions import CirclePage
from bots.chat.screens.club.pages import game_buttons
from bots.chat.screens.data import ChatReader
from bots.messengers.screen import Button, Screen, compose
from bots.wording.circle.chronicle import PageStory
from bots.wording.reader import some_names
from bots.wording.text import Line, bold, packed, plain, utf16_length
from bots.wording.translator import Translator

# A gathering has a message to itself.
GAMES_A_MESSAGE = 3
_MOST_GAMES = 6
_MOST_CHARS = 2000


def chronicle(
    reader: ChatReader,
    circle: int,
    games: int,
    stories: Sequence[PageStory],
    tallies: Mapping[str, Sequence[str]],
    more: list[Button],
) -> Screen:
    tr, in_group = reader.tr, reader.person is None
    if in_group:
        way_out = Button(tr("my-history"), url=reader.links.private_link(PageName.HISTORY))
    else:
        way_out = button(tr("back"), CirclePage(circle))
    if not stories:
        return compose([[tr("no-chronicle")]], [game_buttons(tr) if in_group else [], [way_out]])
    paragraphs: list[list[Line]] = [[bold(tr("chronicle", count=games))]]
    for game, each in tallies.items():
        paragraphs.append([tr(f"{game}-tally-of-group"), *packed(each)] if each else [])
    paragraphs += [each for story in stories for each in _page(tr, story, _MOST_CHARS)]
    return compose(paragraphs, [[way_out, *more]])


def keepsake(reader: ChatReader, title: str, story: PageStory) -> Screen:
    """At a gathering's end. It is short enough to stand under a picture."""
    heading: list[Line] = [bold(reader.tr("circle-news-ended")), title]
    room = min(_MOST_CHARS, reader.links.traits.max_caption) - _length([heading])
    return compose([heading, *_page(reader.tr, story, room)])


def _page(tr: Translator, story: PageStory, room: int) -> list[list[Line]]:
    """As many of its games as fit so many characters."""
    if not story.came and len(story.games) == 1:
        (game,) = story.games
        seated = tr("at-the-table", names=", ".join(game.players))
        return [[bold(story.title), seated, game.verdict, *game.moments[:2]]]
    came = tr("chronicle-came", names=some_names(tr, story.came, 4)) if story.came else ""
    told: list[list[Line]] = [
        [f"{game.title}: {', '.join(game.players)}", game.verdict, *game.moments[:1]]
        for game in story.games[:_MOST_GAMES]
    ]
    while True:
        rest = len(story.games) - len(told)
        left_out = tr("chronicle-more-games", count=rest) if rest else ""
        paragraphs: list[list[Line]] = [[bold(story.title), came], *told, [left_out]]
        if _length(paragraphs) <= room or not told:
            return paragraphs
        told.pop()


def _length(paragraphs: Sequence[Sequence[Line]]) -> int:
    return sum(utf16_length(plain(line)) + 2 for lines in paragraphs for line in lines)
