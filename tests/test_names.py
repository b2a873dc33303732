"""A name has one meaning, so that nobody need look up which is meant."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
# Each of these is the same thing once more: as the page is sent it, or as a person is told of it.
MIRRORS = ("bots/web/wire/*", "bots/wording/notices.py")


def test_no_two_classes_share_a_name():
    files = [f for top in ("bots", "engine", "storage") for f in (ROOT / top).rglob("*.py")]
    own = (f for f in files if "playground" not in f.parts and not any(map(f.match, MIRRORS)))
    names = Counter(
        n for f in own for n in re.findall(r"^class ([A-Z]\w+)", f.read_text("utf-8"), re.M)
    )
    assert len(names) > 300 and [name for name, count in names.items() if count > 1] == []
