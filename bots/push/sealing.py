"""A push's encryption (RFC 8291), and the token that says which club sent it (RFC 8292)."""

import base64

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from joserfc import jwt
from joserfc.jwk import ECKey
from yarl import URL

from engine.times import HOUR
from storage.subscriptions import Browser

# A service must take 4096 bytes, of which the header, the tag and the padding's mark are 103.
MOST_BYTES = 3993
# A service refuses one for more than a day, and half of that forgives a wrong clock either way.
_TOKEN_LIFE = 12 * HOUR
_TOKENS_KEPT = 100


def sealed(
    content: bytes,
    browser: Browser,
    own_key: ec.EllipticCurvePrivateKey | None = None,
    salt: bytes | None = None,
) -> bytes:
    """The key and the salt are new for each message, unless a test gives them."""
    body: bytes = http_ece.encrypt(
        content,
        salt,
        private_key=own_key or ec.generate_private_key(ec.SECP256R1()),
        dh=browser.public_key,
        auth_secret=browser.secret,
    )
    return body


def base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Signer:
    def __init__(self, secret: bytes, page: str) -> None:
        curve = ec.SECP256R1()
        key = ec.derive_private_key(int.from_bytes(secret) % (curve.group_order - 1) + 1, curve)
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key, self._key = base64url(point), ECKey.import_key(key)
        self._contact = f"https://{URL(page).host_subcomponent}"
        self._tokens: dict[str, tuple[float, str]] = {}

    def authorization(self, origin: str, now: float) -> str:
        """Apple asks that a token be renewed no oftener than hourly."""
        made_at, token = self._tokens.get(origin, (0, ""))
        if not 0 <= now - made_at <= HOUR:
            claims = {"aud": origin, "exp": int(now + _TOKEN_LIFE), "sub": self._contact}
            token = jwt.encode({"alg": "ES256"}, claims, self._key)
            if len(self._tokens) >= _TOKENS_KEPT:  # some services have hosts without number
                self._tokens.clear()
            self._tokens[origin] = now, token
        return f"vapid t={token}, k={self.public_key}"
