"""Under house rules, what a chat says is checked against the stored moves.

SEEDS=20 tries more games, each under rules of its own.
"""

import os
import re
from itertools import pairwise
from random import Random

import pytest

from bots.wording.translator import translator_for
from engine.cards import DECK, read_cards
from engine.game import read_move
from tests.engine.hearts.positions import MIXED
from tests.engine.table.test_house_rules import EARLY_MOON
from tests.stories.house_ruled import start_with

SEEDS = range(int(os.environ.get("SEEDS", 2)))
HEARTS_RULES = ("jack_of_diamonds", "moon", "passing", "queen_breaks_hearts", "first_trick_points")
RU = translator_for("ru")
CARD, NUMBER = r"(?:10|[2-9ВДКТ])[♣♦♥♠]", r"[+−]?\d+"
TRICK = re.compile(rf"^\d+-[юя] взятк.*?(?: \(({NUMBER})\))?:\n((?:.*?{CARD}\s){{4}})", re.M)
SUM = re.compile(r": (−?\d+(?: [+−] \d+)+) = (−?\d+)$", re.M)
SO_FAR = re.compile(r"^В этой раздаче:((?:.*\d\n)+)", re.M)
BADLY_SIGNED = re.compile(r"[+−] ?[-−]\d|[ (]-\d")


def number(text):
    return int(text.replace("−", "-").replace(" ", ""))


def worth(cards, jack):
    """Written out, so that the engine cannot excuse the wording."""
    return sum(("♥" in c) + 13 * (c == "Д♠") - 10 * (jack and c == "В♦") for c in cards)


def tricks_in_the_record(evening, deal):
    """Each one's taker and cards."""
    rows = evening.sql("SELECT move FROM moves WHERE deal = ? ORDER BY number", deal)
    plays = [move for (text,) in rows if (move := read_move(text)).verb == "play"]
    found = []
    for trick in zip(*[iter(plays)] * 4, strict=False):
        following = [move for move in trick if move.cards[0].suit == trick[0].cards[0].suit]
        taker = max(following, key=lambda move: move.cards[0].rank).seat
        found.append((taker, [RU.card(move.cards[0]) for move in trick]))
    return found


def check_points_so_far(text, tricks, jack):
    won = [
        [card for taker, cards in tricks if taker == seat for card in cards] for seat in range(4)
    ]
    counted = [worth(cards, jack) for cards in won if any(worth([card], jack) for card in cards)]
    listed = "".join(SO_FAR.findall(text + "\n"))
    assert [*map(number, re.findall(NUMBER, listed))] == counted, text


@pytest.mark.parametrize("seed", SEEDS)
async def test_every_figure_of_a_game_of_hearts_is_the_records(new_evening, seed):
    rules = [name for name in HEARTS_RULES if not seed or Random(f"{seed}{name}").random() < 0.6]
    jack, evening = "jack_of_diamonds" in rules, await new_evening(seed=seed)
    anna = evening.guest("Анна", language="ru")
    await start_with(anna, "/hearts", rules, deals=2)
    while not (table := evening.stored_table()).finished_at:
        if table.phase == "playing" and not table.deal.passing:
            tricks = tricks_in_the_record(evening, table.deals - 1)
            check_points_so_far(anna.text, tricks, jack)
            if len(tricks) % 4 == 0:
                for label in ("⋯", "Эта раздача"):
                    await anna.press(label)
                is_taken = any("В♦" in cards for _, cards in tricks)
                assert ("Бубновый валет," in anna.text) == (jack and is_taken), anna.text
                assert ("ещё никто не взял" in anna.text) == (jack and not is_taken), anna.text
                await anna.press("Назад")
        assert await anna.move()

    said = "\n\n".join(version.text for version in anna.chat.history) + "\n"
    played = [cards for deal in (0, 1) for _, cards in tricks_in_the_record(evening, deal)]
    told = [(points, re.findall(CARD, cards)) for points, cards in TRICK.findall(said)]
    assert len(told) > 20 and not BADLY_SIGNED.search(said)
    for points, cards in told:
        assert cards in played and number(points or "0") == worth(cards, jack), cards
    sums = {(*map(number, re.findall(r"[+−]? ?\d+", terms)), number(total))
            for terms, total in SUM.findall(said)}  # fmt: skip
    assert sums == {(*scores, sum(scores)) for scores in zip(*table.results, strict=True)}
    passes = re.search("Передача карт|передали|Выберите три", said)
    assert bool(passes) == ("passing" not in rules)
    assert ("Все 26 очков разыграны" if jack else "и В♦ разыграны") not in said


