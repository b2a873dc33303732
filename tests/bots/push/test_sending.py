"""The message and the request, and that the stand-in would notice were they wrong."""

import json
import time
from email.utils import formatdate

import aiohttp
import pytest
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec

from bots.config import PushConfig
from bots.faults import Fault, NotSent
from bots.push.sealing import MOST_BYTES, Signer, sealed
from bots.push.sender import Push, PushSender
from bots.push_services import PushServices
from bots.runtime.clock import Clock
from storage.subscriptions import Browser
from tests.bots.cli.test_proxy import ESCAPED, proxy  # noqa: F401
from tests.evening import HOUR
from tests.push_service import FIELDS, PushService, opened, point_of, to_bytes

PAGE = "https://cards.example/club/"
CONTENT = json.dumps({name: kind() for name, kind in FIELDS.items()}).encode()
PUSH = Push(CONTENT, 60, True, "abcd")


def private_key(text):
    return ec.derive_private_key(int.from_bytes(to_bytes(text)), ec.SECP256R1())


def test_the_sender_and_the_stand_in_both_match_the_example_in_rfc_8291():
    text = b"When I grow up, I want to be a watermelon"
    senders = private_key("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw")
    receivers = private_key("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")
    secret, salt = to_bytes("BTBZMqHH6r4Tts7J_aSIgg"), to_bytes("DGv6ra1nlYgDCS1FRnbzlw")
    message = to_bytes(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )
    assert sealed(text, Browser("", point_of(receivers), secret), senders, salt) == message
    assert opened(message, receivers, secret) == text


