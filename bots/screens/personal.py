"""A person's own pages: tables, profile, partners, history and being forgotten."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

from bots.screens.games import SCREENS
from bots.screens.keyboard import split_evenly
from bots.screens.pages import game_buttons, opens, turns
from bots.screens.playing import time_left
from bots.screens.screen import Button, Line, Screen, bold, button, compose, primary
from bots.screens.sight import Member, Reader, Sight
from engine.company.names import distinct_labels
from engine.company.words import GAMES_TO_BE_PARTNERS

T = TypeVar("T")

PAGE_SIZE = 4
# Well within a message on either messenger.
RECORD_PART_CHARS = 3500


class PartnerRow(NamedTuple):
    person: int
    member: Member
    games: int
    muted: bool


def one_page(
    reader: Reader, page: str, items: Sequence[T], number: int
) -> tuple[Sequence[T], list[Button]]:
    """Its items, and More if there are others."""
    pages = max(1, -(-len(items) // PAGE_SIZE))
    number %= pages
    label = reader.words("more", page=number + 1, pages=pages)
    more = [turns(label, page, (number + 1) % pages)] if pages > 1 else []
    return items[number * PAGE_SIZE : (number + 1) * PAGE_SIZE], more


def tables(reader: Reader, sights: Sequence[Sight], more: list[Button], heading: str) -> Screen:
    words = reader.words
    if not sights:
        return compose([[words("no-tables")]], [game_buttons(words)])
    paragraphs: list[list[Line]] = [[bold(sight.title), standing(sight)] for sight in sights]
    rows = [
        [sight.button(sight.title, "show")._replace(style="primary" if sight.table.my_turn else "")]
        for sight in sights
    ]
    return compose([[words(heading)], *paragraphs], [*rows, more])


def profile(reader: Reader, member: Member, kept: bool, games: int, partners: int) -> Screen:
    words = reader.words
    figures = words("profile-figures", authority=member.authority, games=games, partners=partners)
    links = [opens(words(page), page) for page in ("partners", "history", "settings")]
    return compose(
        [
            [
                bold(f"{reader.name(member.name)} · {words('profile' if kept else 'guest')}"),
                figures,
            ],
            [words("authority-about")],
            [words("profile-about" if kept else "guest-about")],
        ],
        [[] if kept else [primary(words("make-profile"), "profile")], links[:2], links[2:]],
    )


def partners(reader: Reader, rows: Sequence[PartnerRow], more: list[Button]) -> Screen:
    words = reader.words
    if not rows:
        return compose([[words("no-partners", games=GAMES_TO_BE_PARTNERS)]], [game_buttons(words)])
    names = distinct_labels([row.member.name or words("nameless") for row in rows])
    lines: list[Line] = [bold(words("partners"))]
    keys = []
    for row, name in zip(rows, names, strict=True):
        lines.append(words("partner", name=name, games=row.games, authority=row.member.authority))
        unmute = [button(words("unmute"), "mute", row.person, 0)] if row.muted else []
        keys.append([button(words("invite-one", name=name), "invite", row.person), *unmute])
    company = [row.person for row in rows[:3]]
    everyone = [primary(words("invite-many", count=len(company)), "invite", *company)]
    return compose([lines], [*keys, [*(everyone if len(company) > 1 else []), *more]])


def history(reader: Reader, sights: Sequence[Sight], more: list[Button]) -> Screen:
    words = reader.words
    if not sights:
        return compose([[words("no-history")]], [game_buttons(words)])
    paragraphs: list[list[Line]] = []
    keys = []
    for number, sight in enumerate(sights, start=1):
        table = sight.table
        day = datetime.fromtimestamp(table.finished_at or 0, reader.zone)
        headline, *figures = compose([SCREENS[table.game.name].outcome(sight)]).plain.split("\n")
        title = bold(f"{number}. {sight.title} · {day:%d.%m.%Y}")
        paragraphs.append([title, headline, " · ".join(figures)])
        keys.append(sight.button(words("record-button", number=number), "record", 0))
    return compose([[bold(words("history"))], *paragraphs], [*split_evenly(keys, 2), more])


def record_file(sight: Sight, record: str) -> Screen:
    name = f"{sight.table.game.name}-{sight.table.id}.json"
    screen = compose([[sight.words("record-about", title=sight.title)]])
    return screen._replace(file=(name, f"{record}\n".encode()))


def record_part(sight: Sight, record: str, part: int) -> Screen:
    """For when a file cannot be sent. Parts count from 1."""
    parts = -(-len(record) // RECORD_PART_CHARS)
    part = min(part, parts)
    text = record[(part - 1) * RECORD_PART_CHARS : part * RECORD_PART_CHARS]
    more = sight.button(sight.words("more", page=part, pages=parts), "record", part + 1)
    heading = sight.words("record-part", part=part, parts=parts)
    return compose([[heading], [text]], [[more]] if part < parts else [])


def forget(reader: Reader) -> Screen:
    words = reader.words
    confirm = button(words("forget-confirm"), "forget", reader.person)._replace(style="danger")
    return compose([[words("forget-ask")]], [[confirm, turns(words("forget-keep"), "profile")]])


def standing(sight: Sight) -> Line:
    table, words = sight.table, sight.words
    if table.my_turn:
        return [words("your-turn"), *time_left(sight, table.turn.deadline)]
    if sight.away:
        return words("standing-away")
    if table.to_move:
        return words("waiting-for", count=len(table.to_move), names=sight.list_of(table.to_move))
    return words(f"standing-{table.phase}")
