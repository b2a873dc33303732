"""Every state of a table, with long names: it fits, and axe finds nothing serious."""

import pytest
from playwright.async_api import expect

from engine.cards import DECK, read_cards, without, write_cards
from engine.vandtia.game import Vandtia
from engine.vandtia.state import Player, Round
from engine.vandtia.terms import terms_of
from tests.bots.chat.decks import HEARTS_DECK, vandtia_deck
from tests.pages.player import Friend, play_until
from tests.pages.sitting import ON_A_PHONE, Sitting, settings
from tests.pages.test_ruled_cloth import TRICKS, at_a_moon, play
from tests.visitors import Visitor

# Once each seat has passed its first three, the first holds every club and takes every trick.
_CLUBS = read_cards("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC")
_OTHERS = without(DECK, _CLUBS)
MOON_DECK = _OTHERS[:3] + _CLUBS[3:] + _OTHERS[3:29] + _CLUBS[:3] + _OTHERS[29:]


@pytest.fixture
def sitting(club, http, visit, look, language, scheme, everywhere):
    return Sitting(club, http, visit, look, language, scheme, everywhere)


@settings(*ON_A_PHONE)
async def test_an_evening_of_hearts(club, sitting):
    club.decks, names = [HEARTS_DECK], sitting.names
    anna = await sitting.open(friends=2, options={"deals": 4})
    boris, vera = sitting.friends
    await anna.sees(names[2])
    await sitting.look("10-lobby")
    await sitting.look_behind("options", "11-options")
    await sitting.look_behind(anna.page.locator(".plate.empty"), "12-chair")
    await sitting.start()
    for card in (await anna.hand())[:2]:
        await anna.press(anna.card(card))
    await sitting.look("13-passing")
    everyone = [anna, *(Friend(friend, sitting.code, club.rng) for friend in sitting.friends)]

    async def has_received():
        return club.stored_table().awaited == [0] and not club.stored_table().deal.passing

    await play_until(has_received, *everyone)
    await anna.until_asked()
    await sitting.look("14-received")
    await sitting.her_turn(lambda deal: sum(deal.taken) > 13 and len(deal.trick.cards) > 1)
    await sitting.raise_a_card()
    await sitting.ask(vera, "talk", phrase="gasp")
    await sitting.ask(boris, "talk", line=sitting.line)
    await sitting.look("15-trick")
    await sitting.ask(vera, "talk", line=sitting.line * 4)
    await sitting.look_behind("page-talk", "16-talk")
    await sitting.look_behind("this-deal", "17-deal")
    await sitting.look_behind("page-menu", "18-menu")
    await sitting.look_behind(anna.seat(names[1]), "19-person")
    stranger = await sitting.visit(anna.page.url)
    await stranger.write("page-name", names[3])
    await stranger.press("watch")
    await expect(stranger.page.locator(".plate")).to_have_count(4)
    await sitting.look("20-watcher", stranger)
    await stranger.page.close()

    await club.hurry(until=lambda table: len(table.results) == 2)
    await expect(anna.key("next")).to_be_visible()
    await sitting.look("21-interval")
    for friend in sitting.friends:
        await sitting.ask(friend, "end", on=True)
    await sitting.ask(boris, "words", line=sitting.line, seat=0)
    await anna.sees(f"{names[1]} → {names[0]}")
    await sitting.look("22-afterword")
    await sitting.look_behind("warm-word", "23-word")


@settings()
async def test_a_moon(club, sitting):
    club.decks = [MOON_DECK]
    await sitting.open(friends=3, options={"deals": 1})
    for seat, visitor in enumerate([sitting.hers, *sitting.friends]):
        view = await visitor.get(f"tables/{sitting.code}")
        three = write_cards(MOON_DECK[13 * seat :][:3])
        await sitting.ask(visitor, "moves", decision=view["decision"], move=f"pass {three}")
    await club.hurry()
    assert sorted(club.stored_table().totals) == [0, 26, 26, 26]
    await expect(sitting.anna.key("play-again")).to_be_visible()
    await expect(sitting.anna.page.locator(".room .card")).to_have_count(14)
    await sitting.look("24-moon")


