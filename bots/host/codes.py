"""Codes that people type: an invite's, and those that prove an account."""

import re
import secrets

from engine.times import MINUTE

# Each letter has a Cyrillic twin, so a code can be typed without changing the keyboard.
_LETTERS, _TWINS = "ABCEHKMPTX", "АВСЕНКМРТХ"
ALPHABET = _LETTERS + "23456789"
LENGTH = 8
_CIRCLE_LENGTH = 12  # it lasts for years, and so must stand more guesses
SIGN_IN_DIGITS = 9
LIFE = 10 * MINUTE  # of whatever proves an account
_TO_LATIN = str.maketrans(_TWINS, _LETTERS, " -")
_CODE = re.compile(f"[EMP][{ALPHABET}]{{{LENGTH - 1}}}")
_CIRCLE_CODE = re.compile(f"C[2-9][{ALPHABET}]{{{_CIRCLE_LENGTH - 2}}}")
_CIRCLE_AMONG_WORDS = re.compile(rf"(?<![^\W_])[^\W_]{{{_CIRCLE_LENGTH}}}(?![^\W_])")
_IN_LINK = re.compile(r"(?:[?&](?:start|startapp|ref)=|/join\s+|\b[tc]/)([^\W_]+)", re.IGNORECASE)
# Each word of a code's length, and each two halves of one.
_AMONG_WORDS = re.compile(r"(?<![^\W_])(?=([^\W_]{4}[ -]?[^\W_]{4})(?![^\W_]))")


def new_code() -> str:
    """It starts with a letter that no card has, so it is never taken for a move."""
    return secrets.choice("EMP") + "".join(secrets.choice(ALPHABET) for _ in range(LENGTH - 1))


def new_circle_code() -> str:
    """No word begins with a letter and a digit."""
    rest = (secrets.choice(ALPHABET) for _ in range(_CIRCLE_LENGTH - 2))
    return "C" + secrets.choice("23456789") + "".join(rest)


def read_circle_code(text: str) -> str | None:
    code = read_code(text)
    return code if code and _CIRCLE_CODE.fullmatch(code) else None


def read_code(text: str) -> str | None:
    """A table's or a circle's, alone or in a link, an invite or a sentence."""
    alone = " ".join(re.findall(r"[^\W_]+", text))
    words = sorted(filter(_stands_out, _AMONG_WORDS.findall(text)), key=lambda w: not w.isascii())
    found = (*_IN_LINK.findall(text), alone, *_CIRCLE_AMONG_WORDS.findall(text), *words)
    spelt = (each.upper().translate(_TO_LATIN) for each in found)
    return next((c for c in spelt if _CODE.fullmatch(c) or _CIRCLE_CODE.fullmatch(c)), None)


def _stands_out(word: str) -> bool:
    """«Матрасах» and "make them" are spelt like codes too."""
    is_one_latin_word = word.isascii() and word.isalpha()
    return is_one_latin_word or word.isupper() or any(map(str.isdigit, word))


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
