"""A screen in the VK API's terms."""

import json
import re
from typing import Any

from bots.messenger import Post
from bots.screens.screen import Button, Span, utf16_length
from bots.vk.events import PAYLOAD_KEY

MAX_LABEL = 40
_COLOURS = {"": "secondary", "primary": "primary", "success": "positive", "danger": "negative"}
# VK's markup is plain text and has no escape, so whatever could begin some becomes its wide twin:
# [id1|name], @all, *id1, and HTML entities.
_MARKUP = re.compile(r"\[(?=[^\]\n]*\|)|[@*](?=\w)|&(?=#?\w+;)")


def harmless(text: str) -> str:
    return _MARKUP.sub(lambda found: chr(ord(found[0]) + 0xFEE0), text)


def fields(post: Post) -> dict[str, Any]:
    """What a send and an edit share."""
    spans = post.screen.text
    # Over the whole text, since markup could begin in one span and end in another.
    whole, start = harmless(post.screen.plain), 0
    text, bold = "", []
    for span in spans:
        piece = _mention(span) if span.style == "person" else whole[start : start + len(span.text)]
        if span.style == "bold":
            bold.append(
                {"type": "bold", "offset": utf16_length(text), "length": utf16_length(piece)}
            )
        text, start = text + piece, start + len(span.text)
    rows = [[_button(button, post.plain_buttons) for button in row] for row in post.screen.buttons]
    return {
        "message": text,
        "format_data": as_json({"version": "1", "items": bold}) if bold else None,
        "keyboard": as_json({"inline": True, "buttons": rows}) if rows else None,
        "disable_mentions": not any(span.style == "person" for span in spans),
        "dont_parse_links": True,
    }


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _mention(span: Span) -> str:
    name = harmless(span.text).translate(str.maketrans("[]|", "［］｜"))
    return f"[id{span.value}|{name}]"


def _button(button: Button, plain: bool) -> dict[str, Any]:
    label = button.label
    while utf16_length(label) > MAX_LABEL:
        label = label[:-2] + "…"
    if button.url:
        return {"action": {"type": "open_link", "label": label, "link": button.url}}
    payload = as_json({PAYLOAD_KEY: button.data})
    action = {"type": "text" if plain else "callback", "label": label, "payload": payload}
    return {"action": action, "color": _COLOURS[button.style]}
