"""A game's house rules in words, at a table or away from one."""

from collections.abc import Iterator

from bots.wording.translator import Translator
from engine.game import AnyGame
from engine.options import Option, Options, house_rules, switches


def label(tr: Translator, game: AnyGame, switch: Option) -> str:
    return tr(f"{game.name}-{switch.name}")


def explanation(tr: Translator, game: AnyGame, switch: Option) -> str:
    return tr(f"{game.name}-{switch.name}-about")


def ways_to_ask(tr: Translator, game: AnyGame) -> Iterator[tuple[str, str, int]]:
    """Words, and the pick that they mean: a rule's label is for on, whatever it is now."""
    for switch, unusual, _ in switches(game.declared, game.options({})):
        yield label(tr, game, switch), switch.name, 1
        yield _difference(tr, game, switch.name), switch.name, unusual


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
    told = [_difference(tr, game, name) for name in house_rules(game.declared, options)]
    return tr("house-rules-are", rules=", ".join(told)) if told else ""


def _difference(tr: Translator, game: AnyGame, name: str) -> str:
    return tr(f"{game.name}-{name}-differs")
