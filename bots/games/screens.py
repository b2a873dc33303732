"""The list of the games' screens."""

from bots.games.game_screens import GameScreens
from bots.games.hearts.screens import HeartsScreens
from bots.games.vandtia.screens import VandtiaScreens

SCREENS: dict[str, GameScreens] = {"hearts": HeartsScreens(), "vandtia": VandtiaScreens()}
