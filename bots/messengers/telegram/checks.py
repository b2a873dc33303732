"""What `cardclub doctor` asks Telegram. It never polls, which would cut off a running club."""

from collections.abc import AsyncIterator

from aiogram import methods

from bots.messengers.protocol import Finding, Grade
from bots.messengers.telegram.client import Telegram

LIBRARY, DROPS_REPEATS = "aiogram", False
OUT_OF_REACH = "check telegram.api_url and telegram.proxy; a host in Russia may need a proxy"


async def check(telegram: Telegram, fix: bool, has_page: bool) -> AsyncIterator[Finding]:
    me = await telegram.call(methods.GetMe())
    yield Finding(Grade.OK, f"the token belongs to @{me.username}")

    if me.can_join_groups:
        yield Finding(Grade.OK, "the bot may be added to groups")
    else:
        cure = "send /setjoingroups to @BotFather and choose Enable"
        yield Finding(Grade.PROBLEM, f"the bot may not be added to groups: {cure}")

    if has_page and telegram.frames:
        yield _main_app(bool(me.has_main_web_app))

    # A webhook's address often holds a secret, so it is not shown.
    if not (await telegram.call(methods.GetWebhookInfo())).url:
        yield Finding(Grade.OK, "no webhook is set")
    elif fix:
        await telegram.call(methods.DeleteWebhook())
        yield Finding(Grade.FIXED, "the webhook is removed, and its waiting updates are kept")
    else:
        cure = "run `cardclub doctor --fix` to remove it"
        yield Finding(Grade.PROBLEM, f"a webhook takes the bot's updates: {cure}")


def _main_app(is_set: bool) -> Finding:
    if is_set:
        return Finding(Grade.OK, "the bot has a main Mini App; its address must be web.public_url")
    cure = "in @BotFather, set Bot Settings → Configure Mini App to web.public_url, and restart"
    return Finding(Grade.WARNING, f"a group's Open table goes by way of the private chat: {cure}")
