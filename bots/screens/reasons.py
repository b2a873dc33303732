"""Why one move is better than another, in the figures that the playouts gave."""

from bots.screens.games import SCREENS
from bots.screens.translator import Translator
from engine.game import EVEN, AnyGame, Judgement, Move, Reason

_POINTS = "points"  # every other kind is a chance
_LOSING = "lose"
_ROUNDING = 0.25  # in points


def in_brief(tr: Translator, game: AnyGame, move: Move) -> str:
    return tr.cards(move.cards) or SCREENS[game.name].tell_move(tr, move)


def why(tr: Translator, game: AnyGame, reason: Reason | None, played: Move | None = None) -> str:
    if reason is None:
        return ""
    better, worse = (in_brief(tr, game, move) for move in (reason.better, reason.worse))
    if (figures := _figures(tr, reason)) is None:
        return tr("review-even", move=better if reason.worse == played else worse)
    what = tr(f"{game.name}-reason-{reason.kind}")
    return f"{what}: {better} — {figures[0]}, {worse} — {figures[1]}."


def why_better(tr: Translator, game: AnyGame, judged: Judgement) -> list[str]:
    """What stands behind a loss. Points leave some of it untold when a moon is possible."""
    reason = judged.reason
    if reason is None or _figures(tr, reason) is None:
        return []
    untold = abs(reason.other_figure - reason.figure - judged.loss)
    rest = [tr(f"{game.name}-reason-rest")] if reason.kind == _POINTS and untold > _ROUNDING else []
    return [why(tr, game, reason), *rest]


def cost(tr: Translator, game: AnyGame, loss: float) -> str:
    return tr(f"{game.name}-reason-cost", points=round(loss, 1), percent=max(1, round(100 * loss)))


def _figures(tr: Translator, reason: Reason) -> tuple[str, str] | None:
    """In the plainest form that tells them apart. None if none does."""
    if reason.kind == EVEN:
        return None
    forms = (("number", 1, 1),) if reason.kind == _POINTS else _forms_of_a_chance(reason)
    for form, scale, digits in forms:
        ours, theirs = (round(scale * x, digits) for x in (reason.figure, reason.other_figure))
        if ours != theirs:
            return tr(f"review-{form}", figure=ours), tr(f"review-{form}", figure=theirs)
    return None


def _forms_of_a_chance(reason: Reason) -> tuple[tuple[str, int, int], ...]:
    percents = (("percent", 100, 0), ("percent", 100, 1))
    # The cost beside a chance of losing is in hundredths, and must add up.
    is_wide = reason.kind != _LOSING and abs(reason.figure - reason.other_figure) >= 0.2
    return (("tenths", 10, 0), *percents) if is_wide else percents
