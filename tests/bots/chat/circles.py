"""Ways into a circle, for the tests of its screens."""

import re

from tests.evening import from_bot, labels, last

# The club's clock starts at noon on Monday 1 March, in Moscow.
UNTIL_FRIDAY_AT_SEVEN = (4 * 24 + 7) * 3600


def screens_in(chat):
    return [m for m in from_bot(chat) if {"Menu", "Меню"} & set(labels(m))]


def circle_in(chat):
    """Its one screen."""
    (screen,) = screens_in(chat)
    return screen


async def code_of(guest, command="/circle"):
    for words in (command, "Menu", "Invite friends"):
        await guest.say(words)
    code = re.search(r"/join (\w+)", guest.text)[1]
    await guest.say("back")
    return code


async def found(guests, name="Owls"):
    """In private. The first is its keeper."""
    code = await code_of(guests[0], f"/circle {name}")
    for guest in guests[1:]:
        await guest.say(f"/join {code}")
    return code


async def in_a_group(evening, guests, open_chats=True):
    group = await evening.group(guests)
    for guest in guests:
        if open_chats:
            await guest.say("/start")
        await guest.say("/circle", group)
    return group


async def gather(guests):
    await guests[0].say("/circle")
    await guests[0].say("Gather now")
    for guest in guests[1:]:
        await guest.say("I'm here")


async def walk(guest, *path, chat=None):
    """Each on the latest message."""
    for label in path:
        answer = await guest.press(label, last(chat or guest.chat))
    return answer