@settings(*ON_A_PHONE)
async def test_every_house_rule_of_hearts(club, sitting):
    anna = await at_a_moon(sitting)
    await play(sitting, "2C 2H 9H")
    await anna.until_asked()
    await sitting.look("56-jack-in-hand")
    await play(sitting, "JD")
    await expect(anna.page.locator(".spoils .gain")).to_be_visible()
    await sitting.look("57-jack-taken")
    await play(sitting, *TRICKS[1:6], "8C 8H AH")
    await anna.until_asked()
    await sitting.look("58-three-heaps")
    await play(sitting, "AS")
    await expect(anna.seat(sitting.names[1]).locator(".figure")).to_have_text("−36")
    await sitting.look("59-moon-with-the-jack")
    await club.hurry()
    await expect(anna.key("play-again")).to_be_visible()
    await anna.page.locator(".chart").scroll_into_view_if_needed()
    await sitting.look("59-below-zero")


@settings()
@pytest.mark.parametrize("shooter", [0, 2, 3])
async def test_three_heaps_fit_before_any_seat(sitting, shooter):
    anna = await at_a_moon(sitting, shooter)
    await play(sitting, *TRICKS[:6], "8C 8H AH")
    await expect(anna.page.locator("[data-lying]")).to_have_count(3)
    await expect(anna.page.locator(".spoils > span")).to_have_count(3)
    await sitting.look(f"58-three-heaps-at-{shooter}")


@settings()
async def test_a_hint_a_lost_line_and_a_closed_table(club, sitting):
    anna = await sitting.open()
    await sitting.start()
    await sitting.her_turn(lambda deal: len(deal.trick.cards) == 3 and deal.tricks)
    await anna.press("page-menu")
    await anna.press("hint")
    await expect(anna.page.locator(".card.hinted")).to_be_visible()
    await sitting.look("26-hint")
    await anna.page.context.set_offline(True)
    await anna.sees(anna.tr("page-offline"))
    await sitting.look("27-offline")
    await anna.page.context.set_offline(False)
    anna = await sitting.open(friends=1)
    await sitting.ask(sitting.hers, "cancel")
    await anna.sees(anna.tr("table-closed"))
    await sitting.look("28-closed")


@settings()
async def test_a_card_queued_by_days(club, sitting):
    anna = await sitting.open(friends=3, pace="days")

    def may_queue(table):
        return table.awaited != [0] and table.deal.tricks and len(table.view(0).playable) > 1

    await club.hurry(until=may_queue)
    await anna.page.reload()
    await anna.press(anna.card(str(club.stored_table().view(0).playable[0])))
    await expect(anna.page.locator(".card.queued")).to_be_visible()
    await sitting.look("25-queued")


@settings()
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
async def test_vandtia(club, sitting, seats):
    anna = await sitting.open("vandtia", friends=min(seats - 1, 3), club_players=int(seats == 5))
    await anna.sees(sitting.names[1])
    if seats == 5:
        await sitting.look("30-lobby-of-5")
    await sitting.start()
    await sitting.look(f"31-swap-of-{seats}")
    await sitting.her_turn(lambda deal: len(deal.pile) > 3)
    await sitting.ask(sitting.friends[0], "talk", line=sitting.line)
    await sitting.look(f"32-pile-of-{seats}")
    if seats == 5:
        await sitting.her_turn(lambda deal: not deal.players[0].hand)
        await sitting.look("33-face-up")
        await sitting.her_turn(lambda deal: not deal.players[0].hand + deal.players[0].up)
        await sitting.look("34-blind")
    await club.hurry()
    await play_until(anna.is_over)
    await sitting.look(f"35-result-of-{seats}")


@settings()
async def test_a_two_that_gives_another_move(club, sitting):
    seats = ("4C 4D 4H / 2D 7D TH / 2C 7S TS", "6C 6D 6H / 2S AD AH / 3C QD QH")
    club.decks = [vandtia_deck(*seats)]
    await sitting.open("vandtia", friends=1, club_players=0, options={"two_again": True})
    await sitting.start()
    await sitting.her_turn(lambda deal: deal.pile)
    await sitting.look("37-two-again")


