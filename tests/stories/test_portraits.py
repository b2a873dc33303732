"""A portrait is its person's, until they pick another or are forgotten."""

import pytest

from bots.host import requests as r
from bots.readers import facts_of
from bots.wording.translator import LANGUAGES, translator_for
from engine.company.portraits import CLUB_PORTRAITS, PORTRAITS, portrait_of
from tests.evening import web_settings
from tests.faults.test_accidents import restore
from tests.stories.test_forgetting import forget
from tests.stories.test_restoring import backed_up, files_with
from tests.visitors import Visitor, heard
from tests.ways_in import join_in_chats


async def pick(evening, person, portrait):
    await evening.club.host.ask(r.Caller(person), r.SetPortrait(portrait))
    await evening.settle()


async def portraits_at(evening, number=None):
    table, reader = evening.stored_table(number), evening.club.chat.readers.reader(None)
    data = await evening.club.host.db.read(lambda db: facts_of(db, table).data_for(reader))
    return [data.portrait(seat) for seat in range(len(table.seats))]


def test_twelve_newcomers_in_a_row_all_look_different():
    assert sorted(portrait_of(person, None) for person in range(100, 112)) == sorted(PORTRAITS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_club_players_name_has_its_portrait(language):
    assert len(translator_for(language)("club-names").split(",")) == CLUB_PORTRAITS


async def test_it_is_picked_restored_and_erased_with_its_person(new_evening):
    evening = await new_evening()
    _, boris = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, length="One deal")
    seats = [evening.stored_table().seat_of(person) for person in (1, 2)]

    async def theirs():
        return [(await portraits_at(evening))[seat] for seat in seats]

    assert sorted(await portraits_at(evening)) == ["bear", "club-0", "club-1", "fox"]
    await pick(evening, 2, "hedgehog")
    for unknown in ("", "dragon", "Fox", "club-0"):
        with pytest.raises(r.Refused, match="unknown-portrait"):
            await pick(evening, 2, unknown)
    await evening.hurry()
    backup = backed_up(evening)
    await pick(evening, 2, "owl")
    assert await theirs() == ["fox", "owl"]
    assert evening.refusals == []
    await restore(evening, backup)
    assert await theirs() == ["fox", "hedgehog"]

    await forget(boris)
    assert await theirs() == ["fox", ""]
    await restore(evening, backup)
    assert await theirs() == ["fox", ""]
    await evening.stop()
    assert files_with(evening, "hedgehog") == []


@pytest.mark.parametrize(("picked", "kept"), [({2: "owl"}, "owl"), ({1: "cat", 2: "owl"}, "cat")])
async def test_of_two_who_are_joined_a_picked_one_stays(evening, picked, kept):
    anna, her_vk = evening.guests("telegram", "vk")
    for guest in (anna, her_vk):
        await guest.say("/start")
    for person, portrait in picked.items():
        await pick(evening, person, portrait)
    await join_in_chats(anna, her_vk)
    assert evening.sql("SELECT portrait FROM people") == [(kept,)]


async def test_an_open_table_is_sent_afresh(new_evening, http):
    evening = await new_evening(web=web_settings())
    anna, boris = [await Visitor.arrive(http, evening.url, name) for name in ("Anna", "Boris")]
    socket = await anna.watch(await anna.open("hearts", boris))
    before = await heard(socket)
    await pick(evening, 2, "owl")
    assert (await heard(socket))["version"] > before["version"]
    await socket.close()
