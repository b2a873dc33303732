"""Why one move is better than another, in the figures that the playouts gave."""

from bots.wording.scores import MINUS
from bots.wording.table.story import Story
from bots.wording.translator import Translator
from engine.game import EVEN, Judgement, Move, Reason
from engine.review import PastDeal, principle_of

_POINTS = ("points", "net-points")  # every other kind is a chance
_LOSING = "lose"
_WIDE = 0.2  # chances as far apart as this are told in tenths


def in_brief(tr: Translator, story: Story, move: Move) -> str:
    return tr.cards(move.cards) or story.tell_move(tr, move)


def why(tr: Translator, story: Story, reason: Reason | None, played: Move | None = None) -> str:
    """Every judgement has a reason, so a hint has none only if the master could not judge it."""
    if reason is None:
        return tr("review-no-reason")
    if reason.better == reason.worse:
        return tr("review-no-choice")
    other = reason.better if reason.worse == played else reason.worse
    return _compared(tr, story, reason) or tr("review-even", move=in_brief(tr, story, other))


def why_better(tr: Translator, story: Story, judged: Judgement, better: str = "") -> list[str]:
    """What stands behind a loss, if figures can show it. `better` stands in for that move."""
    return [*filter(None, [judged.reason and _compared(tr, story, judged.reason, better)])]


def principle(tr: Translator, deal: PastDeal, number: int, judged: Judgement) -> str:
    """The sentence to remember, or nothing. `tr` must be the table's, for its house rules."""
    name = principle_of(deal, number, judged)
    return tr(f"{deal.game.name}-principle-{name}") if name else ""


def cost(tr: Translator, story: Story, loss: float) -> str:
    return tr(f"{story.game}-reason-cost", points=round(loss, 1), percent=max(1, round(100 * loss)))


def loss_as_shown(judged: Judgement) -> float:
    """Beside figures in its own units, it is just what they differ by once they are rounded."""
    reason = judged.reason
    if reason is None or reason.kind not in (*_POINTS, _LOSING):
        return judged.loss
    if reason.kind == _LOSING:
        return (round(100 * reason.other_figure) - round(100 * reason.figure)) / 100
    return round(reason.other_figure, 1) - round(reason.figure, 1)


def _compared(tr: Translator, story: Story, reason: Reason, better: str = "") -> str:
    if (figures := _figures(tr, reason)) is None:
        return ""
    better, worse = better or in_brief(tr, story, reason.better), in_brief(tr, story, reason.worse)
    what = tr(f"{story.game}-reason-{reason.kind}")
    if any(MINUS in figure for figure in figures):  # which a dash before it would swallow
        return f"{what}: {better} ({figures[0]}), {worse} ({figures[1]})."
    return f"{what}: {better} — {figures[0]}, {worse} — {figures[1]}."


def _figures(tr: Translator, reason: Reason) -> tuple[str, str] | None:
    """In the plainest form that tells them apart. None if none does."""
    if reason.kind == EVEN:
        return None
    both = reason.figure, reason.other_figure
    if reason.kind in _POINTS:
        ours, theirs = (tr("number", figure=round(x, 1) or 0) for x in both)
    elif _suits_tenths(reason):
        ours, theirs = (tr("review-tenths", figure=round(10 * x)) for x in both)
    else:
        ours, theirs = (_percent(tr, x) for x in both)
    return None if ours == theirs else (ours, theirs)


def _suits_tenths(reason: Reason) -> bool:
    both = reason.figure, reason.other_figure
    # The cost beside a chance of losing is in hundredths, and must add up.
    is_wide = reason.kind != _LOSING and max(both) - min(both) >= _WIDE
    return is_wide and not any(_would_seem_certain(chance, 10) for chance in both)


def _percent(tr: Translator, chance: float) -> str:
    if _would_seem_certain(chance, 100):
        return tr("review-hardly" if chance < 1 / 2 else "review-all-but")
    return tr("review-percent", figure=round(100 * chance))


def _would_seem_certain(chance: float, scale: int) -> bool:
    """A judgement gives just 0 or 1 only for what is forced, and no rounding may pass for that."""
    return 0 < chance < 1 and round(scale * chance) in (0, scale)
