"""This deal, and the group's chronicle."""

import re

from tests.bots.chat.decks import passed
from tests.evening import DAY, button, labels, last


async def this_deal(guest):
    """All its pages."""
    screen = guest.table
    for label in ("⋯", "This deal"):
        await guest.press(label, screen)
    pages = [screen.text]
    while "More" in labels(screen):
        await guest.press("More", screen)
        if screen.text == pages[0]:
            break
        pages.append(screen.text)
    await guest.press("Back", screen)
    return "\n".join(pages)


async def test_this_deal_has_every_trick_the_pass_the_queen_the_scores_and_the_options(
    evening, messenger
):
    four = evening.guests(*[messenger] * 4)
    await passed(evening, four, "/hearts days", length="Four deals")
    assert "You passed: 2♠ 6♠ 10♠" in four[3].text
    await evening.play(four, until=lambda: max(evening.stored_table().deal.taken) >= 13)
    deal, told = evening.stored_table().deal, await this_deal(four[0])
    assert re.findall(r"takes? trick (\d+)", told) == [
        str(n) for n in range(len(deal.tricks), 0, -1)
    ]
    taker = deal.taken.index(max(deal.taken))
    name = "You" if taker == 0 else four[taker].name
    assert f"Queen of spades, trick {len(deal.tricks)}: {name}" in told
    assert f"{name} +{deal.taken[taker]}" in told
    for fact in (
        "You passed: 3♠ 7♠ J♠",
        "You received: 2♠ 6♠ 10♠",
        "Played for you 2♣",
        "Four deals\nBy days: 24 h",
    ):
        assert fact in told
    await evening.hurry(until=lambda table: table.deals == 3)
    first, second = (result[1] for result in evening.stored_table().results)
    assert f"Boris: {first} + {second} = {first + second}" in await this_deal(four[0])


async def test_this_deal_of_vandtia_has_every_move_even_after_the_game(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna], "/vandtia")
    await evening.play([anna])
    told = (await this_deal(anna)).splitlines()
    moves = [
        line for line in told if re.search("🎲|🙈| plays? | takes? the| skip|[Ff]or you", line)
    ]
    assert len(moves) == evening.moves_made() - 4


async def test_earlier_tricks_keep_their_players_and_a_latecomer_is_told_what_they_get(evening):
    anna, boris, clara = evening.guests("telegram", "telegram", "vk")
    await evening.seat_by_code([anna, boris], length="Four deals")
    await evening.play([anna, boris], until=lambda: max(evening.stored_table().deal.taken) >= 13)
    before = await this_deal(anna)
    await boris.forge("quit 1")
    await clara.say(evening.stored_table().code)
    taken = evening.stored_table().deal.taken[1]
    assert f"its points: 0 from earlier deals and {taken} in this one" in clara.text
    assert "You 2" not in clara.text and "You passed" not in await this_deal(clara)
    tricks = re.compile(r"^.* takes? trick \d+.*(?:\n.+♣.*|\n.+[♦♥♠].*)+", re.MULTILINE)
    assert set(tricks.findall(before)) <= set(tricks.findall(await this_deal(anna)))
    assert "Boris " in "".join(tricks.findall(before))


async def test_a_moment_belongs_to_whoever_had_the_seat_then(evening):
    anna, boris, clara, david = four = evening.guests(*["telegram"] * 4)
    group = await passed(evening, four, in_group=True, length="One deal")
    await evening.play(four, until=lambda: "Clara Q♠" in anna.text)
    await clara.forge("quit 1")
    await evening.play([anna, boris, david])
    await anna.say("/history", group)
    for screen in (anna.screen, last(group)):
        assert "Clara neatly drops the queen" in screen.text


async def test_the_result_has_the_last_deals_points_and_each_moment_its_deal(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna], length="Four deals")
    await evening.hurry()
    table = evening.stored_table()
    points, total = table.results[-1][0], table.totals[0]
    assert f"You: {total - points} + {points} = {total}" in anna.text
    deal, _ = max(table.moments, key=lambda each: each[1].weight)
    assert re.search(rf"Deal {deal + 1}: [👑🛡🌙]", anna.text)


async def test_a_groups_chronicle_outlives_its_tables_and_unnames_the_forgotten(
    new_evening, messenger
):
    evening = await new_evening()
    anna, boris = two = evening.guests(messenger, messenger)
    group = await evening.group(two)
    await anna.say("/history", group)
    assert "still blank" in last(group).text
    losses = [0, 0]
    for command in ("/hearts", "/vandtia", "/vandtia", "/vandtia"):
        await anna.say("/start")
        await anna.say(command, group)
        await evening._gather(
            two, last(group), "One deal" * (command == "/hearts"), lambda g, lobby: g.join(lobby)
        )
        await evening.hurry()
        table = evening.stored_table()
        losses = [
            a + b * table.game.keeps_tally for a, b in zip(losses, table.totals, strict=False)
        ]
    evening.sql("UPDATE finishers SET remembered = 0")  # as for guests after their 30 days
    for _ in range(4):
        await evening.skip(16 * DAY)
    assert evening.sql("SELECT * FROM tables") == []

    await boris.say("/history", group)
    page = last(group)
    assert "The chronicle: 4 games" in page.text
    assert f"Anna {losses[0]} of 3 · Boris {losses[1]} of 3" in page.text
    assert page.text.count("is left holding the cards") == 3
    await anna.press("More", page)
    assert "1 March 2027 · Hearts" in page.text and "The game goes to" in page.text
    await boris.say("/forget")
    await boris.press("Yes, erase")
    await anna.say("/history", group)
    assert "At the table: Anna, Someone" in last(group).text and "Boris" not in last(group).text
    await anna.follow(button(last(group), "My own games").url)
    assert "No finished games" in anna.text
    assert (await anna.forge("open chronicle 0 -")).text == "That button is out of date."
