"""A person's own figures, as `GET me/figures` gives them."""

from collections import Counter, defaultdict
from random import Random

import pytest

from bots.host import counting
from engine.cards import DECK, read_cards
from engine.hearts.game import Hearts
from engine.hearts.review import HeartsReview
from storage import tables
from storage.file.backup import back_up
from tests.evening import DAY
from tests.faults.test_accidents import restore
from tests.many_games import begin, play, repeat, review, with_a_hasty_master
from tests.recount import assert_totals_agree, from_record, hearts_deals, shown
from tests.ways_in import in_app, join_in_chats

ONE_DEAL = {"deals": 1}
OWN_ROWS = ("totals", "game_amounts", "deal_scores", "decisions", "shared_games")


@pytest.fixture
async def club(club):
    yield await with_a_hasty_master(club)
    assert_totals_agree(club.path)


@pytest.fixture
async def three(arrive):
    return [await arrive(name) for name in ("Anna", "Boris", "Clara")]


def first_hand(cards, seed):
    hand = read_cards(cards)
    rest = [card for card in DECK if card not in hand]
    return (*hand, *Random(seed).sample(rest, len(rest)))


def rows_of(club, person):
    return [rows for rows in OWN_ROWS if club.sql(f"SELECT 1 FROM {rows} WHERE person_id={person}")]


async def counts(visitor):
    return [each["counts"] for each in (await visitor.get("me/figures"))["games"]]


