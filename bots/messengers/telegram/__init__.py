"""Telegram, through aiogram: updates in, screens out, errors sorted."""

from bots.messengers.telegram.lean import import_aiogram

import_aiogram()
