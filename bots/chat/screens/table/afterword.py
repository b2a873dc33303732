"""The short conversation after a game."""

from bots.chat.screens.actions import MenuName, PickRecipient, StartWriting
from bots.chat.screens.buttons import primary, split_evenly
from bots.chat.screens.data import ScreenData
from bots.chat.screens.deal_actions import CompareWays
from bots.chat.screens.table import company
from bots.chat.screens.table.links import my_cards
from bots.chat.screens.table.menu import dots, open_menu
from bots.chat.screens.table.review import review_button
from bots.chat.screens.table.watching import last_rows, next_buttons
from bots.host import requests as r
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.wording.table import lesson, summary
from bots.wording.table.status import rematch_line
from bots.wording.table.talk import recent_talk
from bots.wording.table.watchers import own_place, who_watches
from bots.wording.text import Line, bold, utf16_length
from engine.company.names import isolated
from engine.company.words import AFTERWORD_PHRASES, MAX_LINE_CHARS, Word

# The latest words: enough for a line from everyone and an answer to each, if they fit a message.
WORDS_SHOWN, ROOM_FOR_WORDS = 12, 3000
EVERYONE: int | None = None


def afterword_screen(data: ScreenData) -> Screen:
    table = data.table
    if menu := open_menu(data, []):
        return menu
    lines = _word_lines(data)
    while sum(map(utf16_length, lines)) > ROOM_FOR_WORDS:
        del lines[0]
    # A gathering's talk goes on at the table where they are now.
    is_past = data.gathering is not None and data.gathering.has_gone_on
    talk = [] if is_past else recent_talk(data, since=table.finished_at if lines else None)
    # Once people are talking, the last cards may give way to it.
    is_old_news = data.tight and any([*lines, *talk]) and not data.has_moves_made_for_them
    paragraphs: list[list[Line]] = [
        [bold(data.title), *(data.story.recent(data) if table.deal and not is_old_news else [])],
        *summary.game_result(data),
        [*lines, *talk],
        [*who_watches(data), rematch_line(data), company.onward_line(data)],
    ]
    if table.watching:
        again = _again(data) if data.gathering else next_buttons(data)
        rows: Rows = [company.onward_buttons(data), *last_rows(data, again)]
        return compose([*paragraphs, ["" if data.gathering else own_place(data)]], rows)
    if table.seat is None:
        link = [] if table.alone else [my_cards(data, "to-afterword")]
        return compose(paragraphs, [[*_again(data), *link]])
    ask, rows = _private_part(data)
    return compose([*paragraphs, [ask]], rows)


def _word_lines(data: ScreenData) -> list[str]:
    """To fit a phone, the same words share a line, and the reader's earlier ones give way."""
    words = data.words[-WORDS_SHOWN:]
    if not data.tight:
        return [data.name_of(word.sender) + _addressed(data, word) for word in words]
    senders: dict[str, list[str]] = {}
    for word in words:
        if word.sender != data.reader.person or word is words[-1]:
            senders.setdefault(_addressed(data, word), []).append(data.name_of(word.sender))
    return [", ".join(dict.fromkeys(names)) + said for said, names in senders.items()]


def _addressed(data: ScreenData, word: Word) -> str:
    to = "" if word.recipient is None else f" → {data.name_of(word.recipient)}"
    return f"{to}: {isolated(word.line) or data.tr(f'phrase-{word.phrase}')}"


def _again(data: ScreenData) -> list[Button]:
    if shared := data.table.shared_deal:
        return [primary(data.tr("deal-played"), CompareWays(shared))]
    label = data.tr("lesson-play-on" if data.table.lesson else "play-again")
    again = data.button(label, r.PlayAgain)._replace(style="primary")
    return [again] if company.may_play_again(data) else []


def _private_part(data: ScreenData) -> tuple[Line, Rows]:
    tr, me, (menu, whom, _) = data.tr, data.reader.person, data.menu
    partners = [person for person in data.table.people if person != me]
    below = [company.onward_buttons(data), [*_again(data), *review_button(data), dots(data)]]
    if not partners:
        return lesson.last_word(data), below
    back = data.menu_button(tr("back"))
    names = {p: data.name_of(p) if p else tr("everyone") for p in (EVERYONE, *partners)}
    if menu is MenuName.WRITE and whom in names:
        return bold(tr("write-ask", name=names[whom], limit=MAX_LINE_CHARS)), [[back]]
    if menu is MenuName.PHRASES and whom in names:
        keys = [
            data.button(tr(f"phrase-{phrase}"), r.SayPhrase, whom, phrase)
            for phrase in AFTERWORD_PHRASES
        ]
        write = [] if data.table.strangers else [data.button(tr("write"), StartWriting, whom)]
        return bold(tr("word-ask", name=names[whom])), [*split_evenly(keys, 2), [*write, back]]
    if menu is MenuName.WHOM:
        keys = [data.button(name, PickRecipient, person) for person, name in names.items()]
        return bold(tr("word-whom")), [*split_evenly(keys, 2), [back]]
    heard = [
        word.sender
        for word in data.said
        if word.sender in partners and word.recipient in (None, me)
    ]
    answer = [
        data.button(tr("answer", name=names[sender]), PickRecipient, sender)
        for sender in heard[-1:]
    ]
    if len(partners) > 1:
        warm_word = data.menu_button(tr("warm-word"), MenuName.WHOM)
    else:
        warm_word = data.button(tr("warm-word"), PickRecipient, partners[0])
    if any(word.sender == me for word in data.said):
        return "", [[warm_word], answer, *below]
    thanks = data.button(tr("thank-everyone"), r.SayPhrase, EVERYONE, AFTERWORD_PHRASES[0])
    return "" if data.tight else tr("afterword-about"), [[thanks, warm_word], answer, *below]
