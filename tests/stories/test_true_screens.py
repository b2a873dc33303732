"""Over both games, both paces and changes of seat: screens tell every move, and name no wrong one.

SEEDS=50 tries more games than the usual one of each kind.
"""

import os
from random import Random

import pytest

from tests.evening import HOUR, buttons, from_bot
from tests.soak import soak
from tests.stories.truth import OwnMoves, check_who_moves


class Party:
    """Friends who mostly play, but also queue, dawdle, step away, leave and come late."""

    def __init__(self, evening, guests, group, rng):
        self.evening, self.guests, self.group, self.rng = evening, guests, group, rng
        self.own_moves, self.named = OwnMoves(evening, guests), 0

    def seats(self):
        accounts = dict(self.evening.sql("SELECT subject, person_id FROM accounts"))
        table = self.evening.stored_table()
        seats = {table.seat_of(accounts.get(str(g.account.id))): g for g in self.guests}
        return {seat: guest for seat, guest in seats.items() if seat is not None}

    async def step(self):
        table, seats = self.evening.stored_table(), self.seats()
        seat, guest = self.rng.choice(list(seats.items()))
        acts = [self.move, self.queue, self.dawdle, self.away, self.leave, self.come]
        (act,) = self.rng.choices(acts, (80, 10, 3, 1.5, 0.5, 2))
        if table.seats[seat].away:
            act = self.come_back if table.paused or self.rng.random() < 0.05 else self.move
        await act(table, guest, seats)
        table, now = self.evening.stored_table(), self.seats()
        self.own_moves.look(table.id, {n: g for n, g in seats.items() if now.get(n) is g})
        self.named += check_who_moves(self.evening, self.group, table, None)
        for seat, guest in now.items():
            self.named += check_who_moves(self.evening, guest.chat, table, seat)

    async def move(self, table, guest, seats):
        for guest in self.rng.sample(list(seats.values()), len(seats)):
            if await guest.move():
                return

    async def queue(self, table, guest, seats):
        for message in from_bot(guest.chat)[-1:]:
            if keys := [key for key in buttons(message) if "queue " in (key.data or "")]:
                await guest.press(self.rng.choice(keys), message)

    async def dawdle(self, table, guest, seats):
        await self.evening.skip(24 * HOUR + 1 if table.pace == "days" else 91)

    async def away(self, table, guest, seats):
        await guest.forge(f"away {table.id} 1", guest.table)

    async def come_back(self, table, guest, seats):
        await guest.forge(f"away {table.id} 0", guest.table)

    async def leave(self, table, guest, seats):
        if len(seats) > 1:
            await guest.forge(f"quit {table.id}", guest.table)

    async def come(self, table, guest, seats):
        if len(table.have_sat) < len(self.guests):
            await self.guests[len(table.have_sat)].say(table.code)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 1))))
@pytest.mark.parametrize(
    ("game", "pace", "people"),
    [
        *(("hearts", "days", 1), ("vandtia", "live", 1)),
        *(soak("hearts", "live", 1), soak("hearts", "live", 3), soak("hearts", "days", 3)),
        *(soak("vandtia", "live", 3), soak("vandtia", "days", 1), soak("vandtia", "days", 3)),
    ],
)
async def test_each_move_reaches_its_person_and_no_screen_names_the_wrong_player(
    new_evening, game, pace, people, seed
):
    club = {"level": ("novice", "regular")[seed % 2], "pictures": False}
    evening = await new_evening(seed=seed, club=club, pace={"quiet_hours": []})
    language, other = ("ru", "en")[seed // 2 % 2], ("telegram", "vk")[pace == "live"]
    guests = evening.guests(*["telegram"] * people, other, other, language=language)
    group = await evening.group(guests[:people])
    for guest in guests:
        await guest.say("/start")
    await guests[0].say(f"/{game} {pace}", group)
    for guest in guests[1:people]:
        await guest.say("/join", group)
    arrange = "option 1 4" if game == "hearts" else f"bots 1 {4 - people}"
    for data in (arrange, "start 1"):
        await guests[0].forge(data)

    party = Party(evening, guests, group, Random(f"{game} {pace} {people} {seed}"))
    while evening.stored_table().finished_at is None:
        await party.step()
    for guest in party.seats().values():
        assert party.own_moves.untold(guest) == [], guest.text
    assert party.own_moves.told > 8 and party.named > 8
