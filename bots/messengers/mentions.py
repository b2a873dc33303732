"""Whether a message names the bot, and what it says besides."""

import re
from typing import NamedTuple


class Addressed(NamedTuple):
    text: str  # without the bot's name
    to_bot: bool  # the name comes first, or in a command
    names_bot: bool


def take_mention_out(text: str, mention: str) -> Addressed:
    """`mention` is the pattern of the bot's name on this messenger."""
    parts = re.split(rf"(?:,\s*)?{mention}[,:]?", text.strip(), flags=re.IGNORECASE)
    leads = not parts[0] or parts[0].startswith("/")
    return Addressed("".join(parts).strip(), len(parts) > 1 and leads, len(parts) > 1)
