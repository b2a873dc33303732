"""Actions as buttons' data, and back: a verb, then each field in words.

Buttons stay in chats for good, so a string must never come to mean something else.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from bots.chat.screens import actions as a
from bots.chat.screens import circle_actions as ca
from bots.chat.screens.actions import Action, MenuName, Page, PageName
from bots.chat.screens.deal_actions import CompareWays, NextMistake, PickCircle, Practise
from bots.host import circle_requests as cr
from bots.host import orders
from bots.host import requests as r
from bots.wording.time_zones import read_configured_zone, read_zone
from engine.cards import read_card
from engine.circle.model import Coming
from engine.game import Level, read_move
from engine.games import GAMES
from engine.quiet import NO_QUIET, Hours
from engine.table.model import Pace

MAX_BYTES = 64  # Telegram's limit
_NONE = "-"


class _Field(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    is_rest: bool = False  # it takes all the words that are left


def _one_of(meanings: Mapping[str, object]) -> _Field:
    words = {meaning: word for word, meaning in meanings.items()}
    return _Field(meanings.__getitem__, words.__getitem__)


def _optional(field: _Field, absent: str = _NONE) -> _Field:
    return _Field(
        lambda word: None if word == absent else field.read(word),
        lambda value: absent if value is None else field.write(value),
    )


def _number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,15}", word):
        raise ValueError(word)
    return int(word)


def _zone(word: str) -> str:
    if zone := read_zone(word):
        return zone
    raise ValueError(word)


def _below(limit: int, least: int = 0) -> _Field:
    def read(word: str) -> int:
        if not least <= (number := _number(word)) < limit:
            raise ValueError(word)
        return number

    return _Field(read)


def _place(word: str) -> str:
    """The club's own zone may be one that no person can choose."""
    if zone := read_configured_zone(word):
        return zone
    raise ValueError(word)


def _read_hours(word: str) -> Hours:
    return NO_QUIET if word == "off" else Hours(*map(_number, word.split("-")))


def _write_hours(hours: Hours) -> str:
    return "off" if hours == NO_QUIET else f"{hours.start:g}-{hours.end:g}"


def _read_page(words: str) -> Page:
    name, number, game, *more = words.split()
    table = _number(" ".join(more)) if more else None
    return Page(PageName(name), _number(number), _optional(_GAME).read(game), table)


def _write_page(page: Page) -> str:
    whose = "" if page.table is None else f" {page.table}"
    return f"{page.name} {page.number} {page.game or _NONE}{whose}"


_NUMBER, _WORD, _ZONE = _Field(_number), _Field(str), _Field(_zone)
_SECONDS = _Field(float, repr)
_FLAG = _one_of({"0": False, "1": True})
_SWITCH = _one_of({"on": True, "off": False, "auto": None})
_GAME = _one_of({game: game for game in GAMES})
_ANY_GAME = _optional(_one_of({game[0]: game for game in GAMES}))
_PLACE = _Field(_place)
_DAY = _optional(_below(date(3000, 1, 1).toordinal(), date(2000, 1, 1).toordinal()))
_MINUTE, _MOMENT = _optional(_below(24 * 60)), _below(10**10)
_RECIPIENT = _optional(_NUMBER, absent="0")
_PAGE = _Field(_read_page, _write_page, is_rest=True)
_MOVE = _Field(lambda words: read_move(f"0 {words}"), lambda move: move.action, is_rest=True)
_PEOPLE = _Field(
    lambda words: tuple(map(_number, words.split())),
    lambda people: " ".join(map(str, people)),
    is_rest=True,
)

