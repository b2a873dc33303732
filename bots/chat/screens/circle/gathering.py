"""A gathering, on its circle's screen."""

from bots.chat.screens.buttons import button, primary
from bots.chat.screens.circle.keys import CircleScreenData, question
from bots.chat.screens.circle_actions import CirclePart
from bots.host import circle_requests as cr
from bots.messengers.screen import Button, Rows, Screen
from bots.wording.circle import lines
from bots.wording.table.talk import latest_lines
from bots.wording.text import Line, bold
from engine.circle.offers import CircleOffer
from engine.company.names import isolated

_ROWS_OF_TALK = 4
_ALL_NAMED = 15  # more would be cut short anyway


def paragraph(data: CircleScreenData) -> list[Line]:
    tr, gathering = data.tr, data.circle.gathering
    assert gathering is not None
    may_deal = data.may(CircleOffer.DEAL)
    return [
        bold(tr("gathering-on", game=tr(data.circle.game.name))),
        lines.house_rules_line(data) if _deals(data) or not gathering.playing else "",
        lines.who_is_here(data, 3 if len(gathering.here) <= _ALL_NAMED else 1),
        lines.who_is_expected(data),
        lines.gathering_state(data),
        tr("gathering-five") if may_deal and gathering.may_share_a_table else "",
        tr("gathering-how") if may_deal and gathering.page is None else "",
    ]


def talk(data: CircleScreenData) -> list[Line]:
    """Whoever is at a game has it on that screen."""
    tr, me, gathering = data.tr, data.reader.person, data.circle.gathering
    if gathering and (gathering.own_table or gathering.watched_table):
        return []
    said = [
        f"💬 {tr('you') if each.sender == me else data.name_of(each.sender)}: {isolated(each.line)}"
        for each in data.talk
        if each.line and each.sender in data.members
    ]
    invitation = [tr("gathering-talk")] if data.may(CircleOffer.TALK) else []
    return [*(latest_lines(said, _ROWS_OF_TALK) or invitation)]


def rows(data: CircleScreenData) -> Rows:
    come = primary(data.tr("im-here"), cr.SetHere(data.circle.id, True))
    return [[come] if data.may(CircleOffer.COME) else [], _deals(data)]


def ways_out(data: CircleScreenData) -> list[Button]:
    go = button(data.tr("gathering-go"), cr.SetHere(data.circle.id, False))
    end = data.opens("gathering-end", CirclePart.ASK_END)
    return [key for key, offer in ((go, CircleOffer.GO), (end, CircleOffer.END)) if data.may(offer)]


def ask_to_end(data: CircleScreenData) -> Screen | None:
    if (gathering := data.circle.gathering) is None:
        return None
    asked = [data.tr("gathering-end-ask")]
    end = cr.EndGathering(data.circle.id, int(gathering.began))
    return question(data, asked, "gathering-end-yes", end, CirclePart.SCREEN)


def _deals(data: CircleScreenData) -> list[Button]:
    tr, circle, gathering = data.tr, data.circle.id, data.circle.gathering
    assert gathering is not None
    if not data.may(CircleOffer.DEAL) or gathering.own_table:
        return []
    action = cr.DealGathering(circle, False if gathering.may_share_a_table else None)
    # Dealing while others play would never mix them.
    deal = (
        button(tr("deal-early"), action) if gathering.playing else primary(tr("deal-now"), action)
    )
    together = button(tr("deal-one-table"), cr.DealGathering(circle, True))
    return [deal, together] if gathering.may_share_a_table else [deal]
