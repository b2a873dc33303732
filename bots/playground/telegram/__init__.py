"""A stand-in for the Telegram Bot API."""

from bots.playground.telegram.errors import ERRORS
from bots.playground.telegram.methods import TelegramStandIn

__all__ = ["ERRORS", "TelegramStandIn"]
