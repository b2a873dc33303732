"""The rules' pages, and other words that a house rule changes."""

import re
from itertools import product

import pytest

from bots.games.stories import STORIES
from bots.web.views import open_deals
from bots.web.views.pictured import pictures
from bots.wording.table import reasons, summary
from bots.wording.translator import LANGUAGES, translator_for
from engine.game import Judgement, Moment, Reason, Verdict, read_move
from engine.games import GAMES
from tests.evening import labels
from tests.judges import with_a_master
from tests.stories.house_ruled import start_with
from tests.visitors import Visitor, play_out

# For each switch, what only the standard rules may say, and what only the house rule may.
CLAIMS = {
    "jack_of_diamonds": ("Once all 26 points are|все 26 очков разыграны", "jack|J♦|[Вв]алет|В♦"),
    "moon": ("others (score )?26|по 26", "−26"),
    "passing": ("[Pp]ass(es)? |передают по|передать|Передают", "No cards are passed|не передают"),
    "queen_breaks_hearts": ("doesn't break|не вскрывает", "breaks them too|тоже их вскрывает"),
    "first_trick_points": ("hardly ever|nothing else|не бывает|других карт нет", "not safe|опасна"),
    "chance_card": ("chance card|your luck|на удачу", "fives, and takes|Он берёт стопку"),
    "transparent_seven": ("through|transparent|[Сс]квозь|прозрачн", "ordinary|обычная"),
    "voluntary_take": (None, "even when you could|даже когда есть"),
    "any_last_card": (
        "may not be|Nobody goes out|for last|skip|пропус|нельзя\\.$",
        "out on any|Выйти можно",
    ),
    "two_again": (None, "plays it moves again|После двойки"),
}
EACH = [*product(GAMES.values(), LANGUAGES)]


def combinations(game):
    switches = [option for option in game.declared if option.is_switch]
    for values in product(*(option.positions for option in switches)):
        yield game.options({o.name: value for o, value in zip(switches, values, strict=True)})


def all_that_is_explained(tr, game, options):
    """But the list of the house rules themselves. The example is played, so it must be legal."""
    story, tr = STORIES[game.name], tr.under(game, options)
    pages = [text for title, text in story.rules(tr, options) if title != tr("rules-house-title")]
    shown = pictures(tr, game.name)
    captions = [group["caption"] for picture in shown for group in picture["groups"]]
    steps = open_deals.example(tr, game, options, story.example(options))
    return [*pages, *captions, *(p["text"] for p in shown), *(step["told"] for step in steps)]


@pytest.mark.parametrize(("game", "language"), EACH)
def test_the_rules_say_what_holds_under_every_combination(game, language):
    for options in combinations(game):
        text = "\n".join(all_that_is_explained(translator_for(language), game, options))
        text = re.sub(".*(on time|по времени).*", "", text)
        assert not re.search(r"  | [.,]|\n |\n\n\n\n|[{}]", text), text
        for switch in (option for option in game.declared if option.is_switch):
            is_standard = options.get(switch.name, switch.default) == switch.default
            for claim, holds in zip(
                CLAIMS[switch.name], (is_standard, not is_standard), strict=True
            ):
                assert not claim or bool(re.search(claim, text, re.M)) == holds, (claim, options)


def test_the_list_of_house_rules_says_which_are_on():
    options = GAMES["vandtia"].options({"chance_card": False, "two_again": True})
    text = dict(STORIES["vandtia"].rules(translator_for("en"), options))["House rules"]
    on, off = (re.findall(r"• (\w+)", part) for part in text.split("Switched off:"))
    assert (on, off) == (["Transparent", "Move"], ["Chance", "Take", "Go"])


@pytest.mark.parametrize(("game", "language"), EACH)
def test_a_refusal_fits_a_pop_up_under_any_rules(game, language):
    for options in combinations(game):
        tr = translator_for(language).under(game, options)
        assert all(len(tr(f"refused-{rule}")) <= 90 for rule in ("no-take", "no-draw"))


def test_a_chronicle_does_not_guess_how_a_moon_was_scored():
    moon = [(0, Moment("moon", 0, 100))]
    told = summary.finest(translator_for("en"), "hearts", moon, lambda *_: "Anna", False)
    assert told == ["🌙 Anna shoots the moon!"]