@pytest.mark.parametrize(
    ("endpoint", "name"),
    [
        ("https://fcm.googleapis.com/fcm/send/e1:APA91b-_x", "Google"),
        ("https://fcm.googleapis.com/wp/e1:APA91b", "Google"),
        ("https://jmt17.google.com/fcm/send/e1:APA91b", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAAA==", "Mozilla"),
        ("https://web.push.apple.com/QGx-1_", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%2f%3d", "Microsoft"),
        ("http://fcm.googleapis.com/wp/a", None),
        ("https://fcm.googleapis.com:8443/wp/a", None),
        ("https://anna@fcm.googleapis.com/wp/a", None),
        ("https://fcm.googleapis.com@cards.example/a", None),
        ("https://fcm.googleapis.com\\@cards.example/a", None),
        ("https://fcm.googleapis.com.cards.example/a", None),
        ("https://fcmxgoogleapis.com/wp/a", None),
        ("https://storage.googleapis.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://cards.example/web.push.apple.com/a", None),
        ("https://cards.example#.notify.windows.com/a", None),
        ("https://web.push.apple.com/a\r\nTTL: 0", None),
        ("https://web.push.apple.com/a\n", None),
        ("https://web.push.аpple.com/a", None),
        ("https://web.push.apple.com/" + "a" * 2048, None),
        ("https://web.push.apple.com", None),
        ("http://127.0.0.1:9000/send/a", None),
        ("", None),
    ],
    ids=lambda value: str(value)[:50],
)
def test_only_the_browsers_own_services_are_known(endpoint, name):
    """The text alone is judged: nothing here opens a connection."""
    service = PushServices().of(endpoint)
    assert (service and service.name) == name
    assert PushServices("http://127.0.0.1:9001").of(endpoint) is None


class Line:
    """A sender, and one browser of the stand-in's."""

    async def open(self):
        self.clock = Clock()
        self.service = PushService(self.clock.now)
        await self.service.start()
        self.signer = Signer(b"1" * 32, PAGE)
        self.sender = PushSender(PushConfig(**self.service.settings), self.signer, self.clock)
        self.browser = self.service.browser(self.signer.public_key)

    async def send(self, push=PUSH, **changes):
        """The failure, if any."""
        given = Browser(self.browser.endpoint, point_of(self.browser.key), self.browser.secret)
        try:
            await self.sender.send(given._replace(**changes), push)
        except NotSent as failure:
            return failure

    def answer(self, status, body=b"", **headers):
        async def answer(request):
            return web.Response(status=status, body=body, headers=headers)

        self.browser.answer = answer


@pytest.fixture
async def line():
    await (line := Line()).open()
    yield line
    await line.sender.close()
    await line.service.stop()


async def test_the_longest_message_is_taken_and_one_byte_more_is_not(line):
    assert await line.send(PUSH._replace(content=CONTENT.ljust(MOST_BYTES))) is None
    assert await line.send(PUSH._replace(content=CONTENT.ljust(MOST_BYTES + 1)))
    assert len(line.browser.pushes) == 1 and line.service.refusals == ["too large"]


async def test_the_stand_in_refuses_whatever_is_wrong(line, monkeypatch):
    await line.send(secret=b"0" * 16)
    await line.send(PUSH._replace(life=-1))
    await line.send(PUSH._replace(topic="two words"))
    true = line.signer.authorization
    other = Signer(b"2" * 32, PAGE)
    for wrong in (
        other.authorization,
        lambda *given: other.authorization(*given).replace(other.public_key, line.browser.club_key),
        lambda origin, now: true("https://cards.example", now),
        lambda origin, now: true(origin, now - 13 * HOUR),
        lambda origin, now: true(origin, now + 13 * HOUR),
    ):
        monkeypatch.setattr(line.signer, "authorization", wrong)
        assert (await line.send()).fault is Fault.ADDRESS
    assert line.browser.pushes == [] and line.service.refusals == [
        *("it cannot be decrypted", "TTL is wrong", "Topic is wrong"),
        *("not the key that was subscribed with", "the signature is wrong"),
        *("aud is not this origin", "exp is wrong", "exp is wrong"),
    ]


def test_a_token_serves_for_an_hour_and_not_after_the_clock_is_set_back():
    signer, now = Signer(b"1" * 32, PAGE), time.time()
    tokens = [signer.authorization("https://a.example", now + at) for at in (0, 3500, 3700, 3600)]
    assert tokens[0] == tokens[1] and len(set(tokens)) == 3


async def test_apple_is_sent_no_topic(line):
    for endpoint, has_topic in (("web.push.apple.com", False), ("fcm.googleapis.com", True)):
        headers = line.sender.headers(PushServices().of(f"https://{endpoint}/a"), PUSH)
        assert ("Topic" in headers) is has_topic


@pytest.mark.parametrize(
    ("fault", "statuses"),
    [
        (Fault.GONE, (404, 410)),
        (Fault.ADDRESS, (400, 401, 403, 413)),
        (Fault.SERVICE, (500, 502, 503, 429)),
    ],
)
async def test_an_answer_is_sorted_and_its_text_kept_out_of_the_log(line, fault, statuses):
    for status in statuses:
        line.answer(status, f'{{"reason":"BadThing"}} {line.browser.endpoint}'.encode() * 50_000)
        failure = await line.send()
        assert (failure.fault, str(failure)) == (fault, f"stand-in: {status} BadThing")


@pytest.mark.parametrize("status", [301, 302, 307, 308])
async def test_no_redirect_is_followed(line, status):
    other = line.service.browser(line.signer.public_key)
    line.answer(status, Location=other.endpoint)
    assert (await line.send()).fault is Fault.ADDRESS and other.tries == 0


@pytest.mark.parametrize(
    ("asked", "wait"),
    [("120", 120), ("date", 600), ("", 60), ("soon", 60), ("-5", 60), ("999999999", 6 * HOUR)],
)
async def test_a_service_that_asks_for_a_wait_is_left_alone_for_that_long(line, asked, wait):
    asked = formatdate(line.clock.now() + 600, usegmt=True) if asked == "date" else asked
    line.answer(429, **{"Retry-After": asked})
    assert (await line.send()).wait == pytest.approx(wait, abs=5)
    line.browser.answer = None
    line.clock.skip(wait - 20)
    assert await line.send() and line.browser.tries == 1
    line.clock.skip(21)
    assert await line.send() is None


async def test_an_address_is_checked_again_at_sending(line):
    other = PushService()
    await other.start()
    stray = other.browser(line.signer.public_key)
    assert (await line.send(endpoint=stray.endpoint)).fault is Fault.GONE and stray.tries == 0
    await other.stop()


@pytest.mark.parametrize("password", [ESCAPED, "wrong"])
async def test_a_proxy_carries_it_and_its_password_stays_out_of_the_log(line, proxy, password):  # noqa: F811
    address, carried = proxy
    await line.sender.close()
    config = PushConfig(proxy=address.format(password), **line.service.settings)
    line.sender = PushSender(config, line.signer, line.clock)
    failure = await line.send()
    if password == ESCAPED:
        assert failure is None and b"aes128gcm" in carried
    else:
        assert failure.fault is Fault.SERVICE and password not in str(failure)
        assert line.browser.tries == 0


@pytest.mark.parametrize(("host", "fault"), [("web", Fault.SERVICE), ("none", Fault.ADDRESS)])
async def test_a_made_up_host_is_not_its_services_fault(line, host, fault):
    async def not_found(*_):  # in the place of the request, so nothing is looked up
        raise aiohttp.ClientConnectorDNSError(None, OSError())

    line.sender.services, line.sender._post = PushServices(), not_found
    assert (await line.send(endpoint=f"https://{host}.push.apple.com/a")).fault is fault
