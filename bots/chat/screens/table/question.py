"""The question before a typed line is said."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.chat.screens.actions import Action, DropDraft, PickGame, SayAtGathering, SayDraft
from bots.chat.screens.buttons import button
from bots.chat.screens.chat_notices import AskToSay, ChatRule
from bots.chat.screens.data import ChatReader, ScreenData
from bots.games.screens import SCREENS
from bots.messengers.screen import Button, Screen, compose
from bots.wording.notices import key_of
from bots.wording.reader import some_names
from bots.wording.table.data import numbered_if_alike
from bots.wording.text import Line, bold
from bots.wording.translator import Translator
from engine.company.names import isolated


class Hearers(NamedTuple):
    data: ScreenData | None  # the reader's table
    gathering: int | None  # the circle, if all its gathering would hear

    def title(self, tr: Translator) -> str:
        return self.data.title if self.data and not self.gathering else tr("say-gathering-title")

    def names(self, tr: Translator) -> str:
        if (data := self.data) is None or self.gathering:
            return tr("say-gathering-hears")
        company = [*data.table.people, *(watcher.person for watcher in data.table.watchers)]
        others = [data.name_of(person) for person in company if person != data.reader.person]
        return tr("say-hearers", names=some_names(tr, others))

    def saying(self, draft: int) -> Action:
        if self.data:
            return SayDraft(self.data.table.id, draft)
        assert self.gathering is not None
        return SayAtGathering(self.gathering, draft)


def question(
    reader: ChatReader, ask: AskToSay, line: str, offered: Sequence[Hearers], playing: Sequence[str]
) -> Screen:
    """`playing` are the games that wait for the reader."""
    tables = [each.data for each in offered if each.data]
    if ask.line is ChatRule.TWO_READINGS:
        return _which_cards(tables[0], line)
    tr, paragraphs, rows = reader.tr, list[list[Line]](), list[list[Button]]()
    if ask.game:
        paragraphs.append([tr("open-another", game=tr(ask.game))])
        rows.append([button(tr("open-another-yes"), PickGame(ask.game))])
    elif ask.line:
        paragraphs.append([tr(key_of(ask.line))])
    elif ask.like_a_move:
        hints = [tr(key_of(SCREENS[game].unreadable)) for game in dict.fromkeys(playing)]
        hints += [data.screens.how_to_type(data) for data in tables if data.table.my_turn][:1]
        paragraphs.append([*(hints or [tr("like-a-move")])])
    quote = bold(tr("quoted", text=isolated(line)))
    if len(offered) == 1:
        (only,) = offered
        if ask.line is ChatRule.GESTURES_ONLY:
            paragraphs.append([tr("say-elsewhere"), quote, only.title(tr), only.names(tr)])
        else:
            asking = tr("say-at-gathering" if only.gathering else "say-ask", other=bool(paragraphs))
            paragraphs.append([asking, quote, only.names(tr)])
        rows.append([button(tr("say-it"), only.saying(ask.draft))])
    elif offered:
        titles = numbered_if_alike([each.title(tr) for each in offered])
        paragraphs.append([tr("say-where"), quote])
        for title, each in zip(titles, offered, strict=True):
            paragraphs.append([title, each.names(tr)])
            rows.append([button(f"{tr('say-it')}: {title}", each.saying(ask.draft))])
    if offered and not (ask.game or ask.line or ask.like_a_move):
        paragraphs.append([tr("say-about", several=len(offered) > 1)])
    return compose(paragraphs, [*rows, [button(tr("say-no"), DropDraft(ask.draft))]])


def _which_cards(data: ScreenData, line: str) -> Screen:
    tr, screens = data.tr, data.screens
    moves = screens.legal_readings(line, data.table.deal) if data.table.deal else []
    rows = [[data.move_button(tr.cards(move.cards), move)] for move in moves]
    return compose([[tr(key_of(ChatRule.TWO_READINGS))]], rows)
