"""The list of the games' screens."""

from bots.screens.game import GameScreens
from bots.screens.hearts import HeartsScreens
from bots.screens.vandtia import VandtiaScreens

SCREENS: dict[str, GameScreens] = {"hearts": HeartsScreens(), "vandtia": VandtiaScreens()}
