"""A game's house rules in words, at a table or away from one."""

from bots.wording.translator import Translator
from engine.game import AnyGame
from engine.options import Option, Options, house_rules, switches


def label(tr: Translator, game: AnyGame, switch: Option) -> str:
    return tr(f"{game.name}-{switch.name}")


def explanation(tr: Translator, game: AnyGame, switch: Option) -> str:
    return tr(f"{game.name}-{switch.name}-about")


def listed(tr: Translator, game: AnyGame, options: Options) -> str:
    """All that it has: those that are on, and then the rest."""
    paragraphs = []
    for is_on in (True, False):
        chosen = [pick.option for pick in switches(game.declared, options) if pick.is_on == is_on]
        rows = [f"• {label(tr, game, each)}. {explanation(tr, game, each)}" for each in chosen]
        paragraphs += [tr("rules-switched", on=is_on), "\n".join(rows)] if rows else []
    return "\n\n".join(paragraphs)


def differences(tr: Translator, game: AnyGame, options: Options) -> str:
    """One line, which is empty under the standard rules."""
    told = [tr(f"{game.name}-{name}-differs") for name in house_rules(game.declared, options)]
    return tr("house-rules-are", rules=", ".join(told)) if told else ""
