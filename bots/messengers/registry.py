"""The list of messengers. Each is imported only if it has a token: aiogram alone takes seconds."""

from importlib import import_module

from bots.config import Config
from bots.messengers.protocol import Messenger

NAMES = ("telegram", "vk")


def switched_on(config: Config) -> list[Messenger]:
    messengers: list[Messenger] = []
    if config.telegram.token:
        from bots.messengers.telegram.client import Telegram

        messengers.append(Telegram(config.telegram, config.club.language))
    if config.vk.token:
        from bots.messengers.vk.client import Vk

        messengers.append(Vk(config.vk))
    return messengers


def names(config: Config) -> list[str]:
    """Of those switched on."""
    return [name for name in NAMES if getattr(config, name).token]


def monthly_allowances(config: Config) -> dict[str, int]:
    return {"vk": config.vk.monthly_calls}


def load_libraries(config: Config) -> None:
    """Those of the messengers switched on; the playground needs them all."""
    for name in names(config) or (() if config.web.public_url else NAMES):
        import_module(f"bots.messengers.{name}.client")
