"""Codes that people type: an invite's, and those that prove an account."""

import re
import secrets

from engine.times import MINUTE

# Each letter has a Cyrillic twin, so a code can be typed without changing the keyboard.
_LETTERS, _TWINS = "ABCEHKMPTX", "АВСЕНКМРТХ"
ALPHABET = _LETTERS + "23456789"
LENGTH = 8
SIGN_IN_DIGITS = 9
LIFE = 10 * MINUTE  # of whatever proves an account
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


def new_digits(count: int) -> str:
    return "".join(secrets.choice("0123456789") for _ in range(count))


def read_digits(text: str, count: int = SIGN_IN_DIGITS) -> str | None:
    """However they are spaced, but with no word beside them."""
    digits = re.sub(r"[\W_]", "", text)
    return digits if re.fullmatch(f"[0-9]{{{count}}}", digits) else None


def find_digits(text: str, count: int = SIGN_IN_DIGITS) -> str | None:
    """A code that is typed alone or among words, as in the club's own message."""
    numbers = re.findall(r"[0-9]+(?:[ \N{NO-BREAK SPACE}-][0-9]{3,})*", text)
    return next(filter(None, (read_digits(each, count) for each in (text, *numbers))), None)
