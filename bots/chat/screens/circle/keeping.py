"""The keeper's pages: the name, removing and letting back, and groups."""

from collections.abc import Callable, Mapping, Sequence

from bots.chat.screens.actions import Action
from bots.chat.screens.buttons import button, paged, pages_of, split_evenly
from bots.chat.screens.circle.keys import CircleScreenData, question
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.host import circle_requests as cr
from bots.messengers.screen import Button, Screen, compose
from bots.wording.circle.data import circle_title
from bots.wording.text import Line, bold
from engine.circle.model import MAX_CIRCLE_NAME_CHARS, Circle

_A_PAGE = 8  # with Back and More, VK's ten buttons


def page(data: CircleScreenData) -> Screen:
    circle = data.circle
    keys = [
        data.opens("keeper-rename", CirclePart.RENAME),
        data.opens("keeper-groups", CirclePart.GROUPS),
        *([data.opens("keeper-remove", CirclePart.REMOVE)] if circle.people[1:] else []),
        *([data.opens("keeper-let-back", CirclePart.LET_BACK)] if _removed(data) else []),
    ]
    rows = [*pages_of(keys, 2), [data.back(CirclePart.MENU)]]
    return compose([[data.heading], [data.tr("keeper-about")]], rows)


def rename(data: CircleScreenData, is_heard: bool) -> Screen:
    """`is_heard` if a plain line of theirs would be talk."""
    asked = data.tr("keeper-rename-ask", heard=is_heard, most=MAX_CIRCLE_NAME_CHARS)
    return compose([[data.heading], [asked]], [[data.back()]])


def whom_to_remove(data: CircleScreenData, number: int) -> Screen:
    def ask(person: int) -> Action:
        return CirclePage(data.circle.id, CirclePart.ASK_REMOVE, person)

    return _whom(data, CirclePart.REMOVE, data.circle.people[1:], ask, number)


def whom_to_let_back(data: CircleScreenData, number: int) -> Screen:
    def let_back(person: int) -> Action:
        return cr.LetBack(data.circle.id, person)

    return _whom(data, CirclePart.LET_BACK, _removed(data), let_back, number)


def ask_to_remove(data: CircleScreenData, person: int) -> Screen:
    if person not in data.circle.people:
        return page(data)
    asked = [data.tr("keeper-remove-ask", name=data.name_of(person))]
    remove = cr.RemoveMember(data.circle.id, person)
    return question(data, asked, "keeper-remove-yes", remove, CirclePart.KEEPER)


def groups(data: CircleScreenData, joined: Mapping[int, str]) -> Screen:
    """`joined` are its groups, each with its messenger's title."""
    tr, reader, circle = data.tr, data.reader, data.circle
    rows = [
        [button(tr("keeper-part", title=title), CirclePage(circle.id, CirclePart.ASK_PART, group))]
        for group, title in joined.items()
    ]
    has = tr("keeper-has-groups", count=len(joined), titles=", ".join(joined.values()))
    how = [tr("keeper-groups-how"), f"{reader.links.group_command('join')} {circle.code}"]
    add = Button(tr("add-to-group"), url=reader.links.add_link())
    return compose([[data.heading], [has], how], [*rows, [add], [data.back(CirclePart.KEEPER)]])


def ask_to_part(data: CircleScreenData, group: int, title: str) -> Screen:
    asked, part = data.tr("keeper-part-ask", title=title), cr.PartWithGroup(data.circle.id, group)
    return question(data, [asked], "keeper-part-yes", part, CirclePart.GROUPS)


def circles_to_join(data: CircleScreenData, offered: Sequence[Circle]) -> Screen:
    """In a group: those that whoever asked keeps."""
    tr, own = data.tr, data.circle.id
    keys = [
        button(circle_title(tr, circle.name), CirclePage(own, CirclePart.ASK_JOIN, circle.id))
        for circle in offered[-_A_PAGE:]
    ]
    how = tr("join-to-how", offered=bool(keys), command=data.reader.command("join"))
    rows = [*split_evenly(keys, 2), [data.back()]]
    return compose([[data.heading], [tr("join-to-about")], [how]], rows)


def ask_to_join(data: CircleScreenData, into: Circle) -> Screen:
    asked: list[Line] = [
        bold(data.tr("join-to-ask", circle=circle_title(data.tr, into.name))),
        data.tr("join-to-effect"),
    ]
    join = cr.JoinGroup(into.id, data.circle.id)
    return question(data, asked, "join-to-yes", join, CirclePart.SCREEN)


def proposal(data: CircleScreenData, other: Circle) -> Screen:
    tr, own, asked = data.tr, data.circle.id, data.circle.proposal
    assert asked is not None
    told = tr(
        "proposal-ask",
        name=data.name_of(asked.by),
        circle=circle_title(tr, other.name),
        size=tr("circle-size", count=len(other.people)),
        keeps=asked.into == own,
    )
    yes = button(tr("join-to-yes"), cr.AnswerProposal(own, other.id, True))._replace(style="danger")
    no = button(tr("proposal-no"), cr.AnswerProposal(own, other.id, False))
    return compose([[data.heading], [told, tr("join-to-effect")]], [[yes, no], [data.back()]])


def _removed(data: CircleScreenData) -> list[int]:
    return [person for person in data.circle.removed if not data.members[person].is_forgotten]


def _whom(
    data: CircleScreenData,
    part: CirclePart,
    people: Sequence[int],
    action: Callable[[int], Action],
    number: int,
) -> Screen:
    pages = pages_of(people, _A_PAGE)
    shown, more = paged(data.tr, pages, number, lambda n: CirclePage(data.circle.id, part, 0, n))
    keys = [button(data.name_of(person), action(person)) for person in shown]
    rows = [*split_evenly(keys, 2), [data.back(CirclePart.KEEPER), *more]]
    return compose([[data.heading], [data.tr(f"keeper-{part}-whom")]], rows)
