"""A deal from a finished game, handed to a circle."""

import random

import pytest

from tests.circle_of import CircleOf
from tests.evening import DAY
from tests.judges import Flustered
from tests.shared_deals import play_alone, record_of
from tests.visitors import play_out


@pytest.fixture
async def circle(club, http):
    return await CircleOf.found(club, http, "Anna", "Boris", "Clara", "David")


async def finished_game(circle, game="hearts", **how):
    """Boris has the second seat, and David has looked in."""
    anna, boris, _, david = circle.people
    code = await anna.open(game, boris, **how)
    await anna.post(f"tables/{code}/start")
    await david.post(f"tables/{code}/watch")
    await david.post(f"tables/{code}/watch", on=False)
    await play_out(code, [anna, boris], random.Random(1))
    return code


async def handed(circle, code, deal=1):
    await circle.people[1].post(f"tables/{code}/reviews/{deal}/hand", circle=circle.code)
    return (await circle.look())["deals"][-1]["id"]


@pytest.mark.parametrize(
    "game, options, deal",
    [
        *(("hearts", {"deals": 4, "jack_of_diamonds": True}, deal) for deal in (1, 2, 3, 4)),
        ("vandtia", {"two_again": True}, 1),
    ],
)
async def test_the_givers_choices_meet_the_givers_answers(club, circle, game, options, deal):
    _, boris, clara, _ = circle.people
    code = await finished_game(circle, game, options=options)
    path = f"deals/{await handed(circle, code, deal)}"
    club.thinker = Flustered(1)
    await club.restart()
    await clara.post("me", forced_moves=False)
    (his,) = club.sql("SELECT moves FROM tries WHERE stage = 'over'")[0]
    view = await clara.post(path)
    assert view["seat"] == 1
    while view["phase"] == "playing":
        await club.settle()
        if (view := await clara.get(f"tables/{view['code']}"))["legal"]:
            move = his.split(",")[view["moves"]][2:]
            await clara.post(f"tables/{view['code']}/moves", decision=view["decision"], move=move)
    first = await boris.get(f"tables/{code}")
    assert view["scores"][1] == first["results"][deal - 1][1]
    assert (await record_of(clara, view))["decks"] == [
        (await record_of(boris, first))["decks"][deal - 1]
    ]
    assert (await boris.get(path))["ways"][1]["lines"][0] == "The same way, move for move."


async def test_it_is_for_the_members_who_did_not_see_it(club, circle, arrive):
    anna, boris, clara, david = circle.people
    path = f"deals/{await handed(circle, await finished_game(circle, options={'deals': 1}))}"
    for who in (anna, boris, david):
        assert (await who.try_post(path))["reason"] == "have-seen-it"
        assert len((await who.get("me/today"))["deals"]) == 1
        assert len((await who.get(path))["ways"]) == 1
    stranger = await arrive("Stranger")
    assert (
        (await stranger.try_post(path)).status == (await stranger.send("GET", path)).status == 403
    )
    assert (await clara.get("me/today"))["deals"][1]["about"].count("Boris") == 1
    assert (await clara.get(path))["ways"] == (await clara.get(path))["hand"] == []
    await play_alone(club, clara, await clara.post(path))
    assert [way["name"] for way in (await anna.get(path))["ways"]] == ["Boris", "Clara"]
    assert len((await clara.get("me/today"))["deals"]) == 1


async def test_what_cannot_be_handed_says_why(club, circle, arrive):
    anna, boris, clara, _ = circle.people

    async def why(who, code, deal=1, to=circle.code):
        return (await who.try_post(f"tables/{code}/reviews/{deal}/hand", circle=to))["reason"]

    code = await finished_game(circle, options={"deals": 5})
    assert await why(clara, code) == "not-your-deal"
    others = (await (await arrive("Stranger")).post("circles", name="Others"))["code"]
    assert await why(boris, code, to=others) == "not-a-member"
    await handed(circle, code)
    assert await why(anna, code) == "already-handed"
    for deal in (2, 3, 4):
        await handed(circle, code, deal)
    assert await why(boris, code, 5) == "too-many-handed"
    daily = await play_alone(club, anna, await anna.post("daily"))
    assert await why(anna, daily["code"]) == "not-to-hand"
    running = await play_alone(club, anna, await anna.post("tables", game="hearts", start=True))
    assert await why(anna, running["code"]) == "hand-after-the-game"


async def test_it_is_open_for_a_week_and_outlasts_its_giver(club, circle):
    anna, boris, clara, _ = circle.people
    code = await finished_game(circle, options={"deals": 2})
    first, second = [f"deals/{await handed(circle, code, deal)}" for deal in (1, 2)]
    begun = await play_alone(club, clara, await clara.post(first), moves=3)
    await boris.post("me/forget")
    await club.skip(7 * DAY + 60)
    assert (await clara.try_post(second))["reason"] == "deal-gone"
    assert (await circle.look())["deals"] == []
    back = await clara.post(first)
    assert back["hand"] == begun["hand"]
    await play_alone(club, clara, back)
    page = await anna.get(first)
    assert [way["name"] for way in page["ways"]] == ["Clara"]
    assert "Boris" not in str(page)


async def test_the_same_cards_in_two_circles_are_one_try(club, circle):
    _, boris, clara, _ = circle.people
    other = (await boris.post("circles", name="Other"))["code"]
    await clara.post(f"circles/{other}/join")
    code = await finished_game(circle, options={"deals": 1})
    await handed(circle, code)
    await boris.post(f"tables/{code}/reviews/1/hand", circle=other)
    view = await clara.post("deals/1")
    assert (await clara.post("deals/2"))["code"] == view["code"]
    assert (await clara.get("deals/2"))["ways"] == []
    await play_alone(club, clara, view)
    assert (await clara.try_post("deals/2"))["reason"] == "have-seen-it"
    assert len((await clara.get("me/today"))["deals"]) == 1
