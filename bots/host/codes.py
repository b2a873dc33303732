"""Invite codes."""

import re
import secrets

# Each letter has a Cyrillic twin, so a code can be typed without changing the keyboard.
_LETTERS, _TWINS = "ABCEHKMPTX", "АВСЕНКМРТХ"
ALPHABET = _LETTERS + "23456789"
LENGTH = 8
_TO_LATIN = str.maketrans(_TWINS, _LETTERS, " -")
_IN_LINK = re.compile(r"[?&](?:start|ref)=(\w+)|(?:/join\s+|/t/)(\w+)", re.IGNORECASE)


def new_code() -> str:
    """It starts with a letter that no card has, so it is never taken for a move."""
    return secrets.choice("EMP") + "".join(secrets.choice(ALPHABET) for _ in range(LENGTH - 1))


def read_code(text: str) -> str | None:
    """The code, typed alone or pasted in a link or an invite; None if there is none."""
    if pasted := _IN_LINK.search(text):
        text = pasted[1] or pasted[2]
    code = text.strip().strip(".").upper().translate(_TO_LATIN)
    return code if re.fullmatch(f"[EMP][{ALPHABET}]{{{LENGTH - 1}}}", code) else None
