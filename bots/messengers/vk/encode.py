"""A screen in the VK API's terms."""

import json
import re
from typing import Any

from vkbottle import Callback, Keyboard, KeyboardButtonColor, OpenLink, Text

from bots.messengers.protocol import Post
from bots.messengers.screen import Button
from bots.messengers.vk.events import PAYLOAD_KEY
from bots.wording.text import Span, utf16_length
from engine.company.text import shortened

MAX_LABEL = 40
_COLOURS = {
    "": KeyboardButtonColor.SECONDARY,
    "primary": KeyboardButtonColor.PRIMARY,
    "success": KeyboardButtonColor.POSITIVE,
    "danger": KeyboardButtonColor.NEGATIVE,
}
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
    return {
        "message": text,
        "format_data": as_json({"version": "1", "items": bold}) if bold else None,
        "keyboard": _keyboard(post),
        "disable_mentions": not any(span.style == "person" for span in spans),
        "dont_parse_links": True,
    }


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _mention(span: Span) -> str:
    name = harmless(span.text).translate(str.maketrans("[]|", "［］｜"))
    return f"[id{span.value}|{name}]"


def _keyboard(post: Post) -> str | None:
    keyboard = Keyboard(inline=True)
    for row in post.screen.buttons:
        keyboard.row()
        for button in row:
            keyboard.add(_action(button, post.plain_buttons), _COLOURS[button.style])
    return keyboard.get_json() if post.screen.buttons else None


def _action(button: Button, plain: bool) -> OpenLink | Text | Callback:
    label = shortened(button.label, MAX_LABEL, utf16_length)
    if button.url:
        return OpenLink(button.url, label)
    return (Text if plain else Callback)(label, as_json({PAYLOAD_KEY: button.data}))
