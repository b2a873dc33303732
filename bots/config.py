"""Every key of the configuration, with its default and the values that it takes."""

import json
import os
import re
from contextlib import suppress
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    model_validator,
)
from yarl import URL

from bots.wording.time_zones import read_configured_zone
from engine.game import Level

S = TypeVar("S")


class ConfigError(Exception):
    """Its text names the key and the cure."""


def _tidy(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _zone(name: str) -> str:
    if zone := read_configured_zone(name):
        return zone
    raise ValueError('must be a time zone such as "Europe/Moscow" or "UTC+3"')


def _address(*schemes: str, optional: bool = False) -> AfterValidator:
    def check(text: str) -> str:
        try:
            url = URL(text)
        except ValueError:  # its text may quote the password
            raise ValueError(
                "is not an address: check the port, and in a password write # as %23, / as %2F"
            ) from None
        if (text or not optional) and (url.scheme not in schemes or not url.host):
            raise ValueError(f"must be an address that starts with {':// or '.join(schemes)}://")
        if text and optional and url.explicit_port is None:
            raise ValueError("must name a port, as in socks5://127.0.0.1:1080")
        return text.rstrip("/")

    return AfterValidator(check)


def _public_url(text: str) -> str:
    if text and not re.fullmatch(r"https?://[^\s/?#@]+(/[\w.~-]+)*/*", text, re.IGNORECASE):
        raise ValueError(
            'must be an address such as "https://cards.example.org/club" or '
            '"http://192.168.1.5:8000", with nothing after its path'
        )
    try:
        return f"{str(URL(text)).rstrip('/')}/" if text else ""
    except ValueError:
        raise ValueError("is not an address: check the port") from None


def _listening_address(text: str) -> str:
    found = re.fullmatch(r"([\w.-]+|\[[\da-fA-F:]+\]):(\d{1,5})", text, re.ASCII)
    if not found or int(found[2]) > 65535:
        raise ValueError('must be a host and a port, as in "127.0.0.1:8000" or "0.0.0.0:8000"')
    return text


def _network(value: object) -> object:
    try:
        return ip_network(str(value).strip(), strict=False)
    except ValueError:
        raise ValueError('must list addresses or networks, as in ["127.0.0.1"]') from None


def _token(pattern: str, cure: str) -> BeforeValidator:
    def check(value: object) -> object:
        if isinstance(value, str) and re.fullmatch(f"({pattern})?", value.strip(), re.ASCII):
            return value.strip()
        raise ValueError(cure)

    return BeforeValidator(check)


def _list(value: object) -> object:
    """The environment gives a list as text."""
    with suppress(ValueError):
        return json.loads(value) if isinstance(value, str) else value
    return value


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):  # pydantic would take it for 1 or 0
        raise ValueError("must be a number")
    return value


def _two_hours(hours: tuple[float, ...]) -> tuple[float, ...]:
    if len(hours) not in (0, 2):
        raise ValueError("must be two hours, as in [23, 8], or [] for none")
    return hours


def _range(ends: tuple[float, ...]) -> tuple[float, ...]:
    if len(ends) != 2 or ends[0] > ends[1]:
        raise ValueError("must be the least and the most, as in [1, 15]")
    return ends


def _file_name(name: str) -> str:
    if not name or "\0" in name:
        raise ValueError('must name a file, as in "cardclub.db"')
    return name


def _number_as_text(value: object) -> object:
    return str(value) if type(value) is int and value > 0 else value


def _admin(value: object) -> object:
    provider, _, subject = (part.strip().lower() for part in str(value).partition(":"))
    if not re.fullmatch(r"(telegram|vk):[0-9]+|email:\S+@\S+", name := f"{provider}:{subject}"):
        raise ValueError(
            'must list accounts such as "telegram:123", "vk:456" or "email:you@example.org"; '
            "/admin tells you yours"
        )
    return name


def _sender(text: str) -> str:
    if text and not re.fullmatch(r"[!-~]+@[!-~]+", parseaddr(text)[1]):
        raise ValueError('must be an address, as in "Card club <club@example.org>"')
    return text


