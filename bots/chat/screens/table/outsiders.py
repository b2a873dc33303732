"""A table's screen for a person who has no seat at it. An invitation is one, so it stays true."""

from bots.chat.screens.buttons import button
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table.watching import watch_button
from bots.host import requests as r
from bots.messengers.screen import Screen, compose
from bots.wording.table.status import arrangements, invitation
from bots.wording.table.summary import game_result
from bots.wording.text import bold
from engine.table.offers import Offer
from engine.table.view import Outsider

_TOLD = {Outsider.DECLINED: "declined-thanks", Outsider.REMOVED: "removed"}


def outsiders_screen(data: ScreenData) -> Screen:
    table, tr, title = data.table, data.tr, bold(data.title)
    has_left = any(each.former.person == data.reader.person for each in table.handovers)
    if table.outsider is Outsider.OTHER and table.finished_at is not None and not has_left:
        # Play again takes watchers on to the next table, and leaves them this.
        return compose([[title], *game_result(data)])
    if table.outsider is not Outsider.INVITED:
        assert table.outsider is not None
        return compose([[title, tr(_TOLD.get(table.outsider, "you-left"))]])
    join = data.button(tr("join"), r.Join)._replace(style="success")
    if table.lobby is None:
        told = tr("began-without-you" if table.running else "table-closed")
        keys = [join] if Offer.JOIN in table.may else []
        keys += [watch_button(data)] if table.running and Offer.WATCH in table.may else []
        return compose([[title, told]], [keys])
    inviter = table.lobby.inviter
    mute = [] if inviter is None else [button(tr("mute"), r.Mute(inviter, True))]
    rows = [[join, data.button(tr("decline"), r.Decline)], mute]
    return compose([[bold(invitation(data)), data.title, *arrangements(data)]], rows)
