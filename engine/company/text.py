"""Text as the eye takes it: in whole characters, and by its looks."""

import unicodedata
from collections.abc import Callable

import regex

# Greek capitals come first: their small letters look like other Latin ones.
_CAPITAL_TWINS = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX")
_SMALL_TWINS = str.maketrans(
    "авекмнорстухѕјһԁԛԝіӏ" + "αικνορυχ" + "ɑɡıl1|0",
    "abekmhopctyxsjhdqwii" + "aikvopux" + "agiiiio",
)
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\s]")


def characters(text: str) -> list[str]:
    """A letter with its accents is one, and so is a flag or 👩‍💻."""
    return regex.findall(r"\X", text)


def shortened(text: str, most: int, length: Callable[[str], int] = len) -> str:
    if length(text) <= most:
        return text
    kept = ""
    for character in characters(text):
        if length(kept + character) >= most:
            break
        kept += character
    return kept.rstrip() + "…"


def looks_of(text: str) -> str:
    """The same for texts that differ only in case, in what is not drawn, or in twin letters."""
    plain = unicodedata.normalize("NFKD", _UNSEEN.sub("", text))
    return plain.translate(_CAPITAL_TWINS).casefold().translate(_SMALL_TWINS)
