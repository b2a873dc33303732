"""The page's deck as pixels. `ui/drawing.js` explains the layers, and reads them the same way."""

import json
import re
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from resvg_py import svg_to_bytes

_SOURCE = Path(__file__).parents[1] / "web" / "static" / "ui" / "deck.js"
_JSON = re.sub(r"(?m)^//.*|^export const DECK =|;$", "", _SOURCE.read_text("utf-8"))
_DECK = json.loads(_JSON)
INKS: dict[str, str] = _DECK["inks"]


def drawing(
    name: str, view: tuple[int, int], width: int, ink: str = "white", **parts: str
) -> Image.Image:
    """What lies in a box of the size `view` about the shape's centre, `width` pixels across."""
    across, down = view
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg"'
        f' viewBox="{-across / 2} {-down / 2} {across} {down}"'
        f' width="{width}" height="{round(width * down / across)}" color="{ink}"'
        f' stroke-linecap="round" stroke-linejoin="round">{_markup([name], parts)}</svg>'
    )
    return Image.open(BytesIO(svg_to_bytes(source, skip_system_fonts=True)))


@cache
def pip(suit: str, size: int) -> Image.Image:
    return drawing(suit, (104, 104), size).getchannel("A")


@cache
def letter(rank: str, size: int) -> Image.Image:
    return drawing("letter", (64, 64), size, rank=f"rank-{rank}").getchannel("A")


def _markup(layer: list[Any], parts: Mapping[str, str]) -> str:
    name, *rest = layer
    plain = name.removeprefix("~")
    shape = _DECK["shapes"].get(parts.get(plain, plain))
    if not shape:
        return _path(INKS.get(name, name), *rest)
    markup = "".join(_markup(inner, parts) for inner in shape)
    return _placed(markup if plain == name else markup + _placed(markup, scale=-1), *rest)


def _placed(markup: str, x: float = 0, y: float = 0, scale: float = 1, ink: str = "") -> str:
    colour = f' color="{INKS[ink]}"' if ink else ""
    return f'<g transform="translate({x} {y}) scale({scale})"{colour}>{markup}</g>'


def _path(ink: str, path: str, width: float = 0, dashes: str = "none") -> str:
    if path.startswith("|"):
        path = path[1:] + _mirrored(path[1:])
    path = re.sub(r"M[-\d. ]+(?=M|$)", r"\g<0>h.1", path)
    line = f'fill="none" stroke="{ink}" stroke-width="{width}" stroke-dasharray="{dashes}"'
    return f'<path d="{path}" {line}/>' if width else f'<path d="{path}" fill="{ink}"/>'


def _mirrored(path: str) -> str:
    numbers = list(map(float, re.findall(r"-?[\d.]+", path)))
    points = [f"{-x} {y}" for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    steps = ["M", *reversed(re.findall("[A-Z]", path[1:]))]
    return "".join(
        step + " ".join(points.pop() for _ in range({"Q": 2, "C": 3}.get(step, 1)))
        for step in steps
    )
