"""Telegram, through aiogram: updates in, screens out, errors sorted."""
