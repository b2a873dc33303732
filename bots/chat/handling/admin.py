"""/admin, and its buttons. It is the chat's own account that must be among the admins."""

from bots.chat.handling.interaction import Interaction
from bots.chat.screens.actions import Admin, AdminPage, AdminSection, SendAnnouncement
from bots.chat.screens.chat_notices import ChatRule
from bots.chat.screens.club.admin import not_an_admin
from bots.host import moderation, orders, reporting
from bots.host.requests import Refused
from bots.wording.notices import Remark, Say
from bots.wording.typed import plain_words

_ANNOUNCE = ("announce", "объявить", "объявление")
_FIND = ("find", "найти", "ban", "unban", "close")


def command(it: Interaction, typed: str) -> None:
    """`typed` is what follows the command: an announcement, or something to look for."""
    if not _is_admin(it):
        return it.send_at_once(not_an_admin(it.reader.tr, ":".join(it.account)))
    first, rest = (*typed.split(maxsplit=1), "", "")[:2]
    if (word := plain_words(first).rstrip(":")) in _ANNOUNCE:
        page = AdminPage(AdminSection.ASK_ANNOUNCE, it.keep_draft(reporting.paragraphs(rest)))
    elif query := (rest if word in _FIND else typed).strip():
        page = AdminPage(AdminSection.FOUND, it.keep_draft(query))
    else:
        page = AdminPage(AdminSection.HOME)
    return it.send(page)


def press(it: Interaction, action: Admin) -> None:
    it.must_be_private()
    if not _is_admin(it):
        raise Refused(ChatRule.NOT_AN_ADMIN)
    if isinstance(action, SendAnnouncement):
        moderation.carry_out(it.outbox.tx, orders.Announce(it.take_draft(action.draft)))
        it.turn_to(Say(Remark.ANNOUNCING))
        return
    if not isinstance(action, AdminPage):
        moderation.carry_out(it.outbox.tx, action)
    it.turn_to(_page_after(action))


def _page_after(action: Admin) -> AdminPage:
    match action:
        case AdminPage():
            return action
        case orders.Ban(person) | orders.Unban(person):
            return AdminPage(AdminSection.PERSON, person)
        case orders.CloseTable(table):
            return AdminPage(AdminSection.TABLE, table)
        case orders.CloseReport():
            return AdminPage(AdminSection.REPORTS)
    return AdminPage(AdminSection.HOME)


def _is_admin(it: Interaction) -> bool:
    return it.account in it.outbox.tx.settings.admins
