from dataclasses import fields
from typing import get_args

import pytest

from bots.chat.screens.actions import AdminSection, PageName
from bots.chat.screens.chat_notices import CODEC, Notice
from bots.chat.screens.circle_actions import CirclePart, PlanStep
from bots.wording.notice_codec import UnknownNotice, every_line
from bots.wording.notices import Remark, Say
from engine.circle.step import Occasion
from engine.game import Judgement, Reason, Verdict, read_move

SAMPLES = {"name": PageName.RULES, "line": Remark.SEATED, "move": read_move("2 play QS")}
SAMPLES |= {"section": AdminSection.BANS, "what": CirclePart.MENU, "step": PlanStep.TIME}
SAMPLES["occasion"] = Occasion.ASKED
_REASON = Reason("queen", read_move("2 play 7S"), 0.1, SAMPLES["move"], 0.9)
SAMPLES["judged"] = Judgement(_REASON.better, 6.2, 0.8, Verdict.MISTAKE, _REASON)


@pytest.mark.parametrize("kind", get_args(Notice))
def test_every_kind_of_notice_comes_back_as_it_was_stored(kind):
    notice = kind(*(SAMPLES.get(field.name, n) for n, field in enumerate(fields(kind), 3)))
    assert CODEC.decode(*CODEC.encode(notice)) == notice


def test_every_remark_and_refusal_comes_back_as_itself():
    assert all(CODEC.decode(*CODEC.encode(Say(line))).line is line for line in every_line())


@pytest.mark.parametrize("stored", [("dance", "{}"), ("turn", "{}"), ("remark", '{"line": "x"}')])
def test_an_unknown_notice_is_an_error(stored):
    with pytest.raises(UnknownNotice):
        CODEC.decode(*stored)


async def test_one_that_cannot_be_read_is_logged_and_holds_up_no_other(new_evening, caplog):
    evening = await new_evening()
    anna = evening.guest("Anna")
    await anna.say("/start")
    columns = "chat_id, kind, details, unasked, lasting"
    evening.sql(f"INSERT INTO notices ({columns}) VALUES (1, 'dance', '{{}}', 0, 0)")
    await anna.say("/rules")
    assert "Which game" in anna.text
    assert "'dance' cannot be read" in caplog.text
