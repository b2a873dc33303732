import re

import pytest

from bots.web.assets import STATIC
from bots.wording.translator import LANGUAGES
from engine.company.portraits import PORTRAITS, club_portrait
from engine.games import GAMES
from tests.visitors import Visitor

SIGNS = re.findall(r"^  (\w+):", (STATIC / "pages/signs.js").read_text("utf-8"), re.M)
DRAWN = {"sign": SIGNS, "portrait": [*PORTRAITS, *map(club_portrait, range(5))]}


@pytest.mark.parametrize("subject", [*GAMES, "club"])
async def test_the_rules_show_the_same_things_in_each_language(club, http, subject):
    shown = []
    for language in LANGUAGES:
        reader = Visitor(http, club.url, headers={"Accept-Language": language})
        rules = await reader.get(f"rules/{subject}")
        groups = [group for picture in rules["pictures"] for group in picture["groups"]]
        assert groups and all(group["caption"] for group in groups)
        shown.append([piece for group in groups for piece in group["pieces"]])
        words = " ".join(page["text"] for page in rules["pages"])
        # The page has no menus within menus, and makes a link of this one command.
        assert "→" not in words and set(re.findall(r"/\w+", words)) <= {"/settings"}
    assert shown[0] == shown[1]
    assert [p for p in shown[0] if p["kind"] in DRAWN and p["name"] not in DRAWN[p["kind"]]] == []
