"""Notices as they are stored, and back: a kind, and its fields as JSON."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, Literal, TypeVar

from bots.wording import notices as n
from bots.wording.notices import Remark, key_of
from engine.circle.step import Occasion
from engine.game import Rule, read_move


class UnknownNotice(Exception):
    """Its text names the kind alone, since the fields may hold cards."""


def every_line() -> Iterator[Remark | Rule]:
    yield from Remark
    for rules in Rule.__subclasses__():
        yield from rules


def _read_line(key: str) -> Remark | Rule:
    return {key_of(line): line for line in every_line()}[key]


# For the fields that JSON has no type for: how each is written, and read.
_Form = tuple[Callable[[Any], str], Callable[[str], object]]
_FORMS: dict[str, _Form] = {
    "line": (key_of, _read_line),
    "move": (str, read_move),
    "occasion": (str, Occasion),
}

Kind = TypeVar("Kind")


class NoticeCodec(Generic[Kind]):
    def __init__(self, kinds: Mapping[str, type[Any]], **forms: _Form) -> None:
        self.kinds, self._forms = kinds, _FORMS | forms
        self._names = {kind: name for name, kind in kinds.items()}

    def encode(self, notice: Kind) -> tuple[str, str]:
        fields = self._converted(vars(notice), 0)
        return self._names[type(notice)], json.dumps(fields, separators=(",", ":"))

    def decode(self, kind: str, details: str) -> Kind:
        try:
            notice: Kind = self.kinds[kind](**self._converted(json.loads(details), 1))
        except (KeyError, TypeError, ValueError):
            raise UnknownNotice(f"a notice of the kind {kind[:20]!r} cannot be read") from None
        return notice

    def _converted(self, fields: Mapping[str, Any], way: Literal[0, 1]) -> dict[str, object]:
        return {
            k: self._forms[k][way](v) if v and k in self._forms else v for k, v in fields.items()
        }


NEWS = NoticeCodec[n.Say | n.TableNews | n.CircleNews](
    {
        "remark": n.Say,
        "stopped": n.Stopped,
        "turn": n.YourTurn,
        "reminder": n.Reminder,
        "nudge": n.FriendWaits,
        "result": n.GameOver,
        "word": n.WarmWord,
        "talk": n.TalkBegun,
        "removed": n.Removed,
        "newcomer": n.Newcomer,
        "holiday": n.OnHoliday,
        "placed": n.Placed,
        "closing": n.ClosingSoon,
        "resumed": n.Resumed,
        "restored": n.Restored,
        "welcome-back": n.WelcomeBack,
        "board": n.BoardDue,
        "board-below": n.BoardBelow,
        "missed": n.Missed,
        "move-made": n.MoveMade,
        "summary": n.DealSummary,
        "invitation": n.Invitation,
        "circle": n.CircleNews,
    }
)
