"""What is said at a table during its game, and the buttons to react with."""

from collections.abc import Sequence

from bots.chat.screens.actions import DropDraft, MenuName, PickGame, SayDraft
from bots.chat.screens.buttons import button, split_evenly
from bots.chat.screens.chat_notices import AskToSay, ChatRule
from bots.chat.screens.data import ChatReader, ScreenData
from bots.games.screens import SCREENS
from bots.host import requests as r
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.wording.notices import key_of
from bots.wording.table.data import titles_of
from bots.wording.table.talk import latest_lines, tell_spoken
from bots.wording.text import Line, bold
from engine.company.names import isolated
from engine.company.talk import DEAL_PHRASES, GESTURES, MOST_A_MINUTE
from engine.company.words import MAX_LINE_CHARS

_MOST_ROWS = 14  # of a phone
_REPORTABLE = 8  # two a row, and with Back within VK's ten buttons


def page(data: ScreenData) -> Screen:
    table, tr = data.table, data.tr
    said = latest_lines([tell_spoken(data, spoken) for spoken in data.talk], _MOST_ROWS)
    mutes = [
        data.button(
            tr("unmute-talk" if person in data.muted else "mute-talk", name=data.name_of(person)),
            r.MuteTalk,
            person,
            person not in data.muted,
        )
        for person in table.people
        if person != data.reader.person
    ]
    last_row = [data.menu_button(tr("back")), data.menu_button(tr("report"), MenuName.REPORT)]
    how, rows = "", [*split_evenly(mutes, 2), last_row]
    if table.finished_at is None:
        key = "talk-strangers" if table.strangers else "talk-friends"
        how = tr(key, chars=MAX_LINE_CHARS, lines=MOST_A_MINUTE)
        rows = [*gestures_that_fit(data, rows), *rows]
    return compose([[bold(data.title), *(said or [tr("talk-none")])], [how]], rows)


def reportable(data: ScreenData) -> list[int]:
    """Someone who has left can still be reported."""
    table = data.table
    earlier = [each.former.person for each in table.handovers if each.former.person]
    others = [p for p in dict.fromkeys([*table.people, *earlier[::-1]]) if p != data.reader.person]
    return others[:_REPORTABLE]


def report_page(data: ScreenData) -> Screen:
    tr, came_from = data.tr, MenuName.MORE if data.table.alone else MenuName.TALK
    keys = [data.button(data.name_of(person), r.Report, person) for person in reportable(data)]
    rows = [*split_evenly(keys, 2), [data.menu_button(tr("back"), came_from)]]
    return compose([[bold(data.title)], [bold(tr("report-whom")), tr("report-about")]], rows)


def gesture_buttons(data: ScreenData) -> list[Sequence[Button]]:
    """The gestures, and then the phrases."""
    if data.table.alone:
        return []
    return [
        [data.button(data.tr(f"phrase-{name}"), r.Gesture, name) for name in names]
        for names in (GESTURES, DEAL_PHRASES)
    ]


def gestures_that_fit(data: ScreenData, others: Rows) -> Rows:
    rows, room = gesture_buttons(data), data.reader.links.traits.max_buttons - sum(map(len, others))
    return rows if sum(map(len, rows)) <= room else [rows[0][:room]]


def question(
    reader: ChatReader,
    ask: AskToSay,
    line: str,
    tables: Sequence[ScreenData],
    playing: Sequence[str],
) -> Screen:
    """Before a typed line goes to one of these tables. `playing` are the games that wait."""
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
    if len(tables) == 1:
        (data,) = tables
        if ask.line in (ChatRule.GESTURES_ONLY, ChatRule.TALK_LATER):
            paragraphs.append([tr("say-elsewhere"), quote, data.title, _hearers(data)])
        else:
            paragraphs.append([tr("say-ask", other=bool(paragraphs)), quote, _hearers(data)])
        rows.append([data.button(tr("say-it"), SayDraft, ask.draft)])
    elif tables:
        titles = titles_of(tables)
        paragraphs.append([tr("say-where"), quote])
        for title, data in zip(titles, tables, strict=True):
            paragraphs.append([title, _hearers(data)])
            rows.append([data.button(f"{tr('say-it')}: {title}", SayDraft, ask.draft)])
    if tables and not (ask.game or ask.line or ask.like_a_move):
        paragraphs.append([tr("say-about", several=len(tables) > 1)])
    return compose(paragraphs, [*rows, [button(tr("say-no"), DropDraft(ask.draft))]])


def _which_cards(data: ScreenData, line: str) -> Screen:
    tr, screens = data.tr, data.screens
    moves = screens.legal_readings(line, data.table.deal) if data.table.deal else []
    rows = [[data.move_button(tr.cards(move.cards), move)] for move in moves]
    return compose([[tr(key_of(ChatRule.TWO_READINGS))]], rows)


def _hearers(data: ScreenData) -> str:
    others = [person for person in data.table.people if person != data.reader.person]
    return data.tr("say-hearers", names=", ".join(map(data.name_of, others)))
