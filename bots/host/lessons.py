"""Which guidance a newcomer no longer needs."""

from collections.abc import Set

from engine.game import AnyGame
from engine.table.holders import Source
from engine.table.model import Table
from engine.table.news import Finished, Moved
from engine.table.step import Step


def lesson_due(learned: Set[str], game: AnyGame, view: object) -> str | None:
    """The name of the guidance for this decision, unless they have met its like or ended a game."""
    if game.name in learned:
        return None
    lesson = f"{game.name}-guide-{game.situation(view)}"
    return None if lesson in learned else lesson


def learned_after(
    step: Step, before: Table, person: int, learned: frozenset[str]
) -> frozenset[str]:
    game = step.table.game
    if any(isinstance(news, Finished) for news in step.news):
        return learned | {game.name}
    pressed = any(isinstance(news, Moved) and news.source is Source.PRESSED for news in step.news)
    if (
        pressed
        and person == step.actor
        and (new := lesson_due(learned, game, before.view(step.seat)))
    ):
        return learned | {new}
    return learned