@pytest.mark.parametrize(
    ("kind", "figure", "other", "told"),
    [
        ("jack", 0.7, 0.2, "Шанс взять бубнового валета: К♦ — 7 из 10, 3♦ — 2 из 10."),
        ("points", -4.26, -0.04, "Ваши очки за раздачу в среднем: К♦ (−4,3), 3♦ (0)."),
    ],
)
def test_a_reason_may_be_the_jack_or_points_below_zero(kind, figure, other, told):
    best, tr, story = read_move("0 play KD"), translator_for("ru"), STORIES["hearts"]
    reason = Reason(kind, best, figure, read_move("0 play 3D"), other)
    judged = Judgement(best, 4.3, 0, Verdict.MISTAKE, reason)
    assert reasons.why_better(tr, story, judged) == [told]
    assert reasons.cost(tr, story, reasons.loss_as_shown(judged)) == "лучше на 4,3 очка"


async def test_each_of_two_tables_has_its_own_rules_in_a_chat(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await start_with(anna, "/hearts days", ["jack_of_diamonds"])
    with_jack = anna.screen
    await anna.say("/rules hearts")
    assert "table · In short" in anna.text and "takes 10 off" in anna.text

    await start_with(anna, "/hearts live", ["passing"])
    await anna.say("/rules hearts")
    assert anna.text.startswith("Your tables play by different rules")
    for label in ("The standard rules", "Tips"):
        await anna.press(label)
    assert "Pass the queen" in anna.text and "jack" not in anna.text
    await anna.say("/rules hearts")
    await anna.press(labels(anna.screen)[0])
    assert "No cards are passed" in anna.text and "takes 10 off" not in anna.text
    await anna.say("next")
    await anna.press("Tips")
    assert "Shed the queen" in anna.text

    for label in ("⋯", "Rules"):
        await anna.press(label, with_jack)
    await anna.press("Tips")
    assert "Hunt the jack" in anna.text


async def test_a_chat_tells_nothing_of_a_table_that_is_not_the_readers(evening):
    anna, boris = evening.guests("telegram", "telegram")
    table = await start_with(anna, "/hearts", ["jack_of_diamonds"])
    await boris.say("/start")
    await boris.forge(f"open rules 0 hearts {table}")
    assert boris.text.startswith("Hearts · In short") and "jack" not in boris.text


async def test_a_tables_rules_are_open_to_whoever_has_its_invitation(club, http, arrive):
    anna, stranger = await arrive("Anna"), Visitor(http, club.url)
    code = (await anna.post("tables", game="hearts"))["code"]
    await anna.post(f"tables/{code}/arrange", options={"jack_of_diamonds": True})
    for reader in (anna, stranger):
        rules = await reader.get(f"tables/{code}/rules")
        assert (
            "−10" in rules["table"]["differences"] and "takes 10 off" in rules["pages"][0]["text"]
        )
    standard = await anna.get("rules/hearts")
    assert standard["table"] is None and "jack" not in standard["pages"][0]["text"]
    assert (await stranger.send("GET", "tables/E2222222/rules")).status == 404


async def test_a_review_knows_what_the_jack_is_worth_and_whether_it_was_still_out(club, arrive):
    await with_a_master(club)
    anna = await arrive("Anna")
    code = await anna.open(start=True, options={"deals": 1, "jack_of_diamonds": True})
    await play_out(code, [anna], club.rng)
    await anna.post(f"tables/{code}/reviews/1")
    await club.settle()
    review = await anna.post(f"tables/{code}/reviews/1")
    steps = [position["told"] for position in review["positions"]]
    played = next(n for n, step in enumerate(steps) if n > 4 and "J♦" in step)
    swept = next(n for n in range(played, len(steps)) if "goes to" in steps[n])
    trick = "".join(steps[swept - 3 : swept + 1])
    worth = trick.count("♥") + 13 * ("Q♠" in trick) - 10
    assert steps[swept].endswith(f"({worth:+}).".replace("-", "−"))
    retries = {each["number"]: each["retry"] for each in review["decisions"] if each["retry"]}
    assert retries
    for number, retry in retries.items():
        is_out = any("still to be won" in fact["text"] for fact in retry["background"])
        assert is_out == (number < swept)