async def test_they_equal_those_worked_out_from_the_records(club, three):
    rng, ways = Random(1), [{}, {"moon": "subtract"}, {"jack_of_diamonds": True}]
    expected = {visitor: defaultdict(Counter) for visitor in three}
    together, scored = Counter(), []
    # Hands that take every trick, or all but the last few.
    strong = [f"2C 4C 5C 6C 7C 8C 9C TC JC QC KC AC {last}" for last in ("3C", "KH", "QH")]
    for number in range(36):
        people, game = rng.sample(three, rng.randint(1, 3)), "hearts" if number % 3 else "vandtia"
        options = {"deals": rng.randint(1, 3), **rng.choice(ways)} if game == "hearts" else {}
        if number % 3 == 1:
            club.decks.append(first_hand(strong[number // 3 % 3], number))
            options["passing"] = False
        record = await people[0].get(f"{await play(club, people, game, options=options)}/record")
        for seat, visitor in enumerate(people):
            expected[visitor][game].update(from_record(record, seat))
        if three[0] in people:
            together.update(visitor.name for visitor in people if visitor is not three[0])
            hearts = hearts_deals(record) if game == "hearts" else ()
            scored += [score for scores, _ in hearts for score in scores]

    assert {visitor: await shown(visitor) for visitor in three} == expected
    everyones = sum((own["hearts"] for own in expected.values()), Counter())
    assert everyones["moon"] and everyones["moon-stopped"] and min(scored) < 0
    own, hers = await three[0].get("me/figures"), expected[three[0]]["hearts"]
    assert {partner["name"]: partner["games"] for partner in own["partners"]} == together
    points, queen = own["games"][0]["gauges"]
    assert points["figure"] == f"{hers['points'] / hers['deals']:.1f}"
    assert points["yardstick"] == f"even share {sum(scored) / len(scored):.1f}"
    assert queen["detail"] == f"{hers['queen']} of {hers['deals']}"
    assert queen["yardstick"] == "even share 25%" and own["uncounted"] == 0


async def test_a_few_games_are_too_few_to_tell_and_nobody_else_sees_them(club, three):
    anna, boris, clara = three
    for people in ([anna, boris], [anna, boris, clara]):
        await play(club, people, "vandtia")
    (own,) = (await anna.get("me/figures"))["games"]
    assert own["too_few"] == "Too few to tell: it takes 20 rounds, and you have played 2."
    (lost,) = own["gauges"]
    assert lost["figure"] == f"{own['counts']['points']} of 2" and not lost["is_enough"]
    assert lost["yardstick"] == "even share 42%"  # one in two, and one in three
    assert (own["course"], own["trend"], own["decisions"]) == (None, "", None)
    anna.token = ""
    assert (await anna.send("GET", "me/figures")).status == 401


async def test_a_deal_belongs_to_whoever_made_most_of_its_moves(club, three):
    anna, boris, clara = three
    path = await begin(club, [boris, anna], options={"deals": 4})
    await club.hurry(until=lambda table: table.moves > 44)
    await boris.post(f"{path}/away", on=True)
    await club.hurry(until=lambda table: table.deals == 2 and table.phase == "interval")
    await clara.post(f"{path}/join")
    await club.hurry(until=lambda table: table.deals == 3 and table.moves > 8)
    await boris.post(f"{path}/away", on=False)
    await anna.post(f"{path}/leave", mid_game=True)
    for visitor in (boris, clara):
        await visitor.post(f"{path}/end", on=True)
    await club.hurry()

    record = await boris.get(f"{path}/record")
    assert await shown(boris) == {"hearts": from_record(record, 0, own_deals={0, 2})}
    assert await shown(clara) == {"hearts": from_record(record, 2, own_deals={2})}
    assert await shown(anna) == {} and len(record["decks"]) == 3


async def test_a_review_counts_once_for_whoever_asked_and_keeps_their_mistakes(
    club, three, monkeypatch
):
    monkeypatch.setattr(HeartsReview, "principle", lambda *_: "duck")
    anna, boris, _ = three
    path, marks = await play(club, [anna, boris], options={"deals": 3}), {}
    for deal in (1, 2, 1):
        decisions = (await review(club, anna, path, deal))["decisions"]
        marks |= {(deal - 1, each["number"]): each["mark"] for each in decisions}

    poor = Counter(mark for mark in marks.values() if mark in ("inaccuracy", "mistake"))
    (own,) = await counts(anna)
    assert own["verdicts"] == {"good": len(marks) - poor.total(), **poor} and len(poor) == 2
    assert own["slips"] == {"duck": poor.total()} and (await counts(boris))[0]["verdicts"] == {}
    kept = club.sql("SELECT deal, number FROM decisions WHERE person_id=1 AND verdict = 'mistake'")
    assert set(kept) == {move for move, mark in marks.items() if mark == "mistake"}


async def test_a_queued_card_is_reviewed_as_the_players_own_choice(club, three):
    anna, boris, _ = three
    path = await begin(club, [boris, anna], options=ONE_DEAL, pace="days")

    def has_a_choice_to_queue(table):
        offers = table.game.offers(table.view(1))
        return table.awaited == [0] and table.deal.trick.cards and len(offers.queue) > 3

    await club.hurry(until=has_a_choice_to_queue)
    table = club.stored_table()
    card = table.game.offers(table.view(1)).queue[0]
    await anna.post(f"{path}/queue", decision=table.seats[1].turn.number, choice=card)
    await club.hurry()

    ((number,),) = club.sql("SELECT number FROM moves WHERE source = 'queued'")
    reviewed = await review(club, anna, path)
    (decision,) = (each for each in reviewed["decisions"] if each["number"] == number)
    assert decision["cards"] == [card] and decision["played"].startswith("You chose: ")
    told = str(reviewed["positions"][number + 1])
    assert "You" in told and "For you" not in told
    assert club.sql("SELECT person_id FROM decisions WHERE number = ?", number) == [(1,)]


async def test_reviews_of_a_game_in_play_go_if_it_never_enters_the_history(club, three):
    path = await begin(club, three, options={"deals": 2})
    await club.hurry(until=lambda table: table.phase == "interval")
    for visitor in three:
        await review(club, visitor, path)
    anna, boris, clara = three
    (own,) = (await boris.get("me/figures"))["games"]
    assert own["played"] == "No finished games yet" and own["decisions"] and not own["gauges"]

    await clara.post("me/forget")
    assert rows_of(club, 3) == []
    await boris.post(f"{path}/leave", mid_game=True)
    await club.hurry()
    assert rows_of(club, 2) == [] and (await counts(anna))[0]["verdicts"]


async def test_a_review_that_ends_after_its_person_is_forgotten_leaves_nothing(club, three):
    path = await begin(club, three, options={"deals": 2})
    await club.hurry(until=lambda table: table.phase == "interval")
    await review(club, three[2], path)
    await three[2].post("me/forget")
    await club.club.host.run(lambda tx: counting.count_review(tx, 1, 0))
    assert rows_of(club, 3) == []


async def test_a_guests_games_leave_the_figures_as_they_leave_the_history(club, three):
    anna, boris, _ = three
    await anna.post("me", profile=True)
    for _ in range(2):
        path = await play(club, [anna, boris], options=ONE_DEAL)
        await review(club, boris, path)
        await anna.post(f"{path}/words", phrase="thanks")
        last = from_record(await boris.get(f"{path}/record"), 1)
        await club.skip(16 * DAY)
    assert await shown(boris) == {"hearts": last} and (await boris.get("me"))["games"] == 1
    assert club.sql("SELECT DISTINCT table_id FROM decisions WHERE person_id = 2") == [(2,)]
    await club.skip(16 * DAY)
    assert rows_of(club, 2) == [] and (await counts(anna))[0]["games"] == 2


async def test_nothing_stays_of_someone_who_is_forgotten_even_after_a_restore(
    club, three, tmp_path
):
    anna, boris, _ = three
    for _ in range(3):
        path = await play(club, three, options=ONE_DEAL)
    await review(club, boris, path)
    await anna.post(f"{path}/words", phrase="thanks")
    hers = await counts(anna)
    assert rows_of(club, 2) == list(OWN_ROWS)
    back_up(club.path, tmp_path / "backup.db")
    await boris.post("me/forget")
    await play(club, [anna], options=ONE_DEAL)
    assert rows_of(club, 2) == []

    await restore(club, tmp_path / "backup.db")

    assert rows_of(club, 2) == [] == club.sql("SELECT * FROM shared_games WHERE other = 2")
    assert await counts(anna) == hers
    assert [partner["name"] for partner in (await anna.get("me/figures"))["partners"]] == ["Clara"]


async def test_joined_accounts_have_one_set_of_figures(full_club, http):
    club = await with_a_hasty_master(full_club)
    guests = club.guests("telegram", "vk", "telegram", "vk")
    anna, her_vk, boris, gone = [await in_app(guest, http) for guest in guests]
    expected, decisions = Counter(), 0
    for people in ([anna, boris], [her_vk, boris, gone], [her_vk, anna, boris]):
        path = await play(club, people, options={"deals": 2})
        expected.update(from_record(await boris.get(f"{path}/record"), 0))
        decisions += len((await review(club, people[0], path))["decisions"])
        await boris.post(f"{path}/words", phrase="thanks")
    await gone.post("me/forget")
    club.sql("DELETE FROM review_requests")  # those that nobody asked for
    await club.skip(2 * DAY + 60)

    for guest in guests[:2]:
        await guest.say("/start")
    await join_in_chats(guests[0], guests[1])
    await club.skip(1)

    anna, boris = [await in_app(guest, http) for guest in guests[::2]]
    assert await shown(anna) == {"hearts": expected} and rows_of(club, 2) == []
    assert sum((await counts(anna))[0]["verdicts"].values()) == decisions
    for visitor in (anna, boris):
        assert [partner["games"] for partner in (await visitor.get("me"))["partners"]] == [3]
    assert_totals_agree(club.path)


async def test_a_discarded_table_takes_its_figures_with_it(club, three):
    anna, boris, _ = three
    for _ in range(4):
        before = await counts(anna)
        await review(club, anna, await play(club, [anna, boris], options=ONE_DEAL))
    await club.club.host.run(lambda tx: tables.discard(tx.db, 4))
    assert await counts(anna) == before
    invited = await anna.post("me/invite", partners=[2])  # to the game that they last played
    assert invited["options"]["deals"] == 1


async def test_a_game_under_earlier_rules_counts_but_for_what_its_cards_would_show(
    club, three, monkeypatch
):
    anna = three[0]
    await review(club, anna, await play(club, [anna], options={"deals": 2}))
    (before,) = await counts(anna)
    # As a move looks that the old rules allowed and the new do not.
    club.sql("UPDATE moves SET move = '0 play AH' WHERE number = 4")
    monkeypatch.setattr(Hearts, "rules_version", 2)
    club.sql("DELETE FROM decisions")
    club.sql("INSERT INTO uncounted VALUES (1, 0)")
    await club.skip(1)

    (own,) = (await anna.get("me/figures"))["games"]
    assert own["counts"] == before | {"replayed": 0, "befell": {}, "slips": {}}
    assert [gauge["title"] for gauge in own["gauges"]] == ["Points a deal"]


async def test_opening_takes_no_more_steps_with_2000_games_than_with_20(full_club, http):
    club = await with_a_hasty_master(full_club)
    guests = club.guests("telegram", "telegram")
    anna, boris = [await in_app(guest, http) for guest in guests]
    path = await play(club, [anna, boris], options={"deals": 10})  # so 20 fill the trend
    await review(club, anna, path)
    for visitor in (anna, boris):
        await visitor.post(f"{path}/words", phrase="thanks")
    club.sql(
        "DELETE FROM moves WHERE deal < 9"
    )  # nothing here reads them, and they are slow to copy
    steps, db = Counter(), club.club.host.db
    for connection in (db._reader, db._writer):
        await connection.run(lambda db: db.set_progress_handler(lambda: steps.update("s"), 1))
    club.club.scheduler._jobs.pause()

    async def steps_of(opening, what):
        """The least of three, since a session is sometimes prolonged."""
        taken = []
        for _ in range(3):
            club.clock.skip(60)  # or the press would be taken for a double tap
            steps.clear()
            await opening(what)
            taken.append(steps["s"])
        return min(taken)

    async def each():
        return [
            *[await steps_of(anna.get, path) for path in ("me", "me/figures", "me/history")],
            await steps_of(guests[0].say, "/profile"),
            await steps_of(guests[0].forge, "open figures 0 -"),
        ]

    repeat(club, [1] * 19)
    few = await each()
    repeat(club, [1] * 1980)
    many = await each()

    assert "2,000 played" in guests[0].text and (await anna.get("me"))["authority"] == 2000
    assert all(0 < later < 1.1 * first for first, later in zip(few, many, strict=True)), (few, many)
