"""Reading and checking what the bot asks Telegram to show."""

import re
from typing import Any

from bots.playground.chats import Button, Entity
from bots.playground.faults import CallRefused
from bots.playground.params import Json, Malformed, check_bounds, reading
from bots.playground.telegram.errors import ERRORS

ENTITY_TYPES = re.compile(
    "mention|hashtag|cashtag|bot_command|url|email|phone_number|bold|italic|underline"
    "|strikethrough|spoiler|(expandable_)?blockquote|code|pre|text_link|text_mention|date_time"
)
TIME_FORMAT = re.compile("r|w?[dD]?[tT]?")
LINK = re.compile(r"(https?|tg)://\S+")
BUTTON_LINK = re.compile(r"tg://\S+|https?://[^\s/]+\.\S+")  # "localhost" will not do


def read_text(text: str, entities: Any, parse_mode: str | None) -> tuple[str, list[Entity]]:
    if not text.strip():
        raise CallRefused(ERRORS["empty_text"])
    if len(text) > 4096:
        raise CallRefused(ERRORS["text_too_long"])
    return text, _read_entities(text, entities, parse_mode)


def read_caption(text: str, entities: Any, parse_mode: str | None) -> tuple[str, list[Entity]]:
    if len(text) > 1024:
        raise CallRefused(ERRORS["caption_too_long"])
    return text, _read_entities(text, entities, parse_mode)


def read_keyboard(markup: Any) -> list[list[Button]]:
    if markup is None:
        return []
    with reading("inline_keyboard"):
        rows = [[_read_button(item) for item in row] for row in markup["inline_keyboard"] if row]
    # Telegram drops the excess without a word, which a test should hear about.
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise CallRefused(ERRORS["keyboard_too_big"])
    return rows


def read_commands(commands: Any) -> list[Json]:
    with reading("commands"):
        if len(commands) > 100 or not all(
            re.fullmatch("[a-z0-9_]{1,32}", item["command"]) and 0 < len(item["description"]) <= 256
            for item in commands
        ):
            raise CallRefused(ERRORS["bad_command"])
        return list(commands)


def _read_button(item: Json) -> Button:
    is_app = "web_app" in item and "url" not in item
    url = item["web_app"]["url"] if is_app else item.get("url")
    button = Button(item["text"], item.get("callback_data"), url, item.get("style"), is_app=is_app)
    if not button.label or (button.data is None) == (button.url is None):
        raise Malformed("an inline button needs a text, and either callback_data or url")
    if button.style not in (None, "primary", "success", "danger"):
        raise Malformed("invalid button style specified")
    if button.data is not None and not 1 <= len(button.data.encode()) <= 64:
        raise CallRefused(ERRORS["bad_button_data"])
    if button.url is not None and not BUTTON_LINK.fullmatch(button.url):
        raise CallRefused(ERRORS["bad_button_url"])
    return button


def _read_entities(text: str, items: Any, parse_mode: str | None) -> list[Entity]:
    if parse_mode:
        raise Malformed("the stand-in reads entities, not parse_mode")
    if not items:
        return []
    with reading("entities"):
        entities = [_read_entity(item) for item in items]
        check_bounds(text, entities)
    return entities


def _read_entity(item: Json) -> Entity:
    kind = item["type"]
    entity = Entity(
        kind,
        item["offset"],
        item["length"],
        url=item["url"] if kind == "text_link" else None,
        user=item["user"]["id"] if kind == "text_mention" else None,
        unix_time=item["unix_time"] if kind == "date_time" else None,
        date_time_format=item.get("date_time_format"),
    )
    if not ENTITY_TYPES.fullmatch(kind):
        raise Malformed("can't parse entities: unsupported type specified")
    if entity.url is not None and not LINK.fullmatch(entity.url):
        raise Malformed("can't parse entities: wrong URL")
    if not TIME_FORMAT.fullmatch(entity.date_time_format or ""):
        raise Malformed("can't parse entities: invalid date-time format")
    return entity
