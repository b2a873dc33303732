"""Draws the home screen's icons from `icon.svg`: `python -m tests.icons`.

They are kept as files, so that a club with no pictures never loads the painter.
"""

import re
from io import BytesIO

from PIL import Image, ImageChops
from resvg_py import svg_to_bytes

from bots.web.assets import STATIC

FOLDER = STATIC / "icons"
LAMP = (
    '<radialGradient id="lamp" cy=".4" r=".75"><stop stop-color="#347d5c"/>'
    '<stop offset="1" stop-color="#143f31"/></radialGradient>'
)


def draw(markup, size):
    source = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{markup}</svg>'
    pixels = svg_to_bytes(source, width=size, height=size, skip_system_fonts=True)
    return Image.open(BytesIO(pixels)).convert("RGBA")


def icons():
    cards = re.search(r"<g.*</g>", (STATIC / "icon.svg").read_text("utf-8"), re.S)[0]

    def on_cloth(scale, corner=0):
        cloth = f'{LAMP}<rect width="100" height="100" rx="{corner}" fill="url(#lamp)"/>'
        return (
            f'{cloth}<g transform="translate(50 50) scale({scale}) translate(-49 -51)">{cards}</g>'
        )

    # Android shows only a badge's opacity: the paper stays, and the inks are cut out of it.
    flat = Image.alpha_composite(Image.new("RGBA", (96, 96), "black"), draw(cards, 96))
    badge = Image.new("RGBA", flat.size, "white")
    badge.putalpha(flat.getchannel("B").point(lambda blue: min(255, max(0, blue - 60) * 3 // 2)))
    return {
        "192": draw(on_cloth(0.86, corner=22), 192),
        "512": draw(on_cloth(0.86, corner=22), 512),
        # A launcher may cut away all but a circle of four fifths of the width.
        "maskable": draw(on_cloth(0.72), 512),
        # iOS rounds the corners itself, and shows black through whatever is clear.
        "apple": draw(on_cloth(0.82), 180),
        "badge": badge,
    }


def differs(name, picture):
    """By more than two versions of the painter might."""
    difference = ImageChops.difference(Image.open(FOLDER / f"{name}.png"), picture)
    return max(most for _, most in difference.getextrema()) > 32


if __name__ == "__main__":
    for name, picture in icons().items():
        picture.save(FOLDER / f"{name}.png", optimize=True)