@settings(*ON_A_PHONE)
@pytest.mark.parametrize("seats", [2, 5])
async def test_a_hand_of_44_cards_stays_playable(club, sitting, monkeypatch, seats):
    rest = read_cards("5C 3C 4C 6C 7C 8C 9C JC")

    def deal(self, options, players, deck, results):
        others = [Player(rest[n : n + 1], (), (), True) for n in range(4, 3 + players)]
        hers = Player(without(DECK, rest), (), rest[1:4], True)
        return Round(terms_of(options), (hers, *others), (), rest[:1], turn=0)

    monkeypatch.setattr(Vandtia, "deal", deal)
    anna = await sitting.open("vandtia", friends=seats - 1, club_players=0 if seats < 5 else None)
    await sitting.start()
    assert len(await anna.hand()) == 44
    for card in ("9D", "9S"):
        await anna.press(anna.card(card))
    await sitting.look(f"36-big-hand-of-{seats}")
    await anna.press("page-play")
    await expect(anna.page.locator("button[data-card]")).to_have_count(42)
    await club.settle()
    assert club.stored_table().deal.pile == read_cards("5C 9D 9S")


@settings()
async def test_watchers(club, sitting):
    anna, names = await sitting.open(friends=2, options={"deals": 2}), sitting.names
    stranger = await sitting.visit(anna.page.url)
    await expect(stranger.key("watch")).to_be_visible()
    await sitting.look("39-invite-to-a-lobby", stranger)
    watcher = await sitting.newcomer(names[4])
    await sitting.ask(sitting.friends[0], "talk", line=sitting.line)
    await anna.sees(sitting.line)
    await sitting.look("40-lobby-watched")
    await sitting.look("41-lobby-of-a-watcher", watcher)
    await sitting.ask(await Visitor.arrive(sitting.http, club.url, names[3]), "join")
    await sitting.her_turn(lambda deal: sum(deal.taken) > 3 and len(deal.trick.cards) > 1)
    await sitting.look("42-one-watcher")
    await watcher.page.reload()
    await watcher.press("im-next")
    await expect(watcher.key("not-next")).to_be_visible()
    await stranger.page.reload()
    await expect(stranger.key("im-next")).to_be_visible()
    await sitting.look("43-invite-to-watch", stranger)
    await stranger.page.close()
    last = await sitting.watchers(11)
    await sitting.ask(last, "talk", line=sitting.line)
    await anna.sees(sitting.line)
    await sitting.look("44-twelve-watchers")
    await sitting.look("45-next", watcher)
    await sitting.look_behind(anna.page.locator(".tool.watchers"), "46-watchers")
    await anna.press(anna.page.locator(".tool.watchers"))
    await sitting.look_behind(anna.page.locator(".bystander-row").first, "47-a-watcher")
    await club.hurry()
    await expect(anna.key("keep-company")).to_be_visible()
    await sitting.look("48-keep-company")
    await sitting.look("49-afterword-of-a-watcher", watcher)


@settings()
async def test_watching_five_at_vandtia(sitting):
    await sitting.open("vandtia", friends=3, club_players=1)
    await sitting.start()
    await sitting.her_turn(lambda deal: len(deal.pile) > 3)
    watcher = await sitting.newcomer(sitting.names[4], "im-next")
    await sitting.watchers(1)
    await sitting.look("50-watching-five", watcher)
    await sitting.look("51-five-watched")


@settings()
async def test_a_circles_lobby(sitting):
    circle = await sitting.circle(friends=2)
    await sitting.go_to((await sitting.hers.post("tables", game="hearts", circle=circle))["code"])
    await sitting.look("52-lobby-in-a-circle")


@settings()
async def test_the_one_who_sits_out(sitting):
    await sitting.gather(friends=4, one_table=True)
    await sitting.look("53-sitting-out")
    await sitting.finish(sitting.code)
    await expect(sitting.anna.key("play-again")).to_be_visible()
    await sitting.look("54-next-game")


@settings()
async def test_a_gathering_that_still_plays(sitting):
    await sitting.gather(friends=8)
    await sitting.finish(sitting.code)
    await expect(sitting.anna.key("watch")).to_be_visible()
    await sitting.look("55-others-play")
