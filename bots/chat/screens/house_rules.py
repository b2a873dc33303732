"""The page of a game's house rules, which a lobby and a circle share."""

from collections.abc import Callable

from bots.chat.screens.actions import Action
from bots.chat.screens.buttons import button, ticked
from bots.messengers.screen import Button, Rows
from bots.wording.house_rules import explanation, label
from bots.wording.text import Line, bold
from bots.wording.translator import Translator
from engine.game import AnyGame
from engine.options import Options, switches


def way_in(tr: Translator, game: AnyGame, opening: Action) -> list[Button]:
    return [button(tr("house-rules"), opening)] if switches(game.declared, {}) else []


def explained(tr: Translator, game: AnyGame, options: Options) -> list[Line]:
    """One that is off has a mark too, or its explanation would read as this table's rule."""
    return [
        [bold(f"{'✓' if on else '✕'} {label(tr, game, rule)}."), f" {explanation(tr, game, rule)}"]
        for rule, _, on in switches(game.declared, options)
    ]


def switch_rows(
    tr: Translator, game: AnyGame, options: Options, pick: Callable[[str, int], Action]
) -> Rows:
    """A row each: half a phone's width would cut their labels."""
    return [
        [button(ticked(label(tr, game, switch), is_on), pick(switch.name, value))]
        for switch, value, is_on in switches(game.declared, options)
    ]
