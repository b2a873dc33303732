from datetime import datetime
from itertools import cycle
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bots.chat.screens import actions as a
from bots.chat.screens import circle_actions as ca
from bots.chat.screens.actions import MenuName, Page, PageName
from bots.chat.screens.codec import decode, encode
from bots.host import circle_requests as cr
from bots.host import requests as r
from bots.host.time_zones import zone_named
from engine.cards import read_card
from engine.game import read_move
from engine.games import GAMES
from engine.quiet import NO_QUIET, Hours

# These are in people's chats, so none may come to mean something else.
SENT = {
    "nudge 7 30": r.SendNudge(7, 30),
    "forward 7": a.GetMessage(7),
    "new hearts": a.PickGame("hearts"),
    "find vandtia days": r.FindTable("vandtia", "days"),
    "open tables 0 -": a.OpenPage(Page(PageName.TABLES)),
    "open rules 0 hearts": a.OpenPage(Page(PageName.RULES, 0, "hearts")),
    "turn rules 1 hearts 7": a.TurnPage(Page(PageName.RULES, 1, "hearts", 7)),
    "turn rules 2 vandtia": a.TurnPage(Page(PageName.RULES, 2, "vandtia")),
    "turn zone 1 -": a.TurnPage(Page(PageName.ZONE, 1)),
    "turn zone-setting 0 -": a.TurnPage(Page(PageName.ZONE_SETTING)),
    "answer zone Asia/Omsk": a.AnswerZone("Asia/Omsk"),
    "answer zone -": a.AnswerZone(None),
    "set language ru": r.SetLanguage(r.Language.RU),
    "set zone America/New_York": r.SetZone("America/New_York"),
    "set quiet 22-7": r.SetQuiet(Hours(22, 7)),
    "set quiet off": r.SetQuiet(NO_QUIET),
    "set forced auto": r.SetForcedMoves(None),
    "set pictures off": r.SetPictures(False),
    "profile": r.MakeProfile(),
    "missed 7 1": a.ShowMissed(7, 1),
    "forget 12": r.Forget(12),
    "invite 3 4 5": r.Invite((3, 4, 5)),
    "mute 3 1": r.Mute(3, True),
    "show 7": a.ShowTable(7),
    "menu 7 - 1": a.OpenMenu(7, None, 1),
    **{
        f"menu 7 {name} 0": a.OpenMenu(7, MenuName(name))
        for name in ("options", "remove", "more", "leave", "whom", "nudge")
    },
    "phrases 7 12": a.PickRecipient(7, 12),
    "phrases 7 0": a.PickRecipient(7, None),
    "join 7": r.Join(7),
    "decline 7": r.Decline(7),
    "pace 7 days": r.SetPace(7, "days"),
    "level 7 master": r.SetLevel(7, "master"),
    "option 7 chance_card 0": r.PickOption(7, "chance_card", 0),
    "bots 7 2": r.SetClubPlayers(7, 2),
    "remove 7 12": r.Remove(7, 12),
    "start 7": r.Start(7),
    "cancel 7": r.Cancel(7),
    "stand 7": r.LeaveLobby(7),
    "move 7 30 pass 2C TH QS": r.Play(7, 30, read_move("0 pass 2C TH QS")),
    "move 7 30 flip 2": r.Play(7, 30, read_move("0 flip 2")),
    "choose 7 30 QS 1": r.Choose(7, 30, read_card("QS"), True),
    "narrow 7 30 11": a.PickRank(7, 30, 11),
    "queue 7 30 lowest": r.Queue(7, 30, "lowest"),
    "queue 7 30 -": r.Queue(7, 30, None),
    "hint 7 30": r.AskHint(7, 30),
    "next 7 0": r.NextDeal(7, 0),
    "away 7 0": r.SetAway(7, False),
    "end 7 1": r.VoteToEnd(7, True),
    "replace 7 12": r.Replace(7, 12),
    "quit 7": r.Leave(7),
    "react 7 clap": r.Gesture(7, "clap"),
    "word 7 0 thanks": r.SayPhrase(7, None, "thanks"),
    "write 7 12": a.StartWriting(7, 12),
    "again 7": r.PlayAgain(7),
    "record 7 0": a.GetRecord(7, 0),
    "turn chronicle 1 -": a.TurnPage(Page(PageName.CHRONICLE, 1)),
    "circle 0": a.ShowCircle(0),
    "of 7 ask-remove 12 0": ca.CirclePage(7, ca.CirclePart.ASK_REMOVE, 12),
    "p 0 day - - 0 - -": ca.Planning(0),
    "p 7 sure 740000 1140 0 h UTC+5:30": ca.Planning(
        7, "sure", 740000, 1140, 0, "hearts", "UTC+5:30"
    ),
    "eve 7 1800000000 1 0 v Asia/Omsk": ca.PlanAt(
        7, 1800000000, True, False, "vandtia", "Asia/Omsk"
    ),
    "coming 7 maybe 1800000000": cr.AnswerEvening(7, "maybe", 1800000000),
    "gather 7": cr.Gather(7),
    "here 7 1": cr.SetHere(7, True),
    "deal 7 auto": cr.DealGathering(7, None),
}


def test_every_button_keeps_its_meaning_and_can_be_written_again():
    assert {data: decode(data) for data in SENT} == SENT
    assert [action for action in SENT.values() if decode(encode(action)) != action] == []


def test_an_evening_in_any_zone_and_of_any_game_fits_its_button():
    for zone, game in zip(available_timezones(), cycle(GAMES)):
        wish = ca.PlanAt(10**7, 1800000000, True, True, game, zone)
        read = decode(encode(wish))
        at = datetime.fromtimestamp(wish.at, ZoneInfo(zone))
        assert (read.game, at.astimezone(zone_named(read.zone)).hour) == (game, at.hour)


@pytest.mark.parametrize(
    "forged",
    [
        *("", "dance 7", "start", "start 7 7", "start -7", "start ٧", "start " + "9" * 20),
        *("new poker", "pace 7 slow", "move 7 30", "move 7 30 play XX", "menu 7 secret 0"),
        *(
            "set quiet 1-2-3",
            "set zone ../x",
            "open nowhere 0 -",
            "p 7 sure 1 1140 0 - UTC",
            "p 7 sure 740000 1440 0 - UTC",
            "eve 7 99999999999999 1 0 - UTC",
            "turn zone 0 settings",
            "invite " + "1 " * 40,
        ),
    ],
)
def test_forged_data_is_no_action(forged):
    assert decode(forged) is None


@pytest.mark.parametrize("old", ["gesture 1 0 clap", "menu 1 to2 0", "option 1 50"])
async def test_a_button_that_cannot_be_read_brings_the_screen_afresh(evening, messenger, old):
    anna = evening.guest("Anna", messenger)
    await anna.say("/hearts")
    await anna.press("Start")
    version, redraws = evening.stored_table().version, evening.sql("SELECT wanted FROM screens")
    await anna.forge(old)
    assert evening.sql("SELECT wanted FROM screens") > redraws
    assert evening.stored_table().version == version and "Choose three cards" in anna.text
