"""Someone who is no longer at a table: removed from its lobby, or gone from its rounds."""

from engine.table import closing
from tests.evening import buttons, from_bot, labels, last
from tests.ways_in import in_app


async def test_someone_removed_gets_neither_the_new_invite_nor_the_next_game(club, messenger):
    anna, boris, clara = guests = club.guests(*[messenger] * 3)
    group = await club.group(guests)
    await anna.say("/start")
    await anna.say("/hearts", group)
    lobby = last(group)
    for guest in (boris, clara):
        await guest.join(lobby)
    for label in ("One deal", "Remove someone", "Clara"):
        await anna.choose(label, lobby)
    await anna.follow(next(key.url for key in buttons(lobby) if key.label == "My cards"))
    code = club.stored_table().code
    assert f"/join {code}" in anna.text
    await anna.press("Start")
    await club.play([anna, boris])

    result = last(group)
    assert "You were removed" in (await clara.press("Play again", result)).text
    await anna.press("Play again", result)
    for label, message in (("Play again", result), ("Join", last(group))):
        assert "You were removed" in (await clara.press(label, message)).text
    await boris.press("Play again", result)
    assert len(club.stored_table().people) == 2
    for secret in (code, club.stored_table().code):
        assert secret not in str(group.history + clara.chat.history)

    await club.club.host.run(lambda tx: tx.act(tx.table(1), None, closing.close))
    assert "You were removed" in (await clara.forge("again 1", result)).text


async def test_whoever_leaves_vandtia_stays_in_its_tally(club, http):
    guests = club.guests("telegram", "telegram", "telegram")
    await club.seat_by_code(guests, "/vandtia")
    await club.hurry()
    loser = guests[club.stored_table().results[0].index(1)]
    stays = next(guest for guest in guests if guest is not loser)
    for guest in guests:
        await guest.press(
            "Play again", [m for m in from_bot(guest.chat) if "Play again" in labels(m)][-1]
        )
    await guests[0].press("Start")
    for label in ("⋯", "Leave", "Yes, leave"):
        await loser.press(label)
    for label in ("⋯", "This deal"):
        await stays.press(label)
    assert f"{loser.name} 1" in stays.text
    view = await (await in_app(stays, http)).get(f"tables/{club.stored_table().code}")
    assert view["losses_of_the_gone"] == [[loser.name, 1]]

    await loser.say("/forget")
    await loser.press("Yes, erase")
    assert loser.name not in stays.text and "Player #3 1" in stays.text.replace("#1", "#3").replace(
        "#2", "#3"
    )
