"""Draws every state of the page at five sizes, in both languages, light and dark.

Run: python -m tests.gallery FOLDER [pytest's options, such as -k vandtia], and open its index.html.
"""

import os
import sys
from html import escape
from pathlib import Path

import pytest

from tests.pages.conftest import SIZES

STATES = sorted(Path(__file__).with_name("pages").glob("test_every_*.py"))


def index(folder):
    """A row of the five sizes for each state, language and scheme."""
    rows = []
    for first in sorted(folder.glob("*/{}x{}-*.png".format(*SIZES[0]))):
        state, (_, language, scheme) = escape(first.parent.name), first.stem.split("-")
        files = (f"{state}/{width}x{height}-{language}-{scheme}.png" for width, height in SIZES)
        pictures = "".join(f'<img loading="lazy" src="{file}" alt=""> ' for file in files)
        rows.append(f"<h2>{state}, {language}, {scheme}</h2><p>{pictures}</p>")
    style = "<style>p { white-space: nowrap } img { vertical-align: top }</style>"
    return f"<!doctype html><meta charset=utf-8><title>Gallery</title>{style}{''.join(rows)}"


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    os.environ["GALLERY"] = str(folder := Path(sys.argv[1]).resolve())
    folder.mkdir(parents=True, exist_ok=True)
    status = pytest.main(["-q", *map(str, STATES), *sys.argv[2:]])
    (folder / "index.html").write_text(index(folder), "utf-8")
    sys.exit(status)
