"""A chat's secrets: a link to the page, a code for elsewhere, and another chat's code."""

from bots.chat.handling.interaction import Interaction
from bots.chat.screens.chat_notices import ChatRule
from bots.chat.screens.club import accounts as wording
from bots.chat.screens.table import links
from bots.host import codes, invites, joining
from bots.host.circle_requests import JoinCircle
from bots.host.proofs import OneUseLink, Proof
from bots.host.requests import HostRule, Refused
from bots.messengers.screen import compose
from storage import accounts
from storage.accounts import WayIn


def give_link(it: Interaction, code: str) -> None:
    """To the page of the table or the circle with this code."""
    it.must_be_private()
    if not (reader := it.reader).page:
        raise Refused(ChatRule.NO_PAGE)
    if app := links.app_button(reader, code):
        it.send_at_once(compose([[reader.tr("in-the-app")]], [[app]]))
    else:
        secret = it.outbox.tx.proofs.links.add(OneUseLink(own_way(it).id, code))
        it.send_at_once(links.one_use_link(reader, secret))


def give_link_by_code(it: Interaction, text: str) -> None:
    if codes.read_circle_code(text):
        give_link(it, it.outbox.tx.circle(it.ask(JoinCircle(text)).circle).code)
    else:
        give_link(it, invites.table_by_code(it.outbox.tx, it.caller, text).code)


def give_code(it: Interaction) -> None:
    it.must_be_private()
    code = it.outbox.tx.proofs.new_code(own_way(it).id)
    it.send_at_once(wording.code_message(it.reader, code))


def take_code(it: Interaction, text: str) -> None:
    tx, code = it.outbox.tx, codes.read_digits(text) or ""
    if (way := accounts.get(it.db, tx.proofs.way_in_by(code, it.caller.limited_as))) is None:
        raise Refused(HostRule.WRONG_SIGN_IN_CODE)
    question = joining.offer(tx, it.me, Proof(way.account, way.label))
    tx.proofs.spend(code)
    it.send_at_once(wording.ask_to_join(it.reader, question))


def took_code(it: Interaction, message: str) -> bool:
    """A number among words that opens nothing is no secret, and may be something else."""
    if (code := codes.find_digits(message)) is None:
        return False
    try:
        take_code(it, code)
    except Refused as refused:
        is_meant = codes.read_digits(message) or "🔑" in message
        if is_meant or refused.rule is not HostRule.WRONG_SIGN_IN_CODE:
            raise
        return False
    return True


def own_way(it: Interaction) -> WayIn:
    way = accounts.find(it.db, it.account)
    assert way is not None
    return way