@pytest.mark.parametrize(
    ("rules", "line", "own", "others"),
    [
        ((), "Остальным по 26.", "0", "26"),
        (("jack_of_diamonds",), "Остальным по 26.", "−10", "26"),
        (("moon",), "За это −26.", "−26", "0"),
        (("moon", "jack_of_diamonds"), "За это −26.", "−36", "0"),
    ],
)
async def test_a_moon_is_told_as_it_is_scored(evening, rules, line, own, others):
    evening.decks.append(tuple(sorted(DECK, key=lambda card: card.suit)))  # she has every club
    anna = evening.guest("Анна", language="ru")
    await start_with(anna, "/hearts", ("passing", *rules), deals=1)
    await evening.play([anna])
    assert f"🌙 Анна забирает всё! {line}" in anna.text
    assert re.findall(r": (−?\d+)$", anna.text, re.M) == [own, others, others, others]
    await anna.say("/history")
    assert f"Вы: {own}" in anna.text


@pytest.mark.parametrize("pictures", [False, True])
async def test_a_moon_is_told_at_once_though_play_goes_on_for_the_jack(new_evening, pictures):
    evening = await new_evening(club={"pictures": pictures})
    evening.decks.append(read_cards(" ".join(EARLY_MOON)))
    anna, boris, *_ = guests = evening.guests(*["telegram"] * 4, language="ru")
    await anna.say("/hearts")
    for name in HEARTS_RULES:
        await anna.forge(f"option 1 {name} 1")
    for guest in guests[1:]:
        await guest.say(evening.stored_table().code)

    async def play(*tricks):
        for trick in tricks:
            for guest, card in zip(guests, trick.split(), strict=True):
                await guest.say(card)

    await play("2т 2ч 9ч 8п", "3т 3ч 10ч 9п", "4т 4ч вч 10п", "5т 5ч дч вп", "6т 6ч кч кп")
    await play("7т 7ч дп тп")
    assert "🌙" not in anna.text
    await play("8т 8ч тч 8б")
    assert "🌙 Вы забираете всё! За это −26. Осталось разыграть бубнового валета." in anna.text
    assert "🌙 Анна забирает всё!" in boris.text and "+26" not in anna.text + boris.text
    await play("9т 2б 2п вб")
    assert "Осталось" not in anna.text and "Вы: −36" in anna.text


@pytest.mark.parametrize("rules", [(), ("jack_of_diamonds",)])
async def test_with_no_pass_a_newcomer_still_learns_that_points_are_bad(evening, rules):
    evening.decks.append(read_cards(" ".join(MIXED[1:] + MIXED[:1])))
    anna = evening.guest("Анна", language="ru")
    await start_with(anna, "/hearts", ("passing", *rules))
    assert "Штраф" in anna.text


async def test_the_jack_and_ten_hearts_are_not_nothing_taken(evening):
    hands = (
        "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC",
        "AH KH QH JH 2D 3D 4D 5D 6D 7D 8D 9D TD",
        "TH 9H 8H JD QD KD AD 2S 3S 4S 5S 6S 7S",
        "7H 6H 5H 4H 3H 2H 8S 9S TS JS QS KS AS",
    )
    evening.decks.append(read_cards(" ".join(hands)))
    others = [evening.guest(name, language="ru") for name in ("Борис", "Вера", "Глеб")]
    anna = evening.guest("Анна", language="ru")
    await anna.say("/hearts")
    for name in ("passing", "jack_of_diamonds", "first_trick_points"):
        await anna.forge(f"option 1 {name} 1")
    for guest in others:
        await guest.say(evening.stored_table().code)
    for trick in ("2т тч 10ч 7ч", "3т кч 9ч 6ч", "4т дч 8ч 5ч", "5т вч вб 8п"):
        for guest, card in zip((anna, *others), trick.split(), strict=True):
            await guest.say(card)
    assert "4-я взятка ваша (−9):" in anna.text and "В этой раздаче: Вы 0" in anna.text


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_round_of_vandtia_speaks_only_of_its_own_rules(new_evening, seed):
    rules = ["two_again", "any_last_card", "chance_card"][: 3 - seed % 3]
    evening = await new_evening(seed=seed)
    anna = evening.guest("Анна", language="ru")
    await start_with(anna, "/vandtia", rules)
    begun = len(anna.chat.history)
    await evening.play([anna])
    said = "\n".join(version.text for version in anna.chat.history[begun:])
    events = evening.stored_table().deal.events
    followed = {RU.cards(a.cards) for a, b in pairwise(events) if a.seat == b.seat}
    again = re.findall(rf"((?:{CARD} )+)(?:— подходит! )?🔁 ещё ход", said)
    assert again and all(cards[0] == "2" and cards.strip() in followed for cards in again)
    assert "any_last_card" not in rules or not re.search("не выходят|выйти нельзя|⚠️", said)
    assert "chance_card" not in rules or not re.search("тян|🎲", said)
