"""Reading and checking what the bot asks VK to show."""

import json
import re
from collections.abc import Mapping
from typing import Any

from bots.playground.chats import Account, Button, Chat, Entity
from bots.playground.faults import CallRefused
from bots.playground.params import Json, Malformed, check_bounds, reading
from bots.playground.vk.errors import ERRORS

STYLES = {"primary": "primary", "secondary": None, "positive": "success", "negative": "danger"}
FORMATS = {"bold": "bold", "italic": "italic", "underline": "underline", "url": "text_link"}
ONE_PERSON = re.compile(r"\[id(\d+)\|[^\]]+\]|(?<!\w)[@*]id(\d+)\b")
EVERYONE = re.compile(r"(?<!\w)[@*](all|everyone|online|here|все)\b", re.IGNORECASE)
LINK = re.compile(r"https?://\S+")


def read_format(text: str, data: Any) -> list[Entity]:
    if data is None:
        return []
    with reading("format_data"):
        if str(data["version"]) != "1":
            raise Malformed("format_data has an unknown version")
        entities = [
            Entity(
                FORMATS[item["type"]],
                item["offset"],
                item["length"],
                url=item["url"] if item["type"] == "url" else None,
            )
            for item in data["items"]
        ]
        check_bounds(text, entities)
    return entities


def read_keyboard(source: str) -> list[list[Button]]:
    if not source:
        return []
    try:
        with reading("keyboard"):
            keyboard = json.loads(source)
            rows = [[_read_button(item) for item in row] for row in keyboard["buttons"]]
    except Malformed as error:
        raise _bad_keyboard(str(error)) from error
    if rows and keyboard.get("inline") is not True:
        raise _bad_keyboard("the stand-in shows only inline keyboards")
    if rows and keyboard.get("one_time"):
        raise _bad_keyboard("one_time is not available for an inline keyboard")
    if len(rows) > 6:
        raise _bad_keyboard("buttons contain too much rows")
    if not all(1 <= len(row) <= 5 for row in rows):
        raise _bad_keyboard("a row holds from 1 to 5 buttons")
    if sum(map(len, rows)) > 10:
        raise _bad_keyboard("keyboard contains too much buttons")
    return rows


def read_answer(data: Any) -> tuple[str, str | None]:
    """The snackbar's text, or the link to open."""
    if data is None:
        return "", None
    with reading("event_data"):
        if data["type"] == "show_snackbar" and 0 < len(data["text"]) <= 90:
            return data["text"], None
        if data["type"] == "open_link" and LINK.fullmatch(data["link"]):
            return "", data["link"]
    raise Malformed("event_data needs a link, or a text of up to 90 characters")


def mentioned(text: str, chat: Chat, accounts: Mapping[int, Account]) -> tuple[Account, ...]:
    ids = (int(markup or bare) for markup, bare in ONE_PERSON.findall(text))
    named = [accounts[number] for number in ids if number in accounts]
    if chat.is_group and EVERYONE.search(text):
        named += chat.members
    return tuple(dict.fromkeys(named))


def _read_button(item: Json) -> Button:
    action = item["action"]
    kind, label, payload = action["type"], action["label"], action.get("payload")
    if not 1 <= len(label) <= 40:
        raise Malformed("a label holds from 1 to 40 characters")
    if kind == "open_link":
        if item.get("color") or not LINK.fullmatch(action["link"]):
            raise Malformed("an open_link button takes a link and no color")
        return Button(label, url=action["link"])
    if kind not in ("callback", "text"):
        raise Malformed(f"unknown button type {kind}")
    if isinstance(payload, str):
        json.loads(payload)
    elif payload is not None:
        payload = json.dumps(payload, ensure_ascii=False, separators=(",", ":"))
    if len(payload or "") > 255:
        raise Malformed("a payload holds at most 255 characters")
    return Button(label, payload, None, STYLES[item.get("color") or "secondary"], kind == "text")


def _bad_keyboard(why: str) -> CallRefused:
    return CallRefused(ERRORS["bad_keyboard"], why)
