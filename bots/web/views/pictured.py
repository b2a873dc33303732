"""The pictures that open the rules, which are declared beside the words that they illustrate.

A subject's wording has `<subject>-picture-title-N`, `-picture-row-N` and `-picture-N`, the text.
Each line of a row is a group: its pieces, a colon and a caption. A piece is a card (`QS`), a back
(`??`), a portrait (`@fox`) or a sign (`=moon`). After it, `+` raises it and `-` plays it down.
"""

from itertools import count, takewhile

from bots.web.wire import review as wire
from bots.wording.translator import Translator
from engine.cards import NAMES, read_card


def pictures(tr: Translator, subject: str, **values: str | float) -> list[wire.RulesPicture]:
    numbers = takewhile(lambda n: tr.has(f"{subject}-picture-{n}"), count())
    return [
        {
            "title": tr(f"{subject}-picture-title-{n}"),
            "groups": [*map(_group, tr(f"{subject}-picture-row-{n}", **values).splitlines())],
            "text": tr(f"{subject}-picture-{n}", **values),
        }
        for n in numbers
    ]


def _group(line: str) -> wire.PieceGroup:
    pieces, _, caption = line.partition(":")
    return {"pieces": [*map(_piece, pieces.split())], "caption": caption.strip()}


def _piece(word: str) -> wire.Piece:
    name = word.rstrip("+-")
    piece: wire.Piece = {"kind": "back", "name": "", "look": ""}
    if name != word:
        piece["look"] = "raised" if word.endswith("+") else "lesser"
    if name[0] in "@=":
        piece["kind"], piece["name"] = "portrait" if name[0] == "@" else "sign", name[1:]
    elif name != "??":
        piece["kind"], piece["name"] = "card", NAMES[read_card(name)]
    return piece
