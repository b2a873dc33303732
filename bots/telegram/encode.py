"""A screen in the Bot API's terms. Styles are entities, so nothing needs escaping."""

import json
from typing import Any

from bots.screens.screen import Button, Screen, Span, utf16_length

Json = dict[str, Any]


def entities(screen: Screen) -> list[Json]:
    found, offset = [], 0
    for span in screen.text:
        length = utf16_length(span.text)
        if span.style != "plain":
            found.append({"offset": offset, "length": length, **_entity(span)})
        offset += length
    return found


def keyboard(screen: Screen) -> str | None:
    rows = [[_button(button) for button in row] for row in screen.buttons]
    return as_field({"inline_keyboard": rows}) if rows else None


def as_field(value: object) -> str:
    """A nested value, as a form carries it. aiogram would walk it in Python first."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _entity(span: Span) -> Json:
    if span.style == "link":
        return (
            {"type": "url"} if span.text == span.value else {"type": "text_link", "url": span.value}
        )
    if span.style == "person":
        user = {"id": int(span.value), "is_bot": False, "first_name": span.text}
        return {"type": "text_mention", "user": user}
    if span.style == "time":
        return {"type": "date_time", "unix_time": int(span.value), "date_time_format": "wt"}
    return {"type": "bold"}


def _button(button: Button) -> Json:
    action = {"url": button.url} if button.url else {"callback_data": button.data}
    return {"text": button.label, **action, **({"style": button.style} if button.style else {})}
