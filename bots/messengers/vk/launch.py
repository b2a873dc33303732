"""A Mini App's launch parameters."""

import hmac
from base64 import urlsafe_b64encode
from urllib.parse import parse_qsl, urlencode

from bots.messengers.protocol import Launch, Sender

FRAMES = tuple(f"https://{sub}vk.{zone}" for zone in ("ru", "com") for sub in ("", "m.", "web."))


def read_launch(query: str, app_id: int, secret: str) -> Launch | None:
    try:
        fields = sorted(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
        signed = urlencode([field for field in fields if field[0].startswith("vk_")])
        digest, named = hmac.digest(secret.encode(), signed.encode(), "sha256"), dict(fields)
        right = urlsafe_b64encode(digest).decode().rstrip("=")
        if len(named) < len(fields) or not hmac.compare_digest(right, named["sign"]):
            return None
        if int(named["vk_app_id"]) != app_id or (user := int(named["vk_user_id"])) <= 0:
            return None
        return Launch(Sender(str(user), None, named.get("vk_language")), int(named["vk_ts"]))
    except (KeyError, TypeError, ValueError):
        return None
