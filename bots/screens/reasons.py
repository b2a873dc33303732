"""Why one move is better than another, in the figures that the playouts gave."""

from bots.screens.games import SCREENS
from bots.screens.translator import Translator
from engine.game import EVEN, AnyGame, Move, Reason

_POINTS = "points"  # every other kind is a chance


def in_brief(tr: Translator, game: AnyGame, move: Move) -> str:
    return tr.cards(move.cards) or SCREENS[game.name].tell_move(tr, move)


def why(tr: Translator, game: AnyGame, reason: Reason | None) -> str:
    if reason is None:
        return ""
    better, worse = (in_brief(tr, game, move) for move in (reason.better, reason.worse))
    figures = None if reason.kind == EVEN else _figures(tr, reason)
    if figures is None:
        return tr("review-even", move=worse)
    what = tr(f"{game.name}-reason-{reason.kind}")
    return f"{what}: {better} — {figures[0]}, {worse} — {figures[1]}."


def cost(tr: Translator, game: AnyGame, loss: float) -> str:
    return tr(f"{game.name}-reason-cost", points=round(loss, 1), percent=max(1, round(100 * loss)))


def _figures(tr: Translator, reason: Reason) -> tuple[str, str] | None:
    """In the plainest form that tells them apart. None if none does."""
    forms = (("number", 1, 1),) if reason.kind == _POINTS else _forms_of_a_chance(reason)
    for form, scale, digits in forms:
        ours, theirs = (round(scale * x, digits) for x in (reason.figure, reason.other_figure))
        if ours != theirs:
            return tr(f"review-{form}", figure=ours), tr(f"review-{form}", figure=theirs)
    return None


def _forms_of_a_chance(reason: Reason) -> tuple[tuple[str, int, int], ...]:
    percents = (("percent", 100, 0), ("percent", 100, 1))
    is_wide = abs(reason.figure - reason.other_figure) >= 0.2
    return (("tenths", 10, 0), *percents) if is_wide else percents
