import re

import pytest

from bots.wording.scores import signed
from bots.wording.translator import translator_for
from engine.cards import read_cards
from engine.hearts.principles import HeartsPrinciple
from tests.engine.players.test_hearts_judgement import EVEN
from tests.evening import CARD, HOUR, Since, from_bot, labels, last
from tests.judges import with_a_master
from tests.soak import soak


@pytest.fixture
async def evening(evening):
    return await with_a_master(evening)


async def one_deal(evening, *messengers):
    guests = evening.guests(*messengers)
    await evening.seat_by_code(guests, length="One deal")
    await evening.play(guests)
    return guests


async def test_a_review_comes_when_asked_with_every_hand_and_measured_reasons(evening, messenger):
    anna, boris = await one_deal(evening, messenger, messenger)
    assert evening.thinker.judged == 0
    his = Since(boris.chat)

    assert "will come here" in (await anna.press("Review")).text

    text, hands = anna.text, anna.text.split("\n\n")[1]
    assert len(set(CARD.findall(hands))) == 52 and his.messages == []
    good, judged = map(int, re.search(r"Good decisions: (\d+) of (\d+)", text).groups())
    assert good < judged == evening.thinker.judged
    assert text.count("The master's: ") == 2 and "model of opponents" in text
    assert re.search(r"Mistake · .*\nYou chose: .*\nThe master's: .*\n.* — \d.* — \d", text)


async def test_a_verdict_ends_with_its_principle(evening):
    (anna,) = await one_deal(evening, "telegram")
    await anna.press("Review")

    tr = translator_for("en")
    shown = re.findall(r"^You chose: .*\n(?:.+\n)+💡 (.+)\n\n", anna.text, re.M)
    assert shown and set(shown) <= {tr(f"hearts-principle-{name}") for name in HeartsPrinciple}


async def test_it_is_kept_and_can_be_had_from_the_history_after_a_restart(evening):
    (anna,) = await one_deal(evening, "telegram")
    await anna.press("Review")
    text, judged = anna.text, evening.thinker.judged
    await evening.skip(72 * HOUR)
    await evening.restart()

    await anna.say("/history")
    await anna.press("Review 1")

    assert (anna.text, evening.thinker.judged) == (text, judged)


async def test_with_the_worker_down_they_are_told_once_and_it_comes_later(evening, messenger):
    (anna,) = await one_deal(evening, messenger)
    evening.thinker.ready, since = False, Since(anna.chat)
    await anna.press("Review")
    await evening.restart()
    await evening.skip(60)
    assert ["can't look just now" in message.text for message in since.messages] == [True]

    evening.thinker.ready = True
    await evening.skip(1)

    assert "Good decisions" in anna.text and len(since.messages) == 2


async def test_moves_made_for_them_are_not_judged(evening):
    anna, boris = evening.guests("telegram", "telegram")
    await evening.seat_by_code([anna, boris], length="One deal")
    await anna.press("⋯")
    await anna.press("Step away")
    await evening.play([boris])

    await anna.press("Review", next(m for m in from_bot(anna.chat) if "Review" in labels(m)))

    assert "no choice of your own" in anna.text and evening.thinker.judged == 0


async def test_only_a_finished_deal_and_only_for_those_who_sat_in_it(evening):
    anna, boris, clara = evening.guests("telegram", "telegram", "telegram")
    group = await evening.seat_in_group([anna, boris])
    await clara.say("/start")
    for verb in ("review", "leaf", "post"):
        assert "once it is over" in (await anna.forge(f"{verb} 1 0")).text
    await evening.play([anna, boris], until=lambda: "Next" in labels(anna.screen))
    await clara.say(f"/join {evening.stored_table().code}")

    assert "Review" in labels(anna.screen) and "Review" not in labels(clara.screen)
    for verb in ("review", "leaf", "post"):
        assert "who sat in a deal" in (await clara.forge(f"{verb} 1 0")).text
        assert "private" in (await anna.forge(f"{verb} 1 0", last(group))).text


async def test_the_review_turns_to_another_deal_in_place(evening, messenger):
    (anna,) = evening.guests(messenger)
    await evening.seat_by_code([anna], length="Four deals")
    await evening.hurry()
    await anna.press("Review")
    review = anna.screen
    assert "deal 4" in review.text and "Deal 5" not in labels(review)

    await anna.press("Deal 3")

    assert anna.screen is review and {"Deal 2", "Deal 4"} <= set(labels(review))


@pytest.mark.parametrize("game", ["hearts", soak("vandtia")])
async def test_the_group_is_shown_the_cards_once_and_nothing_else(new_evening, messenger, game):
    evening = await with_a_master(await new_evening(club={"pictures": True}))
    anna, boris = guests = evening.guests(messenger, messenger, language="ru")
    group = await evening.seat_in_group(guests, f"/{game}", "One deal" * (game == "hearts"))
    await evening.hurry()
    for guest in guests:
        await guest.press("Разбор")
    assert anna.screen.picture and "Хороших решений" in anna.text
    since = Since(group)

    await anna.press("Показать группе")
    assert "уже показали" in (await boris.press("Показать группе")).text

    (shown,) = since.messages
    assert shown.picture and not shown.buttons
    assert shown.text.splitlines()[1:] == ["Анна turns the cards over."]
    assert evening.refusals == []


async def test_a_hint_gives_its_reason(evening):
    (anna,) = evening.guests("telegram")
    evening.decks.append(read_cards(" ".join(EVEN)))
    await evening.seat_by_code([anna])
    reasons = []
    while not any(" — " in reason for reason in reasons):
        await anna.press("⋯")
        await anna.press("Hint")
        reasons.append(anna.text.partition("suggests: ")[2])
        await evening.restart()
        moves = evening.moves_made()
        await evening.play([anna], until=lambda moves=moves: evening.moves_made() > moves)

    move, why = reasons[-1].splitlines()
    assert re.fullmatch(rf".+: {move.removeprefix('pass ')} — \d.*, .+ — \d.*\.", why)


async def test_forgetting_drops_a_review_that_waits(evening):
    (anna,) = await one_deal(evening, "telegram")
    evening.thinker.ready = False
    await anna.press("Review")
    await anna.say("/forget")
    await anna.press("Yes, erase")
    evening.thinker.ready = True
    await evening.skip(1)
    assert "forgotten you" in anna.text and evening.thinker.judged == 0


async def test_the_last_deal_can_be_reviewed_while_the_next_is_played(evening):
    (anna,) = evening.guests("vk")
    await evening.seat_by_code([anna])
    await evening.play([anna], until=evening.reached_deal(2))
    for label in ("⋯", "This deal", "Review 1"):
        await anna.press(label)
    assert "deal 1" in anna.text and labels(anna.screen) == ["To the table"]


async def test_a_seat_that_changed_hands_bears_both_names(evening):
    anna, boris, clara = evening.guests("telegram", "telegram", "vk")
    await evening.seat_by_code([anna, boris], length="One deal")
    await evening.play([anna, boris], until=lambda: evening.moves_made() > 12)
    await boris.forge("quit 1")
    await clara.say(f"/join {evening.stored_table().code}")
    await evening.play([anna, clara])
    await clara.press("Review")
    assert f"Boris, Clara · {signed(evening.stored_table().results[0][1])}\n" in clara.text
