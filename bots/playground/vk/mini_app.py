"""What VK hands a Mini App."""

import base64
import hashlib
import hmac
from urllib.parse import urlencode

from bots.playground.chats import Account


def launch_params(app_id: int, secret: str, account: Account, now: float) -> str:
    fields = {
        "vk_access_token_settings": "",
        "vk_app_id": app_id,
        "vk_are_notifications_enabled": 0,
        "vk_is_app_user": 1,
        "vk_language": account.language,
        "vk_platform": "desktop_web",
        "vk_ref": "other",
        "vk_ts": int(now),
        "vk_user_id": account.id,
    }
    digest = hmac.new(secret.encode(), urlencode(fields).encode(), hashlib.sha256).digest()
    return urlencode(fields | {"sign": base64.urlsafe_b64encode(digest).rstrip(b"=").decode()})
