"""The buttons that someone who types has before them, worded afresh in every language."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from bots.chat.audience import TalkAudience, audiences, has_been_talk
from bots.chat.delivery import answers, club_pages, table_messages
from bots.chat.delivery.recipient import Recipient, chat_reader
from bots.chat.handling.interaction import Interaction
from bots.chat.screens import chat_notices as c
from bots.chat.screens import codec
from bots.chat.screens.actions import (
    Action,
    AnswerZone,
    Menu,
    MenuName,
    OpenMenu,
    OpenPage,
    Page,
    PageName,
    PickGame,
)
from bots.chat.screens.buttons import button
from bots.chat.screens.chat_notices import CODEC
from bots.chat.screens.circle_actions import CirclePage
from bots.chat.screens.club import accounts
from bots.chat.screens.table.message import table_screen
from bots.chat.screens.table.options import every_option
from bots.chat.screens.table.roundup import roundup_screen
from bots.host import requests as r
from bots.host.requests import Refused
from bots.messengers.screen import Button, Screen, compose
from bots.wording import notice_codec
from bots.wording import notices as n
from bots.wording.house_rules import ways_to_ask
from bots.wording.translator import LANGUAGES, translator_for
from engine.game import Level
from engine.table import lobby
from engine.table.model import Phase, Table
from storage import tables
from storage.chat import in_front, screens
from storage.chat.in_front import InFront
from storage.chat.sent_names import Told

# The question whether to join two accounts holds a secret, so only that it was asked is kept.
ASKED_TO_JOIN = Told("asked-to-join", "", None)
_OTHER_TABLES = 4


class Keyboard(NamedTuple):
    """One message's buttons, once for each language."""

    actions: dict[Button, Action | None]  # None for one that only a finger can press
    notice: c.Notice | None = None
    is_asking: bool = False  # so that a yes or a no can only be for it

    def only(self, keep: Callable[[Action | None], bool]) -> "Keyboard":
        return self._replace(actions={key: a for key, a in self.actions.items() if keep(a)})


def keyboards(
    it: Interaction, replied: Table | None, reply_to: str | None, is_a_move: bool
) -> Iterator[Keyboard]:
    """The nearest first.

    Only that one comes before a move, and their lobby's options: a rule may be named for a card.
    """
    if (row := screens.of_message(it.db, it.chat.id, reply_to)) and row.circle_id:
        yield _of_notice(it, Told(*CODEC.encode(CirclePage(row.circle_id)), None))._replace(
            is_asking=True
        )
        return
    if it.chat.writing and not replied:
        # All but its own Back is the line that they were asked for.
        for table in tables.readable(it.db, [it.chat.writing.table]):
            yield _as_shown(it, table)
        return
    front = InFront([replied.id]) if replied else in_front.get(it.db, it.chat.id)
    here = [replied] if replied else _tables_here(it)
    nearest = [t for t in tables.readable(it.db, front.tables) or here[:1] if _is_shown(it, t)]
    yield from islice(_of_front(it, front, nearest, replied is not None), 1 if is_a_move else None)
    if len(nearest) == 1 and it.belongs_here(nearest[0]):
        yield from () if is_a_move else _of_menus(it, nearest[0])
        if not (is_a_move and lobby.check_arranger(nearest[0], it.me, it.now)):
            yield _keyboard(it, partial(_lobby_options, nearest[0])).only(_does_what_it_says)
    for table in [] if is_a_move else here[:_OTHER_TABLES]:
        if table.deals and [table.id] != [each.id for each in nearest]:
            for over in (None, MenuName.MORE):
                yield _under(it, table, over).only(_suits_any_table)


def _of_front(
    it: Interaction, front: InFront, nearest: list[Table], is_replied_to: bool
) -> Iterator[Keyboard]:
    if front.notice and front.is_fresh:
        yield _of_notice(it, front.notice)._replace(is_asking=True)
    if len(nearest) > 1:
        yield _keyboard(it, partial(_roundup, nearest))
    elif nearest:
        is_asking = _may_ask(it, nearest[0], is_replied_to) and not (
            front.notice and front.is_fresh
        )
        yield _as_shown(it, nearest[0])._replace(is_asking=is_asking)
    if front.notice and not front.is_fresh:
        # By now a game's name may as well be a suit's.
        yield _of_notice(it, front.notice).only(lambda action: not isinstance(action, PickGame))
    if it.chat.asked_zone:  # the question stands, though a table's screen came after it
        zones = _keyboard(it, lambda to: club_pages.page(to, Page(PageName.ZONE)))
        yield zones.only(lambda action: action == AnswerZone(None))


def _of_menus(it: Interaction, table: Table) -> Iterator[Keyboard]:
    if it.menu_on(table) != Menu():
        yield _under(it, table, None)
    for menu in (MenuName.MORE, MenuName.DEAL):
        yield _under(it, table, menu).only(_only_shows)


