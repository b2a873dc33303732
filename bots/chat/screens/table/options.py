"""The buttons behind a lobby's Options and its House rules."""

from functools import partial

from bots.chat.screens.actions import MenuName, OpenMenu
from bots.chat.screens.buttons import paged_rows, split_evenly, ticked
from bots.chat.screens.data import ScreenData
from bots.chat.screens.house_rules import switch_rows
from bots.host import requests as r
from bots.messengers.screen import Button, Rows
from bots.wording.table.status import turn_seconds
from engine.game import Level
from engine.options import Pick, picks
from engine.table.model import Pace
from engine.table.view import LobbyView


def menu_page(data: ScreenData, rows: Rows, kept: list[Button]) -> Rows:
    """Every page ends with Back and the buttons that are `kept`."""
    return paged_rows(
        data.tr,
        rows,
        [data.menu_button(data.tr("back")), *kept],
        data.reader.links.traits.max_buttons,
        data.menu.page,
        partial(OpenMenu, data.table.id, data.menu.name),
    )


def every_house_rule(data: ScreenData) -> Rows:
    table = data.table
    return switch_rows(data.tr, table.game, table.options, partial(r.PickOption, table.id))


def every_option(data: ScreenData, lobby: LobbyView) -> Rows:
    """What is changed most often comes first."""
    tr, table = data.tr, data.table
    paces = [
        data.button(ticked(tr(f"pace-{pace}"), pace is table.pace), r.SetPace, pace)
        for pace in Pace
    ]
    own = [
        row
        for option in picks(table.game.declared, table.options)
        for row in _in_rows(data, [_pick(data, pick) for pick in option])
    ]
    return [paces, *own, _company(data, lobby), [_level(data), _turn_time(data)], _ways_out(data)]


def _in_rows(data: ScreenData, buttons: list[Button]) -> Rows:
    """A third of a phone's row holds a dozen letters, and pairs fill VK's small pages better."""
    is_roomy = data.reader.links.traits.max_buttons > 10
    return split_evenly(buttons, 3 if is_roomy and all(len(b.label) <= 12 for b in buttons) else 2)


def _pick(data: ScreenData, pick: Pick) -> Button:
    label = ticked(data.story.option_label(data, pick.option, pick.value), pick.is_on)
    return data.button(label, r.PickOption, pick.option.name, pick.value)


def _company(data: ScreenData, lobby: LobbyView) -> list[Button]:
    counts = {"fewer-bots": lobby.club_players - 1, "more-bots": lobby.club_players + 1}
    return [
        data.button(data.tr(key), r.SetClubPlayers, count)
        for key, count in counts.items()
        if count in lobby.club_player_range
    ]


def _level(data: ScreenData) -> Button:
    tr, level, levels = data.tr, data.table.level, list(Level)
    following = levels[(levels.index(level) + 1) % len(levels)]
    return data.button(tr("level-button", level=tr(f"level-{level}")), r.SetLevel, following)


def _turn_time(data: ScreenData) -> Button:
    tr, present = data.tr, turn_seconds(data)
    times = data.reader.timing.turn_choices(data.table.pace)
    longer = next((seconds for seconds in times if seconds > present), times[0])
    return data.button(tr("turn-button", turn=tr.duration(present)), r.SetTurnTime, longer)


def _ways_out(data: ScreenData) -> list[Button]:
    """Once there is company, Leave is on the lobby itself."""
    tr = data.tr
    cancel = data.menu_button(tr("cancel-table"), MenuName.CANCEL)._replace(style="danger")
    if data.table.alone:
        return [data.button(tr("leave"), r.LeaveLobby), cancel]
    return [data.menu_button(tr("remove"), MenuName.REMOVE), cancel]
