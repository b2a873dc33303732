"""A decision that is tried again: what its player knew, and the answer to their new move."""

from typing import NamedTuple

from bots.wording.scores import figure
from bots.wording.table import reasons
from bots.wording.table.data import TableData
from bots.wording.table.status import house_rules_line
from bots.wording.table.story import Story
from bots.wording.translator import Translator
from engine.cards import Cards
from engine.game import Judgement, Move, Verdict, totals
from engine.knowing import Known
from engine.review import OwnDeal, is_as_good_as_any
from engine.zones import ZoneId, ZoneKind


class Fact(NamedTuple):
    text: str
    cards: Cards = ()


class Reply(NamedTuple):
    verdict: Verdict
    title: str
    lines: list[str]
    principle: str = ""


def passing(data: TableData, own: OwnDeal, number: int, known: Known) -> list[str]:
    """Which way the cards are about to go, or which went and came."""
    tr, seat, players = data.tr, own.cards.moves[number].seat, len(data.table.seats)

    def told(key: str, other: ZoneId, cards: Cards = ()) -> str:
        assert other.seat is not None
        side = {1: "left", players - 1: "right"}.get((other.seat - seat) % players, "across")
        name = data.name_at(other.seat, number, own.number)
        return tr(key, side=side, name=name, cards=tr.cards(cards))

    target = own.cards.game.offers(own.cards.view_before(number)).target
    if target and target.kind is ZoneKind.PASSED:
        return [told("review-passing", target)]
    gave = (told("review-gave", s.target, s.cards) for s in known.passes if s.source.seat == seat)
    got = (told("review-got", s.source, s.cards) for s in known.passes if s.target.seat == seat)
    return [*gave, *got]


def background(data: TableData, own: OwnDeal, number: int, known: Known) -> list[Fact]:
    """The rest of what the master's answer rests on."""
    tr, seats = data.tr, range(len(data.table.seats))
    piles = (zone.cards for zone in known.zones if zone.id.kind is ZoneKind.PILE)
    facts = [Fact(tr("review-whole-pile"), pile) for pile in piles if len(pile) > 1]
    if known.gone:
        facts.append(Fact(tr("review-gone"), known.gone))
    if at_stake := data.story.still_at_stake(tr, own.cards.view_before(number)):
        facts.append(Fact(at_stake))
    if own.number:
        before = totals(data.table.results[: own.number], len(seats))
        scores = (f"{data.name_at(n, number, own.number)}\u00a0{figure(before[n])}" for n in seats)
        facts.append(Fact(tr("review-scores", scores=", ".join(scores))))
    if length := data.story.describe_options(data):
        facts.append(Fact(tr("review-options", options=length.lower())))
    if house_rules := house_rules_line(data):
        facts.append(Fact(f"{house_rules}."))
    return facts


def reply(
    tr: Translator, story: Story, own: OwnDeal, number: int, move: Move, judged: Judgement
) -> Reply:
    """A good move comes with the habit that it keeps and the move played broke, if there is one."""
    played, first = own.cards.moves[number], own.judged[number]
    if first.verdict is Verdict.GOOD:
        return to_another(tr, story, move, judged, played, first)
    if move == played:
        title = tr("review-try-same", move=reasons.in_brief(tr, story, move))
        return Reply(first.verdict, title, _shortfall(tr, story, first))
    said = to_another(tr, story, move, judged, played, first)
    if said.verdict is not Verdict.GOOD:
        return said
    return said._replace(
        principle=reasons.principle(tr, own.cards, number, first._replace(best=move))
    )


def to_another(
    tr: Translator, story: Story, move: Move, judged: Judgement, played: Move, first: Judgement
) -> Reply:
    """`first` is of the move that was played, and `judged` of this one."""
    title = tr(f"review-try-{judged.verdict}", move=reasons.in_brief(tr, story, move))
    if judged.verdict is not Verdict.GOOD:
        return Reply(judged.verdict, title, _shortfall(tr, story, judged))
    reason, figures = judged.reason, reasons.why_better(tr, story, judged)
    if first.best == played or (judged.loss and figures and reason and reason.better == move):
        return Reply(
            Verdict.GOOD, title, figures
        )  # nothing was amiss, or it is for the game's sake
    if not is_as_good_as_any(judged):
        best = reasons.in_brief(tr, story, judged.best)
        near = tr("review-try-near", best=best, cost=_cost(tr, story, judged))
        return Reply(Verdict.GOOD, title, [near, *figures])
    best, worse = (reasons.in_brief(tr, story, each) for each in (first.best, played))
    key = "review-try-best" if move == first.best else "review-try-level"
    gain = tr(key, best=best, cost=_cost(tr, story, first), played=worse)
    figures = reasons.why_better(tr, story, first) if move == first.best else figures
    return Reply(Verdict.GOOD, title, [gain, *figures])


def _shortfall(tr: Translator, story: Story, judged: Judgement) -> list[str]:
    """Without the master's move, which is still to be found."""
    figures = reasons.why_better(tr, story, judged, better=tr("review-masters-move"))
    return [tr("review-try-short", cost=_cost(tr, story, judged)), *figures]


def _cost(tr: Translator, story: Story, judged: Judgement) -> str:
    return reasons.cost(tr, story, reasons.loss_as_shown(judged))
