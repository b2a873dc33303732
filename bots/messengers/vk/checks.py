"""What `cardclub doctor` asks VK. It never asks for a Long Poll key, which a running club holds."""

from collections.abc import AsyncIterator

from bots.messengers.protocol import ErrorKind, Finding, Grade, MessengerError, Post
from bots.messengers.screen import Button, compose
from bots.messengers.vk.client import Vk
from bots.messengers.vk.events import FIRST_GROUP_CHAT, KINDS

LIBRARY, DROPS_REPEATS = "vkbottle", True
OUT_OF_REACH = "check vk.api_url and this machine's network"
VERSION = "5.199"
_NEW_TOKEN = "make a token with messages, manage, photos and docs under Manage → API usage"
_EXTRAS = {"photos": "cards come as text only", "docs": "game records come as text"}
_ABILITIES = ("messages", "bots_capabilities", "bots_add_to_chat", "bots_start_button")


async def check(vk: Vk, fix: bool, has_page: bool) -> AsyncIterator[Finding]:
    yield Finding(Grade.OK, f"the token belongs to the community {(await vk.connect()).name}")
    if has_page and not vk.frames:
        cure = "make a Mini App at web.public_url, and set vk.app_id and vk.app_secret"
        yield Finding(Grade.WARNING, f"Open table gives one-use links: {cure}")

    held = {right["name"] for right in (await vk.call("groups.getTokenPermissions"))["permissions"]}
    for right, loss in _EXTRAS.items():
        if right not in held:
            text = f"vk.token lacks the {right} right, so {loss}: {_NEW_TOKEN}"
            yield Finding(Grade.WARNING, text)
    if missing := " and ".join(right for right in ("messages", "manage") if right not in held):
        yield Finding(Grade.PROBLEM, f"vk.token lacks {missing}: {_NEW_TOKEN}")
        return
    yield Finding(Grade.OK, "the token has the messages and manage rights")
    yield await _long_poll(vk, fix)
    yield await _abilities(vk, fix)


async def _long_poll(vk: Vk, fix: bool) -> Finding:
    settings = await vk.call("groups.getLongPollSettings", group_id=vk.community)
    wrong = [] if settings["is_enabled"] else ["is off"]
    if (version := settings.get("api_version")) != VERSION:
        wrong.append(f"has version {version} instead of {VERSION}")
    if unheard := [kind for kind in KINDS if not settings["events"].get(kind)]:
        wrong.append(f"lacks the events {', '.join(unheard)}")
    right = f"Long Poll is on, at version {VERSION}, with {', '.join(KINDS)}"
    if not wrong:
        return Finding(Grade.OK, right)
    if not fix:
        cure = "run `cardclub doctor --fix`, or see Manage → API usage → Long Poll API"
        return Finding(Grade.PROBLEM, f"Long Poll {' and '.join(wrong)}: {cure}")
    wanted = dict.fromkeys(("enabled", *KINDS), True)
    await vk.call(
        "groups.setLongPollSettings", group_id=vk.community, api_version=VERSION, **wanted
    )
    return Finding(Grade.FIXED, right)


async def _abilities(vk: Vk, fix: bool) -> Finding:
    """A community's token can set these but not read them, so a message to nobody tries them."""
    if fix:
        await vk.call(
            "groups.setSettings", group_id=vk.community, **dict.fromkeys(_ABILITIES, True)
        )
        text = "messages, bot abilities, adding to chats and the Start button are on"
        return Finding(Grade.FIXED, text)
    try:
        # Chats are numbered from 1, so this one cannot exist.
        await vk.send(str(FIRST_GROUP_CHAT), Post(compose([["?"]], [[Button("?", "none")]])))
    except MessengerError as error:
        if error.kind not in (ErrorKind.CLOSED, ErrorKind.REJECTED, ErrorKind.UNKNOWN):
            raise
    unseen = "VK does not show whether the bot may be added to chats; --fix allows it"
    return Finding(Grade.OK, f"a trial keyboard drew no complaint about bot abilities ({unseen})")
