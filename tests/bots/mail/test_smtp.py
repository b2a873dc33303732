import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from bots.config import MailConfig
from bots.faults import Fault
from bots.mail.smtp import Smtp
from bots.mailer import MailError
from bots.wording.mail import Mail
from tests.services import MailServer

# It spells a word that would otherwise blame the club.
ADDRESS, LETTER = "author@example.org", Mail("Ваш ход", "Червы")
MAIL_RU = (
    f"550 Message was not accepted -- invalid mailbox.  Local mailbox {ADDRESS} is unavailable:"
)

# aiosmtpd warns of its own deprecated attribute at each login.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture
async def server():
    server = MailServer()
    yield server
    await server.stop()


def certify(file, host):
    """A server's context, with a new self-signed certificate that is left in the file."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=mail")
    life = now - timedelta(days=1), now + timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *life)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(host))]), False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    file.write_bytes(
        certificate.public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(file)
    return context


async def secured(server, security, context, password="пароль"):
    """The club's side. The server notes each login, and whether it came under TLS."""
    server.logins = []

    def check(smtp, session, envelope, mechanism, login):
        server.logins.append(smtp.transport.get_extra_info("ssl_object") is not None)
        return AuthResult(success=login == (b"club", "пароль".encode()), handled=False)

    how = {"ssl": context} if security == "tls" else {"tls_context": context}
    await server.start(**how, authenticator=check, auth_require_tls=False)
    keys = {"security": security, "user": "club", "password": password}
    return Smtp(MailConfig(**server.settings | keys))


@pytest.mark.parametrize("security", ["tls", "starttls"])
async def test_the_password_and_the_message_go_under_tls(server, tmp_path, monkeypatch, security):
    monkeypatch.setenv("SSL_CERT_FILE", str(file := tmp_path / "mail.pem"))
    smtp = await secured(server, security, certify(file, "127.0.0.1"))
    await smtp.check()
    await smtp.send(ADDRESS, LETTER)
    assert server.logins == [True, True] and server.text.strip() == LETTER.text


@pytest.mark.parametrize("security", ["tls", "starttls"])
@pytest.mark.parametrize(
    ("host", "trusted"), [("127.0.0.1", "other.pem"), ("127.0.0.2", "own.pem")]
)
async def test_a_server_that_does_not_prove_its_name_gets_nothing(
    server, tmp_path, monkeypatch, security, host, trusted
):
    certify(tmp_path / "other.pem", "127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / trusted))
    smtp = await secured(server, security, certify(tmp_path / "own.pem", host))
    with pytest.raises(MailError, match="its certificate is not trusted") as caught:
        await smtp.send(ADDRESS, LETTER)
    assert (caught.value.fault, server.logins, server.messages) == (Fault.SERVICE, [], [])


@pytest.mark.parametrize("security", ["tls", "starttls"])
async def test_a_server_without_tls_gets_nothing(server, security):
    smtp = await secured(server, security, None)
    with pytest.raises(MailError):
        await smtp.send(ADDRESS, LETTER)
    assert server.logins == server.messages == []


async def test_a_wrong_password_blames_no_mailbox(server, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(file := tmp_path / "mail.pem"))
    smtp = await secured(server, "starttls", certify(file, "127.0.0.1"), "wrong")
    with pytest.raises(MailError, match="535") as caught:
        await smtp.send(ADDRESS, LETTER)
    assert caught.value.fault is Fault.SERVICE


@pytest.mark.parametrize("step", ["at_recipient", "after_data"])
@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("550 5.7.1 No such user! 1700000000-AbCdEf", Fault.GONE),
        (f"{MAIL_RU} user not found", Fault.GONE),
        (f"{MAIL_RU} account is disabled", Fault.GONE),
        ("550 non-local recipient verification failed", Fault.GONE),
        (f"554 5.1.1 <{ADDRESS}>: Recipient address rejected: User unknown", Fault.GONE),
        (f"{MAIL_RU} account is full (quota exceeded)", Fault.ADDRESS),
        ("552 5.2.2 Mailbox size limit exceeded", Fault.ADDRESS),
        ("450 4.1.2 Recipient address rejected: Domain not found", Fault.ADDRESS),
        ("450 4.2.0 Greylisted", Fault.ADDRESS),
        ("550 5.7.1 Sender address rejected: User unknown", Fault.SERVICE),
        ("550 5.1.0 Sender rejected", Fault.SERVICE),
        ("550 Message sending for this account is disabled", Fault.SERVICE),
        ("550 spam message rejected", Fault.SERVICE),
        ("550 SMTP is available only with SSL or TLS connection enabled", Fault.SERVICE),
        ("554 5.7.1 Relay access denied", Fault.SERVICE),
        ("451 Try again later", Fault.SERVICE),
    ],
)
async def test_a_refusal_is_read_by_its_words_at_either_step(server, step, answer, fault):
    await server.start()
    getattr(server, step)[ADDRESS] = answer
    with pytest.raises(MailError) as caught:
        await Smtp(MailConfig(**server.settings)).send(ADDRESS, LETTER)
    assert caught.value.fault is fault and "@" not in str(caught.value)