# After the verb, an action at a table or in a circle has its id, and then these.
_FORMS: dict[str, tuple[type[Any], tuple[_Field, ...]]] = {
    "new": (a.PickGame, (_GAME,)),
    "find": (r.FindTable, (_GAME, _Field(Pace))),
    "lesson": (r.TakeLesson, (_GAME,)),
    "try": (r.TryDeal, (_optional(_NUMBER),)),
    "ways": (CompareWays, (_NUMBER, _NUMBER, _FLAG)),
    "open": (a.OpenPage, (_PAGE,)),
    "turn": (a.TurnPage, (_PAGE,)),
    "answer zone": (a.AnswerZone, (_optional(_ZONE),)),
    "set language": (r.SetLanguage, (_Field(r.Language),)),
    "set zone": (r.SetZone, (_ZONE,)),
    "set quiet": (r.SetQuiet, (_Field(_read_hours, _write_hours),)),
    "set forced": (r.SetForcedMoves, (_SWITCH,)),
    "set pictures": (r.SetPictures, (_SWITCH,)),
    "set holiday": (r.SetHoliday, (_optional(_Field(date.fromisoformat)),)),
    "profile": (r.MakeProfile, ()),
    "forget": (r.Forget, (_NUMBER,)),
    "code": (a.GetCode, ()),
    "accounts join": (r.JoinAccounts, (_WORD,)),
    "accounts remove": (r.RemoveAccount, (_NUMBER,)),
    "accounts home": (r.SetHome, (_NUMBER,)),
    "accounts end": (r.EndSession, (_optional(_NUMBER),)),
    "set mail": (r.SetMail, (_FLAG,)),
    "invite": (r.Invite, (_PEOPLE,)),
    "mute": (r.Mute, (_NUMBER, _FLAG)),
    "show": (a.ShowTable, ()),
    "link": (a.GetLink, ()),
    "menu": (a.OpenMenu, (_optional(_Field(MenuName)), _NUMBER)),
    "join": (r.Join, ()),
    "decline": (r.Decline, ()),
    "watch": (r.Watch, ()),
    "look": (r.WatchByCode, (_WORD, _FLAG)),
    "wait": (r.SetNext, (_FLAG,)),
    "unwatch": (r.StopWatching, ()),
    "watcher": (a.PickPerson, (_NUMBER, _FLAG)),
    "dismiss": (r.SendAway, (_NUMBER,)),
    "beckon": (r.CallToTable, ()),
    "company": (r.KeepCompany, ()),
    "pace": (r.SetPace, (_Field(Pace),)),
    "time": (r.SetTurnTime, (_SECONDS,)),
    "level": (r.SetLevel, (_Field(Level),)),
    "option": (r.PickOption, (_WORD, _NUMBER)),
    "bots": (r.SetClubPlayers, (_NUMBER,)),
    "remove": (r.Remove, (_NUMBER,)),
    "keep": (r.KeepOpen, ()),
    "start": (r.Start, ()),
    "cancel": (r.Cancel, ()),
    "stand": (r.LeaveLobby, ()),
    "move": (r.Play, (_NUMBER, _MOVE)),
    "choose": (r.Choose, (_NUMBER, _Field(read_card), _FLAG)),
    "narrow": (a.PickRank, (_NUMBER, _NUMBER)),
    "queue": (r.Queue, (_NUMBER, _optional(_WORD))),
    "hint": (r.AskHint, (_NUMBER,)),
    "next": (r.NextDeal, (_NUMBER,)),
    "away": (r.SetAway, (_FLAG,)),
    "tea": (r.SetTeaBreak, (_FLAG,)),
    "nudge": (r.SendNudge, (_NUMBER,)),
    "forward": (a.GetMessage, ()),
    "end": (r.VoteToEnd, (_FLAG,)),
    "cover": (r.VoteForStandIn, (_FLAG,)),
    "replace": (r.Replace, (_NUMBER,)),
    "quit": (r.Leave, ()),
    "react": (r.Gesture, (_WORD,)),
    "say": (a.SayDraft, (_NUMBER,)),
    "tell": (a.SayAtGathering, (_NUMBER, _NUMBER)),
    "unsay": (a.DropDraft, (_NUMBER,)),
    "hush": (r.MuteTalk, (_NUMBER, _FLAG)),
    "phrases": (a.PickRecipient, (_RECIPIENT,)),
    "word": (r.SayPhrase, (_RECIPIENT, _WORD)),
    "write": (a.StartWriting, (_RECIPIENT,)),
    "again": (r.PlayAgain, ()),
    "record": (a.GetRecord, (_NUMBER,)),
    "missed": (a.ShowMissed, (_NUMBER,)),
    "review": (r.AskReview, (_NUMBER,)),
    "leaf": (a.TurnReview, (_NUMBER,)),
    "post": (r.ShowDeal, (_NUMBER,)),
    "practice": (NextMistake, ()),
    "drill": (Practise, (_NUMBER, _NUMBER, _NUMBER, _NUMBER)),
    "retry": (r.TryAgain, (_NUMBER, _NUMBER, _MOVE)),
    "reveal": (r.GiveUp, (_NUMBER, _NUMBER)),
    "offer": (PickCircle, (_NUMBER, _NUMBER)),
    "hand": (r.HandDeal, (_NUMBER, _NUMBER)),
    "report": (r.Report, (_NUMBER,)),
    "circle": (a.ShowCircle, ()),
    "found": (ca.StartCircle, ()),
    "of": (ca.CirclePage, (_Field(ca.CirclePart), _NUMBER, _NUMBER)),
    "p": (ca.Planning, (_Field(ca.PlanStep), _DAY, _MINUTE, _NUMBER, _ANY_GAME, _optional(_PLACE))),
    "eve": (ca.PlanAt, (_MOMENT, _FLAG, _FLAG, _ANY_GAME, _PLACE)),
    "typed": (ca.PlanDraft, (_NUMBER,)),
    "usual": (ca.PickUsual, (_GAME, _optional(_WORD), _NUMBER, _NUMBER)),
    "site": (ca.GetCircleLink, ()),
    "coming": (cr.AnswerEvening, (_Field(Coming), _optional(_NUMBER))),
    "unplan": (cr.CancelEvening, (_FLAG, _optional(_NUMBER))),
    "wake": (cr.WakeEvening, ()),
    "gather": (cr.Gather, ()),
    "here": (cr.SetHere, (_FLAG,)),
    "deal": (cr.DealGathering, (_SWITCH,)),
    "disperse": (cr.EndGathering, (_optional(_NUMBER),)),
    "table": (cr.OpenCircleTable, (_ANY_GAME, _FLAG)),
    "silence": (cr.MuteCircle, (_FLAG,)),
    "mornings": (cr.SetMornings, (_FLAG,)),
    "depart": (cr.LeaveCircle, ()),
    "expel": (cr.RemoveMember, (_NUMBER,)),
    "readmit": (cr.LetBack, (_NUMBER,)),
    "unite": (cr.JoinGroup, (_NUMBER,)),
    "agree": (cr.AnswerProposal, (_NUMBER, _FLAG)),
    "part": (cr.PartWithGroup, (_NUMBER,)),
    "admin page": (a.AdminPage, (_Field(a.AdminSection), _NUMBER, _NUMBER)),
    "admin announce": (a.SendAnnouncement, (_NUMBER,)),
    "admin ban": (orders.Ban, (_NUMBER,)),
    "admin unban": (orders.Unban, (_NUMBER,)),
    "admin close": (orders.CloseTable, (_NUMBER,)),
    "admin done": (orders.CloseReport, (_NUMBER,)),
    "admin guests": (orders.TakeGuests, (_FLAG,)),
}
_FIELDS = {
    kind: (verb, (_NUMBER, *fields) if issubclass(kind, r.AtTable | cr.InCircle) else fields)
    for verb, (kind, fields) in _FORMS.items()
}


def encode(action: Action) -> str:
    verb, fields = _FIELDS[type(action)]
    values = vars(action).values()
    return " ".join([verb, *(f.write(value) for f, value in zip(fields, values, strict=True))])


def decode(data: str) -> Action | None:
    """None for anything else: anyone can forge a press."""
    if not data.isascii() or len(data) > MAX_BYTES:
        return None
    words = data.split()
    for length in (1, 2):
        if form := _FORMS.get(" ".join(words[:length])):
            with suppress(ValueError, KeyError, TypeError):
                return _read(form[0], words[length:])
    return None


def _read(kind: type[Any], words: list[str]) -> Action:
    fields = _FIELDS[kind][1]
    if fields and fields[-1].is_rest:
        words[len(fields) - 1 :] = [" ".join(words[len(fields) - 1 :])]
    action: Action = kind(*(field.read(word) for field, word in zip(fields, words, strict=True)))
    return action
