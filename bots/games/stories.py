"""The list of the games' stories."""

from bots.games.hearts.story import HeartsStory
from bots.games.vandtia.story import VandtiaStory
from bots.wording.table.story import Story

STORIES: dict[str, Story] = {"hearts": HeartsStory("hearts"), "vandtia": VandtiaStory("vandtia")}