def _tables_here(it: Interaction) -> list[Table]:
    if it.in_group:
        found = tables.of_group(it.db, it.chat.id, afterwords_too=True)
    else:
        ended = tables.readable(it.db, tables.afterwords(it.db, it.me, alone_too=True)[:1])
        found = [*tables.of_person(it.db, it.me), *tables.watched_by(it.db, it.me), *ended]
    return sorted(found, key=lambda table: (table.finished_at is not None, -table.touched_at))


def _is_shown(it: Interaction, table: Table) -> bool:
    row = screens.get(it.db, table.id, it.chat.id)
    if it.in_group:
        return row is not None and row.thread == it.place.thread
    return row is not None or it.belongs_here(table)


def _may_ask(it: Interaction, table: Table, is_replied_to: bool) -> bool:
    """Once friends are talking at any table, a yes is for them, unless a menu has just asked."""
    others = [] if is_replied_to or it.in_group else audiences(it.db, it.me, it.now)
    is_quiet = not any(has_been_talk(it.db, each) for each in (TalkAudience(table, None), *others))
    return is_quiet or it.menu_on(table).name is not None


def _only_shows(action: Action | None) -> bool:
    """What is out of sight may be called up, but changes nothing."""
    if isinstance(action, OpenMenu):
        return action.name is not None and not action.page
    return isinstance(action, OpenPage | r.AskHint | r.AskReview)


def _does_what_it_says(action: Action | None) -> bool:
    """The others name what is set, and pick the next."""
    return not isinstance(action, r.SetLevel | r.SetTurnTime)


def _suits_any_table(action: Action | None) -> bool:
    match action:
        case r.AskHint() | r.NextDeal() | r.SetAway(_, False) | OpenMenu(_, MenuName.DEAL):
            return True
    return False


def _of_notice(it: Interaction, shown: Told) -> Keyboard:
    if shown == ASKED_TO_JOIN:
        return _keyboard(it, lambda to: compose([], [accounts.join_buttons(to.reader.tr, None)]))
    table = next(iter(tables.readable(it.db, [shown.table_id] if shown.table_id else [])), None)
    with suppress(notice_codec.UnknownNotice, Refused):
        notice = CODEC.decode(shown.kind, shown.details)
        return _keyboard(it, lambda to: answers.message(to, notice, table))._replace(notice=notice)
    return Keyboard({})


def _as_shown(it: Interaction, table: Table) -> Keyboard:
    if (row := screens.get(it.db, table.id, it.chat.id)) is None:
        return _under(it, table, None)
    keyboard = _keyboard(it, lambda to: table_messages.screen(to, table, row))
    if not any(isinstance(action, r.SetLevel) for action in keyboard.actions.values()):
        return keyboard
    # Its button names the present level and picks the next, but a typed level means itself.
    levels = _keyboard(it, partial(_levels, table))
    others = keyboard.only(lambda action: not isinstance(action, r.SetLevel))
    return Keyboard(others.actions | levels.actions)


def _under(it: Interaction, table: Table, menu: MenuName | None) -> Keyboard:
    return _keyboard(it, lambda to: table_screen(replace(to.data_for(table), menu=Menu(menu))))


def _lobby_options(table: Table, to: Recipient) -> Screen | None:
    """Of every page. They need not be in sight, since the lobby shows what they have changed."""
    if table.phase is not Phase.LOBBY or table.fill_at is not None:
        return None
    data = to.data_for(table)
    assert data.table.lobby is not None
    rules = [
        data.button(words, r.PickOption, switch, value)
        for words, switch, value in ways_to_ask(data.tr, table.game)
    ]
    return compose([], [*every_option(data, data.table.lobby), rules])


def _levels(table: Table, to: Recipient) -> Screen:
    tr = to.reader.tr
    return compose(
        [], [[button(tr(f"level-{each}"), r.SetLevel(table.id, each)) for each in Level]]
    )


def _roundup(told_of: list[Table], to: Recipient) -> Screen:
    """Its buttons are the same whatever the news was."""
    return roundup_screen([(to.data_for(t), n.WelcomeBack()) for t in told_of])


def _keyboard(it: Interaction, word: Callable[[Recipient], Screen | None]) -> Keyboard:
    person, actions = None if it.in_group else it.person, dict[Button, Action | None]()
    for language in LANGUAGES:
        reader = chat_reader(it.readers, it.chat.messenger, person)
        reader = replace(reader, tr=translator_for(language), pictures=False)
        screen = word(Recipient(it.db, it.readers, it.chat, person, reader, False))
        for row in screen.buttons if screen else ():
            actions |= {key: codec.decode(key.data) for key in row}
    return Keyboard(actions)
