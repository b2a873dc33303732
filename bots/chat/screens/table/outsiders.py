"""A table's screen for a person who has no seat at it. An invitation is one, so it stays true."""

from bots.chat.screens.data import ScreenData
from bots.chat.screens.table.lobby import arrangements
from bots.host import requests as r
from bots.messengers.screen import Screen, bold, button, compose
from engine.table.view import Outsider

_TOLD = {Outsider.DECLINED: "declined-thanks", Outsider.REMOVED: "removed"}


def outsiders_screen(data: ScreenData) -> Screen:
    table, tr, title = data.table, data.tr, bold(data.title)
    if table.outsider is not Outsider.INVITED:
        assert table.outsider is not None
        return compose([[title, tr(_TOLD.get(table.outsider, "you-left"))]])
    join = data.button(tr("join"), r.Join)._replace(style="success")
    if table.lobby is None:
        told = tr("began-without-you" if table.running else "table-closed")
        return compose([[title, told]], [[join] if table.has_free_seat else []])
    inviter = table.lobby.inviter
    mute = [] if inviter is None else [button(tr("mute"), r.Mute(inviter, True))]
    rows = [[join, data.button(tr("decline"), r.Decline)], mute]
    return compose([[bold(invitation(data)), data.title, *arrangements(data)]], rows)


def invitation(data: ScreenData) -> str:
    inviter = data.table.lobby.inviter if data.table.lobby else None
    if inviter is None:
        return data.tr("invitation-nameless")
    return data.tr("invitation", name=data.name_of(inviter))
