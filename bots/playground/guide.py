"""The way to a first evening: how far the playground's people have come, and their shortcuts."""

from enum import StrEnum
from typing import NamedTuple, Protocol


class Stage(StrEnum):
    """What is to be done next. The page has a hint for each."""

    CIRCLE = "circle"
    PLAN = "plan"
    LINK = "link"
    OTHERS = "others"
    GROUP = "group"
    AGREE = "agree"
    QUESTION = "question"
    HOUR = "hour"
    HERE = "here"
    DEAL = "deal"
    PLAY = "play"
    END = "end"
    CHRONICLE = "chronicle"


class Progress(NamedTuple):
    stage: Stage = Stage.CIRCLE
    code: str = ""  # of the circle in the Telegram group
    keeper: str = ""  # their account, in a messenger
    question_at: float | None = None
    evening_at: float | None = None  # the next one of any circle


class Guide(Protocol):
    """The club's side, since the playground sees only its chats."""

    async def progress(self) -> Progress: ...

    async def bring_everyone(self) -> None:
        """Each member says that they are here."""

    async def play_out(self) -> None:
        """Everyone at the gathering plays their game to its end, as a novice would."""
