"""Text as masks: set in Roboto, fitted to a width, and free of signs that the font lacks."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from bots.pictures.shapes import mark

_FONT = files("fontpkg_roboto") / "files" / "Roboto[wdth,wght].ttf"
MEDIUM, BOLD = 500, 700
_NORMAL, _NARROW = 100, 75
# More than any picture has room for.
_MOST_LETTERS = 80


@lru_cache(maxsize=1024)
def words(text: str, size: int, room: int, weight: int = MEDIUM) -> Image.Image:
    """The text, narrowed and then cut short if it is wider than `room`."""
    text = drawable(text)
    font = _font(size, weight, _NORMAL)
    if font.getlength(text) > room:
        font = _font(size, weight, _NARROW)
        text = _shortened(text, font, room)
    return _set(text, font, size)


@lru_cache(maxsize=512)
def name_tag(name: str, computer: bool, size: int, room: int) -> Image.Image:
    """A name, after a robot for a computer, or a figure if it has no letter that can be drawn."""
    nameless = name and not any(map(str.isalpha, drawable(name)))
    if not computer and not nameless:
        return words(name, size, room)
    sign = mark("robot" if computer else "person", size * 5 // 6)
    indent = sign.width + size // 6
    text = words(name, size, room - indent)
    tag = Image.new("L", (indent + text.width, text.height))
    tag.paste(sign, (0, (text.height - sign.height) // 2 - 1))
    tag.paste(text, (indent, 0))
    return tag


def wrapped(text: str, size: int, room: int, most: int, weight: int = MEDIUM) -> list[Image.Image]:
    """Its lines. A name, between isolates, leaves dots if none of it can be drawn."""
    font, lines = _font(size, weight, _NORMAL), [""]
    text = re.sub("\u2068(.*?)\u2069", lambda name: drawable(name[1]) or "•••", text)
    for word in filter(None, map(drawable, text.split(" "))):
        if lines[-1] and len(lines) < most and font.getlength(f"{lines[-1]} {word}") > room:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return [words(line, size, room, weight) for line in lines if line]


def drawable(text: str) -> str:
    """Ornamental letters become plain ones, and whatever would show as a box is dropped."""
    plain = "".join(
        letter if _in_font(letter) else unicodedata.normalize("NFKC", letter)
        for letter in unicodedata.normalize("NFC", " ".join(text[:_MOST_LETTERS].split()))
    )
    return " ".join("".join(filter(_in_font, plain)).split())


@lru_cache(maxsize=4096)
def _in_font(letter: str) -> bool:
    # Controls have no shape, and loose accents can pile up over the next line.
    if unicodedata.category(letter)[0] in "CM":
        return False
    font = _font(16, MEDIUM, _NORMAL)
    return bytes(font.getmask(letter)) != bytes(font.getmask("\U0010ffff"))


def _shortened(text: str, font: ImageFont.FreeTypeFont, room: int) -> str:
    if font.getlength(text) <= room:
        return text
    # A closing number or initial is what tells namesakes apart.
    last = text.rpartition(" ")[2]
    ending = "…" + (last if len(last) <= 3 else "")
    width = font.getlength(ending)
    for count, letter in enumerate(text):
        width += font.getlength(letter)
        if width > room:
            return text[:count].rstrip() + ending
    return text


def _set(text: str, font: ImageFont.FreeTypeFont, size: int) -> Image.Image:
    """The mask's middle is the middle of the capitals, whatever the letters."""
    mask = Image.new("L", (max(1, ceil(font.getlength(text))), round(size * 1.3)))
    ImageDraw.Draw(mask).text((0, size), text, 255, font, anchor="ls")
    return mask


@cache
def _font(size: int, weight: int, width: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so pictures are the same everywhere.
    font = ImageFont.truetype(str(_FONT), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight, width])
    return font