def _stand_in(text: str) -> str:
    found = re.fullmatch(r"(http://127\.0\.0\.1:([1-9][0-9]{3,4}))/?", text.lower())
    if text and not (found and int(found[2]) <= 65535):
        raise ValueError(
            'is for tests, and must be on this machine, as in "http://127.0.0.1:9000"; '
            "leave it out to reach real browsers"
        )
    return found[1] if found else ""


def _together(section: S, name: str, first: str, second: str) -> S:
    if bool(getattr(section, first)) != bool(getattr(section, second)):
        raise ValueError(f"set both {name}.{first} and {name}.{second}, or neither")
    return section


# The upper bound keeps any sum of times within what a date can hold.
Positive = Annotated[float, Field(gt=0, le=1e6), BeforeValidator(_not_a_switch)]
Seconds = Annotated[float, Field(ge=0, le=1e6), BeforeValidator(_not_a_switch)]
Hour = Annotated[float, Field(ge=0, le=24), BeforeValidator(_not_a_switch)]
Count = Annotated[int, Field(gt=0), BeforeValidator(_not_a_switch)]
Network = Annotated[IPv4Network | IPv6Network, BeforeValidator(_network)]
Switch = Annotated[bool, BeforeValidator(_tidy)]
Secret = Annotated[SecretStr, _token(r"[!-~]+", "must be copied whole, in quotes, with no spaces")]
WebAddress = Annotated[str, _address("https", "http")]
Proxy = Annotated[str, _address("socks5", "socks4", "http", optional=True)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class ClubConfig(Section):
    database: Annotated[str, AfterValidator(_file_name)] = "cardclub.db"
    language: Annotated[Literal["ru", "en"], BeforeValidator(_tidy)] = "ru"
    timezone: Annotated[str, AfterValidator(_zone)] = "Europe/Moscow"
    level: Annotated[Level, BeforeValidator(_tidy)] = Level.REGULAR
    pictures: Switch = True
    admins: Annotated[
        tuple[Annotated[str, BeforeValidator(_admin)], ...], BeforeValidator(_list)
    ] = ()
    open: Switch = True

    @property
    def path(self) -> Path:
        return Path(os.path.expanduser(self.database))  # noqa: PTH111 (never raises)


class BackupConfig(Section):
    folder: Annotated[str, AfterValidator(_file_name)] = "backups"
    every_hours: Positive = 24
    keep: Annotated[int, Field(ge=0), BeforeValidator(_not_a_switch)] = 7


class PaceConfig(Section):
    live_turn_seconds: Positive = 90
    live_call_seconds: Positive = 15
    daily_turn_hours: Positive = 24
    reminder_hours_left: Annotated[tuple[Positive, ...], BeforeValidator(_list)] = (6, 1)
    after_deal_seconds: Seconds = 90
    quiet_hours: Annotated[tuple[Hour, ...], BeforeValidator(_list), AfterValidator(_two_hours)] = (
        23,
        8,
    )
    forced_move_minutes: Annotated[
        tuple[Seconds, ...], BeforeValidator(_list), AfterValidator(_range)
    ] = (1, 15)
    live_search_seconds: Positive = 60
    daily_search_minutes: Positive = 10


class LimitsConfig(Section):
    presses_per_second: Positive = 10
    tables_per_person: Count = 50
    tables_per_group: Count = 20
    wrong_codes_per_hour: Positive = 20


class MessengerConfig(Section):
    token: SecretStr = SecretStr("")
    chat_messages_per_second: Positive = 1
    group_messages_per_minute: Positive = 20
    sign_in: Switch = False


class TelegramConfig(MessengerConfig):
    token: Annotated[
        SecretStr,
        _token(r"\d+:\S+", "must look like 123456:ABC-xyz; copy it whole from @BotFather"),
    ] = SecretStr("")
    api_url: WebAddress = "https://api.telegram.org"
    proxy: Proxy = Field(default="", repr=False)
    messages_per_second: Positive = 30
    mini_app: Switch = True


class VkConfig(MessengerConfig):
    token: Annotated[
        SecretStr,
        _token(r"[!-~]+", "must be the community's access token, in quotes, with no spaces"),
    ] = SecretStr("")
    api_url: WebAddress = "https://api.vk.ru"
    requests_per_second: Positive = 20
    monthly_calls: Annotated[int, Field(ge=0), BeforeValidator(_not_a_switch)] = 10_000
    app_id: Annotated[int, Field(ge=0), BeforeValidator(_not_a_switch)] = 0
    app_secret: Secret = SecretStr("")

    @model_validator(mode="after")
    def _has_whole_app(self) -> Self:
        return _together(self, "vk", "app_id", "app_secret")


class VkIdConfig(Section):
    client_id: Annotated[str, BeforeValidator(_number_as_text)] = ""
    url: WebAddress = "https://id.vk.ru"


class YandexConfig(Section):
    client_id: str = ""
    client_secret: Secret = SecretStr("")
    url: WebAddress = "https://oauth.yandex.ru"
    info_url: WebAddress = "https://login.yandex.ru/info"

    @model_validator(mode="after")
    def _has_both(self) -> Self:
        return _together(self, "yandex", "client_id", "client_secret")


class MailConfig(Section):
    host: str = ""
    port: Annotated[int, Field(gt=0, le=65535), BeforeValidator(_not_a_switch)] = 587
    security: Annotated[Literal["starttls", "tls", "none"], BeforeValidator(_tidy)] = "starttls"
    user: str = ""
    password: SecretStr = SecretStr("")
    sender: Annotated[str, AfterValidator(_sender)] = ""
    codes_per_day: Positive = 10  # to one address

    @model_validator(mode="after")
    def _has_both(self) -> Self:
        return _together(self, "mail", "host", "sender")


class PushConfig(Section):
    enabled: Switch = True
    proxy: Proxy = Field(default="", repr=False)
    stand_in: Annotated[str, AfterValidator(_stand_in)] = ""


class WebConfig(Section):
    public_url: Annotated[str, AfterValidator(_public_url)] = ""
    listen: Annotated[str, AfterValidator(_listening_address)] = "127.0.0.1:8000"
    trusted_proxies: Annotated[tuple[Network, ...], BeforeValidator(_list)] = (
        IPv4Network("127.0.0.1"),
        IPv6Network("::1"),
    )
    session_days: Positive = 180
    body_bytes: Count = 16_384
    # For one address.
    requests_per_second: Positive = 100
    sockets: Count = 100
    guests_per_hour: Positive = 100
    wrong_codes_per_hour: Positive = 60
    sign_ins_per_hour: Positive = 100

    @property
    def is_secure(self) -> bool:
        return self.public_url.startswith("https:")

    @property
    def host_and_port(self) -> tuple[str, int]:
        host, _, port = self.listen.rpartition(":")
        return host.strip("[]"), int(port)


class PlaygroundConfig(Section):
    port: Annotated[int, Field(ge=0, le=65535), BeforeValidator(_not_a_switch)] = 8080


class Config(Section):
    club: ClubConfig = ClubConfig()
    backup: BackupConfig = BackupConfig()
    pace: PaceConfig = PaceConfig()
    limits: LimitsConfig = LimitsConfig()
    telegram: TelegramConfig = TelegramConfig()
    vk: VkConfig = VkConfig()
    web: WebConfig = WebConfig()
    vk_id: VkIdConfig = VkIdConfig()
    yandex: YandexConfig = YandexConfig()
    mail: MailConfig = MailConfig()
    push: PushConfig = PushConfig()
    playground: PlaygroundConfig = PlaygroundConfig()

    @property
    def has_push(self) -> bool:
        """A browser subscribes only on a page that has HTTPS, or is on its own machine."""
        is_tried_out = bool(self.web.public_url and self.push.stand_in)
        return self.push.enabled and (self.web.is_secure or is_tried_out)

    @property
    def backups(self) -> Path:
        return self.club.path.resolve().parent / os.path.expanduser(self.backup.folder)  # noqa: PTH111
