"""What has lately been said at a table."""

from bots.wording.table.data import TableData
from bots.wording.text import Line, packed, rows_taken
from engine.company.names import isolated
from engine.company.talk import Spoken

# Rows of a phone.
_BESIDE_THE_CARDS = 4
# A board or a watcher is shown what was said for about three tricks.
_BOARD_VERSIONS = 12


def recent_talk(data: TableData, since: float | None = None) -> list[Line]:
    """What was said stays through one move of the reader's, so that a quick press hides nothing."""
    table = data.table
    makes_no_moves = table.seat is None and not table.lobby
    after = table.version - _BOARD_VERSIONS if makes_no_moves else table.moved_at[0]
    fresh = [spoken for spoken in data.talk if spoken.version > after and spoken.at >= (since or 0)]
    lines = latest_lines([f"💬 {tell_spoken(data, s)}" for s in fresh if s.line], _BESIDE_THE_CARDS)
    earlier = sum(bool(spoken.line) for spoken in fresh) - len(lines)
    gestures = {spoken.sender: tell_spoken(data, spoken) for spoken in fresh if spoken.gesture}
    more = data.tr("talk-earlier", count=earlier, lobby=bool(table.lobby)) if earlier else ""
    return [more, *lines, *packed(gestures.values())]


def tell_spoken(data: TableData, spoken: Spoken) -> str:
    is_mine = spoken.sender == data.reader.person
    name = data.tr("you") if is_mine else data.name_of(spoken.sender)
    return f"{name}: {isolated(spoken.line) or data.tr(f'phrase-{spoken.gesture}')}"


def latest_lines(lines: list[str], rows: int) -> list[str]:
    """As many as fit, and at least one."""
    while len(lines) > 1 and sum(map(rows_taken, lines)) > rows:
        lines = lines[1:]
    return lines
