"""A Mini App's launch data. aiogram's own check passes over empty fields, which are signed too."""

import hmac
from urllib.parse import parse_qsl

from aiogram.utils.web_app import WebAppUser

from bots.messengers.protocol import Launch
from bots.messengers.telegram.updates import sender_of

FRAMES = ("https://web.telegram.org",)


def read_launch(data: str, token: str) -> Launch | None:
    try:
        fields = sorted(parse_qsl(data, keep_blank_values=True, strict_parsing=True))
        signed = "\n".join(f"{name}={value}" for name, value in fields if name != "hash")
        key = hmac.digest(b"WebAppData", token.encode(), "sha256")
        right, named = hmac.digest(key, signed.encode(), "sha256").hex(), dict(fields)
        if len(named) < len(fields) or not hmac.compare_digest(right, named["hash"]):
            return None
        user = WebAppUser.model_validate_json(named["user"])
        return Launch(sender_of(user), int(named["auth_date"]))
    except (KeyError, TypeError, ValueError):
        return None
