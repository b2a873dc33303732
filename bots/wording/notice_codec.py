"""Notices as they are stored, and back: a kind, and its fields as JSON."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from bots.chat.screens.actions import AdminPage, Page, PageName, Section
from bots.wording import notices as n
from bots.wording.notices import Notice, Remark, key_of
from engine.game import Rule, read_move

_KINDS: dict[str, type[Any]] = {
    "page": Page,
    "remark": n.Say,
    "not-played": n.NotPlayed,
    "ask-to-say": n.AskToSay,
    "in-private": n.InPrivate,
    "record": n.Record,
    "played-for": n.PlayedFor,
    "review": n.Review,
    "shown-deal": n.ShownDeal,
    "admin": AdminPage,
    "announcement": n.Announcement,
    "reports": n.ReportsWait,
    "stopped": n.Stopped,
    "call": n.Call,
    "retire": n.Retire,
    "turn": n.YourTurn,
    "reminder": n.Reminder,
    "result": n.Result,
    "word": n.WarmWord,
    "talk": n.Talk,
    "removed": n.Removed,
    "newcomer": n.Newcomer,
    "closing": n.Closing,
    "resumed": n.Resumed,
    "restored": n.Restored,
    "welcome-back": n.WelcomeBack,
    "board": n.BoardDue,
    "board-below": n.BoardBelow,
    "missed": n.Missed,
    "move-made": n.MoveMade,
    "summary": n.Summary,
    "invitation": n.Invitation,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


class UnknownNotice(Exception):
    """Its text names the kind alone, since the fields may hold cards."""


def every_line() -> Iterator[Remark | Rule]:
    yield from Remark
    for rules in Rule.__subclasses__():
        yield from rules


def _read_line(key: str) -> Remark | Rule:
    return {key_of(line): line for line in every_line()}[key]


# For the fields that JSON has no type for: how each is written, and read.
_FIELDS: dict[str, tuple[Callable[[Any], str], Callable[[str], object]]] = {
    "line": (key_of, _read_line),
    "move": (str, read_move),
    "name": (str, PageName),
    "section": (str, Section),
}


def encode(notice: Notice) -> tuple[str, str]:
    fields = {k: _FIELDS[k][0](v) if v and k in _FIELDS else v for k, v in vars(notice).items()}
    return _NAMES[type(notice)], json.dumps(fields, separators=(",", ":"))


def decode(kind: str, details: str) -> Notice:
    try:
        fields = {
            k: _FIELDS[k][1](v) if v and k in _FIELDS else v for k, v in json.loads(details).items()
        }
        notice: Notice = _KINDS[kind](**fields)
    except (KeyError, TypeError, ValueError):
        raise UnknownNotice(f"a notice of the kind {kind[:20]!r} cannot be read") from None
    return notice
