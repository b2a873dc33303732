"""The first lessons, through the API."""

import pytest

from bots.wording.translator import translator_for
from engine.game import read_move
from engine.games import GAMES
from tests.evening import DAY
from tests.lessons import own_moves

games = pytest.mark.parametrize("game", ["hearts", "vandtia"])


async def play(who, view, move):
    return await who.post(f"tables/{view['code']}/moves", decision=view["decision"], move=move)


async def finish(who, game):
    view = await who.post("lessons", game=game)
    for move in own_moves(game):
        view = await play(who, view, move.action)
    return view


@games
async def test_every_wrong_move_is_explained_and_taken_back(club, arrive, game):
    anna, tr, taken_back = await arrive("Anna"), translator_for("en"), 0
    view = await anna.post("lessons", game=game)
    for name, wanted in zip(GAMES[game].lesson.steps, own_moves(game), strict=True):
        assert view["turn"]["notes"] == [tr(f"{game}-lesson-{name}")]
        wrong = [m for m in view["legal"] if not GAMES[game].are_alike(read_move(f"0 {m}"), wanted)]
        for move in wrong[:4]:
            after = await play(anna, view, move)
            assert (after["hand"], after["moves"]) == (view["hand"], view["moves"])
            assert tr(f"{game}-lesson-{name}-wrong") in after["turn"]["notes"][0]
            assert after["turn"]["hint"] == [str(card) for card in wanted.cards]
            assert after["turn"]["chosen"] == view["turn"]["chosen"]
            view, taken_back = after, taken_back + 1
        assert tr.has(f"{game}-lesson-{name}-wrong") == bool(wrong)
        view = await play(anna, view, wanted.action)
    assert taken_back > 10
    assert view["phase"] == "afterword"
    assert view["scores"][0] < min(view["scores"][1:])


async def test_an_illegal_move_is_refused_as_at_any_table(club, arrive):
    anna = await arrive("Anna")
    view = await play(anna, await anna.post("lessons", game="hearts"), "pass AS KS AD")
    path = f"tables/{view['code']}/moves"
    answer = await anna.try_post(path, decision=view["decision"], move="play QS")
    assert (answer.status, answer["reason"]) == (422, "first-lead")


async def test_the_blind_cards_may_be_turned_in_any_order(club, arrive):
    anna = await arrive("Anna")
    view = await anna.post("lessons", game="vandtia")
    for move in [*(m.action for m in own_moves("vandtia")[:-3]), "flip 2", "flip 0", "flip 1"]:
        view = await play(anna, view, move)
    assert view["scores"] == [0, 1]


@games
async def test_a_lesson_is_no_game_of_theirs_and_leads_on_to_an_ordinary_one(club, arrive, game):
    anna = await arrive("Anna")
    view = await finish(anna, game)
    assert "review" not in view["may"]
    assert (await anna.get("me"))["games"] == 0
    assert (await anna.get("me/history"))["tables"] == []
    again = await anna.post(f"tables/{view['code']}/again")
    assert (again["purpose"], again["phase"], len(again["seats"])) == (None, "playing", 4)
    assert again["options"] == GAMES[game].options({})


async def test_a_lesson_is_offered_until_they_play_that_game(club, arrive):
    anna = await arrive("Anna")
    view = await anna.post("tables", game="hearts", start=True)
    assert (await anna.get("me/today"))["new_to"] == ["hearts", "vandtia"]
    await play(anna, view, view["legal"][0])
    assert (await anna.get("me/today"))["new_to"] == ["vandtia"]
    assert (await anna.post("lessons", game=" Hearts "))["purpose"] == "lesson"


async def test_a_lesson_goes_on_after_a_restart_and_is_gone_in_two_days(club, arrive):
    anna = await arrive("Anna")
    view = await play(anna, await anna.post("lessons", game="hearts"), "pass AS KS AD")
    await club.restart()
    again = await anna.post("lessons", game="hearts")
    assert (again["code"], again["caption"]) == (view["code"], "Step 2 of 11")
    await club.skip(2 * DAY + 60)
    assert (await anna.get("tables"))["tables"] == []


async def test_nobody_else_may_come_to_a_lesson(club, arrive):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    view = await anna.post("lessons", game="hearts")
    assert view["invite"] == []
    for action in ("join", "watch"):
        assert (await boris.try_post(f"tables/{view['code']}/{action}")).status == 403
    assert (await boris.try_post("lessons", game="chess")).status == 422
