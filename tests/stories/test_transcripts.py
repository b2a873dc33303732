"""One whole game of each kind, as its chats showed it, so that a change of wording shows in review.

To accept a change: REWRITE_TRANSCRIPTS=1 make test
"""

import os
from pathlib import Path

import pytest

from bots.host import codes
from bots.runtime.clock import Clock
from tests.evening import NOON

TRANSCRIPTS = Path(__file__).with_name("transcripts")


def transcript(title, chat):
    lines = [f"======== {title}"]
    for version in chat.history:
        kind = "edited" if version.edited else "new, silent" if version.silent else "new"
        lines += ["", f"-------- {kind}", version.text]
        lines += [" ".join(f"[{key.label}]" for key in row) for row in version.buttons]
    return "\n".join(lines) + "\n\n"


@pytest.mark.parametrize(
    ("name", "messenger", "language", "command", "length"),
    [
        ("hearts-telegram-en", "telegram", "en", "/hearts", "One deal"),
        ("vandtia-vk-ru", "vk", "ru", "/вендтия по дням", None),
    ],
)
async def test_a_whole_game_reads_as_it_did(
    new_evening, monkeypatch, name, messenger, language, command, length
):
    monkeypatch.setattr(codes, "new_code", lambda: "MAX2BET7")
    monkeypatch.setattr(Clock, "now", lambda _: NOON)
    evening = await new_evening(club={"language": language}, seed=4)
    guests = evening.guests(messenger, messenger, language=language)
    group = await evening.seat_in_group(guests, command, length)
    await evening.play(guests)
    await guests[1].press(guests[1].screen.buttons[0][0])

    text = transcript(guests[0].name, guests[0].chat) + transcript("the group", group)
    file = TRANSCRIPTS / f"{name}.txt"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")
