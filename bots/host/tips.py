"""Which guidance a newcomer no longer needs."""

from collections.abc import Set

from engine.game import AnyGame
from engine.games import GAMES
from engine.table.holders import Source
from engine.table.model import Table
from engine.table.news import Finished, Moved
from engine.table.step import Step


def tip_due(learned: Set[str], game: AnyGame, view: object) -> str | None:
    """The name of the guidance for this decision, unless they have met its like or ended a game."""
    if game.name in learned:
        return None
    tip = f"{game.name}-guide-{game.situation(view)}"
    return None if tip in learned else tip


def lessons_offered(learned: Set[str]) -> list[str]:
    """The games with a lesson in which they have yet to make a move."""
    begun = {each.partition("-guide-")[0] for each in learned}
    return [name for name, game in GAMES.items() if game.lesson and name not in begun]


def learned_after(
    step: Step, before: Table, person: int, learned: frozenset[str]
) -> frozenset[str]:
    game = step.table.game
    if any(isinstance(news, Finished) for news in step.news):
        return learned | {game.name}
    pressed = any(isinstance(news, Moved) and news.source is Source.PRESSED for news in step.news)
    is_own = pressed and before.running and person == step.actor
    if is_own and (new := tip_due(learned, game, before.view(step.seat))):
        return learned | {new}
    return learned
