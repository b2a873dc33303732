"""The commands that a messenger lists in its menu."""

from engine.games import GAMES

GROUP_COMMANDS = (*GAMES, "daily", "circle", "evening", "tables", "history", "rules", "help")
PERSONAL_COMMANDS = (
    "find",
    "practice",
    "profile",
    "partners",
    "settings",
    "holiday",
    "accounts",
    "forget",
)
PRIVATE_COMMANDS = (*GROUP_COMMANDS, *PERSONAL_COMMANDS, "feedback")
