"""What a lesson says at each of its steps."""

from typing import NamedTuple

from bots.wording.table.story_data import StoryData
from engine.game import Move


class Teaching(NamedTuple):
    idea: str  # or, once a move has been taken back, why
    task: str
    wanted: Move


def teaching(data: StoryData) -> Teaching | None:
    """None unless a lesson waits for the reader."""
    table = data.table
    if not (table.lesson and table.my_turn):
        return None
    name = list(table.lesson.steps)[table.lesson.step_at(table.moves)]
    key = f"{table.game.name}-lesson-{name}"
    if table.turn.was_taken_back:
        idea = data.tr("lesson-taken-back", why=data.tr(f"{key}-wrong"))
    else:
        idea = data.tr(key)
    return Teaching(idea, data.tr(f"{key}-task"), table.lesson.moves[table.moves])


def progress(data: StoryData) -> str:
    if (lesson := data.table.lesson) is None:
        return ""
    return data.tr("lesson-step", step=lesson.step_at(data.table.moves) + 1, of=len(lesson.steps))


def last_word(data: StoryData) -> str:
    return data.tr(f"{data.table.game.name}-lesson-over") if data.table.lesson else ""
