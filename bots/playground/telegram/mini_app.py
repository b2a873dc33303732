"""What Telegram hands a Mini App."""

import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

from bots.playground.chats import Account
from bots.playground.telegram import shapes

_KEYS = ("bg_color", "secondary_bg_color", "text_color", "hint_color", "button_color")
_LIGHT = ("#ffffff", "#f1f1f1", "#000000", "#999999", "#2481cc")
_DARK = ("#17212b", "#232e3c", "#f5f5f5", "#708499", "#5288c1")


def init_data(token: str, account: Account, now: float, **more: str) -> str:
    user = json.dumps(shapes.user(account), ensure_ascii=False, separators=(",", ":"))
    fields = {"user": user, "auth_date": str(int(now)), "signature": "unchecked", **more}
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    key = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    signature = hmac.new(key, lines.encode(), hashlib.sha256).hexdigest()
    return urlencode(fields | {"hash": signature}, quote_via=quote)


def fragment(data: str, is_dark: bool) -> str:
    theme = dict(zip(_KEYS, _DARK if is_dark else _LIGHT, strict=True))
    fields = {
        "tgWebAppData": data,
        "tgWebAppVersion": "9.1",
        "tgWebAppPlatform": "weba",
        "tgWebAppThemeParams": json.dumps(theme | {"button_text_color": "#ffffff"}),
    }
    return urlencode(fields, quote_via=quote)
