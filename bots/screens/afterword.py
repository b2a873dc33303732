"""The short conversation after a game."""

from bots.screens import summary
from bots.screens.games import SCREENS
from bots.screens.keyboard import split_evenly
from bots.screens.screen import Button, Line, Rows, Screen, bold, compose, utf16_length
from bots.screens.sight import Sight
from engine.company.words import AFTERWORD_PHRASES, MAX_LINE_CHARS

# The latest words: enough for a line from everyone and an answer to each, if they fit a message.
WORDS_SHOWN, ROOM_FOR_WORDS = 12, 3000
EVERYONE = 0


def afterword_screen(sight: Sight) -> Screen:
    table = sight.table
    talk = [word for word in sight.said if word.deal is None]
    if table.seat is None:
        # A group may hold people who were never invited to the table.
        talk = [word for word in talk if not word.line]
    lines = [summary.word_line(sight, word) for word in talk[-WORDS_SHOWN:]]
    while sum(map(utf16_length, lines)) > ROOM_FOR_WORDS:
        del lines[0]
    paragraphs: list[list[Line]] = [
        [bold(sight.title), *SCREENS[table.game.name].story(sight)],
        *summary.game_result(sight),
        [*lines],
        [_rematch(sight)],
    ]
    if table.seat is None:
        link = [] if table.alone else [summary.my_cards(sight, "to-afterword")]
        return compose(paragraphs, [[_again(sight), *link]])
    ask, rows = _private_part(sight)
    return compose([*paragraphs, [ask]], rows)


def _rematch(sight: Sight) -> str:
    table = sight.table
    if table.rematch is None or table.alone:
        return ""
    if table.rematch_by in (None, sight.reader.person):
        return sight.words("rematch-open")
    assert table.rematch_by is not None
    return sight.words("rematch-offered", name=sight.name_of(table.rematch_by))


def _again(sight: Sight) -> Button:
    return sight.button(sight.words("play-again"), "again")._replace(style="primary")


def _private_part(sight: Sight) -> tuple[Line, Rows]:
    words, me = sight.words, sight.reader.person
    partners = [person for person in sight.table.people if person != me]
    if not partners:
        return "", [[_again(sight)]]
    back = sight.menu_button(words("back"))
    names = {EVERYONE: words("everyone"), **{person: sight.name_of(person) for person in partners}}
    for person, name in names.items():
        if sight.menu == f"write{person}":
            return bold(words("write-ask", name=name, limit=MAX_LINE_CHARS)), [[back]]
        if sight.menu == f"to{person}":
            keys = [
                sight.button(words(f"phrase-{phrase}"), "word", person, phrase)
                for phrase in AFTERWORD_PHRASES
            ]
            write = [] if sight.table.strangers else [sight.button(words("write"), "write", person)]
            return bold(words("word-ask", name=name)), [*split_evenly(keys, 2), [*write, back]]
    if sight.menu == "whom":
        keys = [sight.menu_button(name, f"to{person}") for person, name in names.items()]
        return bold(words("word-whom")), [*split_evenly(keys, 2), [back]]
    heard = [
        word.sender
        for word in sight.said
        if word.deal is None and word.sender in partners and word.recipient in (None, me)
    ]
    answer = [
        sight.menu_button(words("answer", name=names[sender]), f"to{sender}")
        for sender in heard[-1:]
    ]
    whom = "whom" if len(partners) > 1 else f"to{partners[0]}"
    thanks = [sight.button(words("thank-everyone"), "word", EVERYONE, AFTERWORD_PHRASES[0])]
    if any(word.sender == me and word.deal is None for word in sight.said):
        ask, thanks = "", []
    else:
        ask = words("afterword-about")
    return ask, [[*thanks, sight.menu_button(words("warm-word"), whom)], answer, [_again(sight)]]
