"""A strict stand-in for the browsers' push services, on loopback, with browsers to deliver to.

It checks each request by RFC 8030 and RFC 8292, and opens it by RFC 8291 with none of the
sender's code or libraries but for the ciphers.
"""

import base64
import hmac
import json
import re
import secrets
import time
from dataclasses import dataclass

from aiohttp import web
from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from bots.playground.loopback import serve

FIELDS = {"title": str, "body": str, "url": str, "tag": str, "silent": bool, "badge": int}
FIELDS |= {"lang": str}


def to_text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def to_bytes(text):
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))


def point_of(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Refusal(Exception):
    def __init__(self, status, reason):
        self.status, self.reason = status, reason


def require(condition, reason, status=400):
    if not condition:
        raise Refusal(status, reason)


def opened(body, key, secret):
    """The plain text of a message to the browser that has this private key and secret."""

    def derived(salt, material, info, length):
        return hmac.digest(hmac.digest(salt, material, "sha256"), info + b"\1", "sha256")[:length]

    salt, size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
    require(body[20:22] == b"\x41\4", "the key id is not an uncompressed point")
    require(17 <= len(record) <= size, "it is not one record")
    shared = key.exchange(ec.ECDH(), key_at(sender))
    material = derived(secret, shared, b"WebPush: info\0" + point_of(key) + sender, 32)
    cipher = AESGCM(derived(salt, material, b"Content-Encoding: aes128gcm\0", 16))
    nonce = derived(salt, material, b"Content-Encoding: nonce\0", 12)
    padded = cipher.decrypt(nonce, record, None).rstrip(b"\0")
    require(padded.endswith(b"\2"), "the last record is not marked")
    return padded[:-1]


@dataclass
class Push:
    data: dict
    ttl: int
    urgency: str
    topic: str | None

    def __getattr__(self, name):
        if name not in FIELDS:
            raise AttributeError(name)
        return self.data[name]


class PushBrowser:
    """`answer` is a status, or a handler, with which its service then refuses what is valid."""

    def __init__(self, endpoint, club_key):
        self.endpoint, self.club_key = endpoint, club_key
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.pushes, self.tries, self.answer = [], 0, None

    @property
    def subscription(self):
        """As `PushSubscription.toJSON()` gives it."""
        keys = {"p256dh": to_text(point_of(self.key)), "auth": to_text(self.secret)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def take(self):
        """What has come since the last look."""
        taken, self.pushes = self.pushes, []
        return taken


class PushService:
    """`refusals` lists whatever was wrong with a request. `answer` is as a browser's, for all."""

    def __init__(self, now=time.time):
        self.now, self.browsers, self.refusals, self.answer = now, {}, [], None
        self._used = set()

    async def start(self):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner, port = await serve(app, 0)
        self.url = f"http://127.0.0.1:{port}"
        self.settings = {"stand_in": self.url}

    async def stop(self):
        await self._runner.cleanup()

    def browser(self, club_key):
        """A new subscription, to which only the holder of this key may write."""
        path = f"/send/{secrets.token_urlsafe(8)}:{secrets.token_urlsafe(8)}?token=a%2Bb%2f"
        self.browsers[path] = PushBrowser(self.url + path, club_key)
        return self.browsers[path]

    async def subscribe(self, visitor):
        browser = self.browser((await visitor.get("me/push"))["key"])
        await visitor.post("me/push", **browser.subscription)
        return browser

    async def _handle(self, request):
        try:
            require(browser := self.browsers.get(request.raw_path), "no such subscription", 404)
            browser.tries += 1
            require(request.method == "POST", "not a POST", 405)
            self._check_token(request.headers.get("Authorization", ""), browser)
            push = self._read(request.headers, await request.read(), browser)
        except Refusal as refusal:
            self.refusals.append(refusal.reason)
            return web.json_response({"reason": refusal.reason}, status=refusal.status)
        answer = browser.answer or self.answer
        if isinstance(answer, int):
            return web.Response(status=answer)
        if answer and (response := await answer(request)) is not None:
            return response
        browser.pushes.append(push)
        return web.Response(status=201)

    def _check_token(self, header, browser):
        found = re.fullmatch(r"vapid t=(([\w-]+)\.([\w-]+))\.([\w-]+), ?k=([\w-]+)", header)
        require(found, "no VAPID token", 401)
        signed, head, claims, signature, key = found.groups()
        require(key == browser.club_key, "not the key that was subscribed with", 403)
        require(json.loads(to_bytes(head)) == {"typ": "JWT", "alg": "ES256"}, "not ES256", 403)
        require(len(pair := to_bytes(signature)) == 64, "the signature is not r and s", 403)
        encoded = encode_dss_signature(int.from_bytes(pair[:32]), int.from_bytes(pair[32:]))
        try:
            key_at(to_bytes(key)).verify(encoded, signed.encode(), ec.ECDSA(SHA256()))
        except InvalidSignature:
            raise Refusal(403, "the signature is wrong") from None
        claims = json.loads(to_bytes(claims))
        require(claims.get("aud") == self.url, "aud is not this origin", 403)
        expires = claims.get("exp")
        require(type(expires) is int and 0 < expires - self.now() <= 86400, "exp is wrong", 403)
        require(re.fullmatch(r"(mailto:|https://)\S+", claims.get("sub", "")), "no sub", 403)

    def _read(self, headers, body, browser):
        ttl, urgency, topic = headers.get("TTL", ""), headers.get("Urgency"), headers.get("Topic")
        require(re.fullmatch(r"[0-9]+", ttl) and int(ttl) <= 28 * 86400, "TTL is wrong")
        require(urgency in (None, "very-low", "low", "normal", "high"), "Urgency is wrong")
        require(topic is None or re.fullmatch(r"[A-Za-z0-9_-]{1,32}", topic), "Topic is wrong")
        require(headers.get("Content-Encoding") == "aes128gcm", "not aes128gcm")
        require("Cookie" not in headers, "a cookie came back")
        require(len(body) <= 4096, "too large", 413)
        once = {body[:16], body[21:86], to_bytes(browser.club_key)}
        require(len(once) == 3 and not once & self._used, "a salt or a key is used again")
        self._used |= {body[:16], body[21:86]}
        try:
            data = json.loads(opened(body, browser.key, browser.secret))
        except (InvalidTag, ValueError):
            raise Refusal(400, "it cannot be decrypted") from None
        require({name: type(value) for name, value in data.items()} == FIELDS, "wrong fields")
        return Push(data, int(ttl), urgency, topic)
