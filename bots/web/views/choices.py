"""What a lobby's options may be set to, from what its game declares."""

from bots.web.wire import table as wire
from bots.wording.house_rules import explanation, label
from bots.wording.table.data import TableData
from engine.options import Pick, picks, switches


def choices(lobby: TableData) -> wire.Choices:
    tr, game, options = lobby.tr, lobby.table.game, lobby.table.options
    lengths = dict[frozenset[str], list[wire.Pick]]()
    for pick in (pick for row in picks(game.declared, options) for pick in row):
        row = lengths.setdefault(frozenset({pick.option.name, pick.option.ousts}), [])
        row.append(_pick(pick, lobby.story.option_label(lobby, pick.option, pick.value)))
    return {
        "lengths": list(lengths.values()),
        "house_rules": [
            _pick(pick, label(tr, game, pick.option), explanation(tr, game, pick.option))
            for pick in switches(game.declared, options)
        ],
    }


def _pick(pick: Pick, name: str, about: str = "") -> wire.Pick:
    return {
        "option": pick.option.name,
        "value": pick.value,
        "setting": pick.option.setting(pick.value),
        "label": name,
        "about": about,
        "on": pick.is_on,
    }
