"""The yardstick for `speed`: an aiogram bot that only answers a press and edits one message."""

import asyncio
import sys
from itertools import count

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

dispatcher, presses = Dispatcher(), count()
KEYBOARD = InlineKeyboardMarkup(
    inline_keyboard=[[InlineKeyboardButton(text="Next", callback_data="x")]]
)


@dispatcher.message()
async def greet(message):
    await message.answer("Press", reply_markup=KEYBOARD)


@dispatcher.callback_query()
async def press(query):
    await query.answer()
    await query.message.edit_text(f"Press {next(presses)}", reply_markup=KEYBOARD)


async def main(url, token):
    print("The bare bot is ready", flush=True)
    await dispatcher.start_polling(Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(url))))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
