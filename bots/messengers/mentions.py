"""Whether a message names the bot, and what it says besides."""

import re
from typing import NamedTuple


class Addressed(NamedTuple):
    text: str  # without the bot's name
    to_bot: bool  # the name comes first or last, or in a command
    names_bot: bool


def take_mention_out(text: str, mention: str) -> Addressed:
    """`mention` is the pattern of the bot's name on this messenger."""
    parts = re.split(rf"(?:,\s*)?{mention}[,:]?", text.strip(), flags=re.IGNORECASE)
    at_an_end = not (parts[0] and re.search(r"\w", parts[-1])) or parts[0].startswith("/")
    return Addressed("".join(parts).strip(), len(parts) > 1 and at_an_end, len(parts) > 1)
