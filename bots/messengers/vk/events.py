"""VK's Long Poll events, as the club's inputs.

They are read as plain JSON: vkbottle's models reject a whole event for an odd attachment.
"""

import html
import json
from typing import Any

from bots.messengers.mentions import take_mention_out
from bots.messengers.protocol import Access, Input, Place, Pressed, Said, Sender

KINDS = ("message_new", "message_event", "message_allow", "message_deny")
FIRST_GROUP_CHAT = 2_000_000_000
PAYLOAD_KEY = "press"
_LANGUAGES = {0: "ru", 3: "en"}
_MEMBERSHIP = {"chat_invite_user": True, "chat_kick_user": False}


def read_event(event: dict[str, Any], community: int) -> Input | None:
    """None for whatever is not the club's business. A malformed event raises."""
    key, kind, body = str(event["event_id"]), event["type"], event["object"]
    if kind == "message_new":
        return _message(key, body, community)
    if kind == "message_event":
        message = body.get("conversation_message_id")
        return Pressed(
            key,
            _place(body["peer_id"]),
            Sender(str(int(body["user_id"]))),
            str(_payload(body.get("payload")).get(PAYLOAD_KEY, "")),
            str(int(message)) if message else None,
            str(body["event_id"]),
        )
    if kind in ("message_allow", "message_deny"):
        return Access(key, _place(body["user_id"]), allowed=kind == "message_allow")
    return None


def _message(key: str, body: dict[str, Any], community: int) -> Input | None:
    message, app = body["message"], body.get("client_info") or {}
    place = _place(message["peer_id"])
    if action := message.get("action"):
        if action.get("member_id") == -community and action["type"] in _MEMBERSHIP:
            return Access(key, place, _MEMBERSHIP[action["type"]], by=str(message["from_id"]))
        return None
    sender = None
    if int(message["from_id"]) > 0:  # a community writes under a negative id
        actions = app.get("button_actions")
        plain = None if actions is None else "callback" not in actions
        language = _LANGUAGES.get(app["lang_id"], "") if "lang_id" in app else None
        sender = Sender(str(message["from_id"]), None, language, plain)
    payload = _payload(message.get("payload"))
    if sender and payload.get("command") == "not_supported_button":
        sender, payload = sender._replace(plain_buttons=True), _payload(payload.get("payload"))
    if sender and PAYLOAD_KEY in payload:
        return Pressed(key, place, sender, str(payload[PAYLOAD_KEY]), None, None)
    text = (
        "/start" if payload.get("command") == "start" else html.unescape(message.get("text") or "")
    )
    text, to_bot, names_bot = take_mention_out(text, rf"\[(?:club|public){community}\|[^\]]*\]")
    forwards = [html.unescape(old.get("text") or "") for old in message.get("fwd_messages") or ()]
    replied = (message.get("reply_message") or {}).get("conversation_message_id")
    return Said(
        key,
        place,
        sender,
        text,
        float(message["date"]),
        str(replied) if replied else None,
        link=str(message.get("ref") or ""),
        to_bot=to_bot or not place.is_group,
        forwarded="\n".join(forwards) if forwards else None,
        names_bot=names_bot,
    )


def _place(peer: int) -> Place:
    return Place(str(int(peer)), int(peer) > FIRST_GROUP_CHAT)


def _payload(payload: object) -> dict[str, Any]:
    """Anyone can forge one, so it may be anything."""
    try:
        payload = json.loads(payload) if isinstance(payload, str) else payload
    except ValueError:
        return {}
    return payload if isinstance(payload, dict) else {}
