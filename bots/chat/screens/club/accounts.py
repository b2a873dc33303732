"""A person's ways in: their list, the code that proves one, and joining two."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.chat.screens.actions import GetCode, PageName
from bots.chat.screens.buttons import button, primary, ticked, turns
from bots.chat.screens.data import ChatReader
from bots.host import requests as r
from bots.host.codes import LIFE
from bots.host.requests import JoinQuestion
from bots.messengers.screen import Button, Screen, compose
from bots.wording.accounts import side_lines, way_name
from bots.wording.text import Line, bold
from bots.wording.translator import Translator

# With the rows below them, these fill VK's six.
_MOST_WITH_BUTTONS = 3


class WayRow(NamedTuple):
    id: int
    provider: str
    label: str
    is_here: bool  # this very chat's
    is_home: bool | None  # None with no chat that could be
    takes_mail: bool | None  # None unless it is an address


def accounts_page(reader: ChatReader, ways: Sequence[WayRow], sessions: int) -> Screen:
    tr, has_a_choice = reader.tr, sum(way.is_home is not None for way in ways) > 1
    lines: list[Line] = [bold(tr("accounts"))]
    rows = []
    for number, way in enumerate(ways, start=1):
        home = f" — {tr('home-chat')}" if way.is_home and has_a_choice else ""
        lines.append(f"{number}. {way_name(tr, way.provider, way.label)}{home}")
        title = f"{number}. {tr(f'way-{way.provider}')}"
        call = button(tr("make-home", way=title), r.SetHome(way.id))
        remove = turns(tr("remove-way", way=title), PageName.REMOVE_ACCOUNT, way.id)
        rows.append([*([call] if way.is_home is False else []), *([] if way.is_here else [remove])])
    mail = [way.takes_mail for way in ways if way.takes_mail is not None]
    return compose(
        [lines, [tr("sessions-count", count=sessions) if sessions else ""], [tr("accounts-about")]],
        [
            *[row for row in rows if row][:_MOST_WITH_BUTTONS],
            [button(ticked(tr("mail-notices"), any(mail)), r.SetMail(not any(mail)))]
            if mail
            else [],
            [button(tr("end-sessions"), r.EndSession(None))] if sessions else [],
            [primary(tr("get-code"), GetCode())],
        ],
    )


def ask_to_remove(reader: ChatReader, way: WayRow) -> Screen:
    tr = reader.tr
    ask = tr("remove-way-ask", way=way_name(tr, way.provider, way.label))
    confirm = button(tr("remove-way-confirm"), r.RemoveAccount(way.id))._replace(style="danger")
    return compose([[ask]], [[confirm, turns(tr("forget-keep"), PageName.ACCOUNTS)]])


def code_message(reader: ChatReader, code: str) -> Screen:
    tr, spaced = reader.tr, " ".join(code[start : start + 3] for start in range(0, len(code), 3))
    about = tr("code-about", life=tr.duration(LIFE), page=bool(reader.page))
    return compose([[[f"{tr('your-code')} ", bold(spaced)], about], [tr("code-warning")]])


def ask_to_join(reader: ChatReader, question: JoinQuestion) -> Screen:
    tr = reader.tr
    sides = [side_lines(tr, side) for side in (question.mine, question.other)]
    both: list[list[Line]] = [[bold(name), *rest] for name, *rest in sides]
    return compose(
        [[bold(tr("join-ask"))], *both, [tr("join-about")]], [join_buttons(tr, question.ticket)]
    )


def join_buttons(tr: Translator, ticket: str | None) -> list[Button]:
    """Without its ticket the first is only a label."""
    label = tr("join-confirm")
    confirm = primary(label, r.JoinAccounts(ticket)) if ticket else Button(label)
    return [confirm, turns(tr("join-keep"), PageName.ACCOUNTS)]
