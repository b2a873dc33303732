"""Where a push may be sent. The address comes from a browser, and so could be anything at all."""

import re
from typing import NamedTuple

LONGEST_ADDRESS = 2048
APPLE, STAND_IN = "Apple", "stand-in"
# A group matches any of a family of hosts. Google's also serves Opera, Samsung and others.
_HOSTS = {
    "Google": r"fcm\.googleapis\.com|jmt17\.google\.com",
    "Mozilla": r"updates\.push\.services\.mozilla\.com",
    APPLE: r"web\.push\.apple\.com|([a-z0-9-]{1,63})\.push\.apple\.com",
    "Microsoft": r"([a-z0-9-]{1,63})\.notify\.windows\.com",
}
# Matched as text and sent as it stands, so that no two parsers can differ on where it leads.
_ADDRESS = re.compile(r"(https?://[a-z0-9.:-]+)/[\w.~:/?%=&+-]+", re.ASCII)


class Service(NamedTuple):
    name: str
    origin: str
    may_be_made_up: bool = False  # it has the form of one of its hosts, and no more is known


class PushServices(NamedTuple):
    stand_in: str = ""  # its origin. With one, nothing goes anywhere else

    @property
    def names(self) -> list[str]:
        return [STAND_IN] if self.stand_in else list(_HOSTS)

    def of(self, endpoint: str) -> Service | None:
        """None for an address that must not be written to."""
        if len(endpoint) > LONGEST_ADDRESS or not (parts := _ADDRESS.fullmatch(endpoint)):
            return None
        origin = parts[1]
        if self.stand_in:
            return Service(STAND_IN, origin) if origin == self.stand_in else None
        for name, hosts in _HOSTS.items():
            if found := re.fullmatch(f"https://(?:{hosts})", origin):
                return Service(name, origin, any(found.groups()))
        return None


def is_public_key(point: bytes) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == 65  # browsers give it uncompressed, and mix it into the key as it is
