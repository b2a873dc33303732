"""The page's deck and portraits as pixels. `ui/drawing.js` explains the layers."""

import json
import re
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from resvg_py import svg_to_bytes

_Art = Mapping[str, Any]  # its inks and its shapes


def _read(file: str) -> _Art:
    source = (Path(__file__).parents[1] / "web" / "static" / "ui" / file).read_text("utf-8")
    art: _Art = json.loads(re.sub(r"(?m)^//.*|^export const \w+ =|;$", "", source))
    return art


_DECK, _CAST = _read("deck.js"), _read("cast.js")
INKS: dict[str, str] = _DECK["inks"]


def drawing(
    name: str, view: tuple[int, int], width: int, ink: str = "white", **parts: str
) -> Image.Image:
    """What lies in a box of the size `view` about the shape's centre, `width` pixels across."""
    return _pixels(_markup(_DECK, [name], parts), view, width, ink)


def portrait(name: str, size: int, ground: str) -> Image.Image:
    """A square, lit from behind the head as on the page."""
    light = "".join(f'<circle r="{r}" fill="#fff" opacity=".12"/>' for r in (44, 36))
    face = _markup(_CAST, [name if name in _CAST["shapes"] else "nobody"], {})
    return _pixels(f'<circle r="80" fill="{ground}"/>{light}{face}', (100, 100), size, "white")


def _pixels(markup: str, view: tuple[int, int], width: int, ink: str) -> Image.Image:
    across, down = view
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg"'
        f' viewBox="{-across / 2} {-down / 2} {across} {down}"'
        f' width="{width}" height="{round(width * down / across)}" color="{ink}"'
        f' stroke-linecap="round" stroke-linejoin="round">{markup}</svg>'
    )
    return Image.open(BytesIO(svg_to_bytes(source, skip_system_fonts=True)))


@cache
def pip(suit: str, size: int) -> Image.Image:
    return drawing(suit, (104, 104), size).getchannel("A")


@cache
def letter(rank: str, size: int) -> Image.Image:
    return drawing("letter", (64, 64), size, rank=f"rank-{rank}").getchannel("A")


def _markup(art: _Art, layer: list[Any], parts: Mapping[str, str]) -> str:
    name, *rest = layer
    plain = name.removeprefix("~")
    shape = art["shapes"].get(parts.get(plain, plain))
    if not shape:
        return _path(art["inks"].get(name, name), *rest)
    markup = "".join(_markup(art, inner, parts) for inner in shape)
    return _placed(art, markup if plain == name else markup + _placed(art, markup, scale=-1), *rest)


def _placed(
    art: _Art, markup: str, x: float = 0, y: float = 0, scale: float = 1, ink: str = ""
) -> str:
    colour = f' color="{art["inks"][ink]}"' if ink else ""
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
