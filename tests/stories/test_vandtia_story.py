"""Alone at Vändtia many moves pass between two screens, and none of them may leave a riddle."""

import re
from itertools import pairwise

import pytest

from bots.wording.translator import translator_for
from engine.cards import read_card
from engine.game import Move
from engine.vandtia.pile import to_beat
from tests.engine.vandtia.positions import VANDTIA, position

TR = translator_for("en")
RANKS = "3 4 5 6 8 9 J Q K A".split()  # noqa: SIM905
# A card that is laid, or whatever lets any card follow.
STEP = re.compile(r"(?:play|plays|you:|;|draws?|flips?|🎲|🙈) (\w+)[♣♦♥♠]|pile|pick up|\(\+|🔥")


def seem_too_low(story):
    steps = [
        rank for rank in STEP.findall(re.sub(r"\w+[♣♦♥♠], (too|but)", "", story)) if rank != "7"
    ]
    laid = [(a, b) for a, b in pairwise(steps) if a in RANKS and b in RANKS]
    return [(a, b) for a, b in laid if RANKS.index(b) < RANKS.index(a)]


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
async def test_a_screen_tells_what_forced_a_take_who_went_out_and_what_cleared_the_pile(
    new_evening, seed
):
    evening = await new_evening(seed=seed)
    anna = evening.guest("Anna")
    await anna.say("/vandtia")
    await anna.choose("+ 🤖")
    await anna.press("Start")
    abridged = 0
    while not evening.stored_table().finished_at:
        before = evening.moves_made()
        assert await anna.move()
        story, events = anna.text.split("\n\n")[0], evening.stored_table().deal.events[before + 1 :]
        own = [event for event in events if event.seat == 0]
        for event in (event for event in own if event.verb == "take"):
            top = to_beat(event.taken, True)
            assert re.search(f"— .*{TR.card(top) if top else 'goes out'}", story), story
        if not evening.stored_table().finished_at:
            assert story.count("🎉") >= sum(event.out for event in events), story
        assert len(own) > 4 or not seem_too_low(story), story
        assert "For you" not in story
        abridged += "…" in story
    assert abridged


@pytest.mark.parametrize(
    ("hand", "pile", "at_will", "cause"),
    [
        ("3C 4C", "QS 7D", False, ("unbeaten", read_card("QS"))),
        ("3C KC", "QS", True, ("on-top", read_card("QS"))),
        ("AC", "QS", False, ("on-top", read_card("QS"))),
        ("AC", "2S", False, ("last-card", None)),
    ],
)
def test_a_card_is_called_unbeaten_only_when_that_is_sure(hand, pile, at_will, cause):
    state = position(hand, "5C 6C", pile=pile, voluntary_take=at_will)
    (event,) = VANDTIA.apply(state, Move(0, "take")).events
    assert (event.cause, event.against) == cause
