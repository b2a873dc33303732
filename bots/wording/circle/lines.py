"""A circle's evening, gathering and news in plain lines, for a chat, the page and a letter."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from bots.host.time_zones import zone_named
from bots.wording.circle.data import CircleData
from bots.wording.dates import whole_time
from bots.wording.house_rules import differences
from bots.wording.notices import CircleNews
from bots.wording.reader import Reader, some_names
from engine.circle.model import Coming, Evening
from engine.circle.step import Occasion


def zone_for(reader: Reader, evening: Evening | None) -> tzinfo:
    """A group has none of its own, and is likelier to share its planner's than the club's."""
    return zone_named(evening.zone) if evening and reader.person is None else reader.zone


def evening_time(reader: Reader, evening: Evening) -> str:
    return whole_time(reader, evening.at, zone_for(reader, evening))


def evening_rhythm(reader: Reader, evening: Evening) -> str:
    """As in "Every Friday". Empty for one that comes once."""
    local = datetime.fromtimestamp(evening.at, zone_for(reader, evening))
    return reader.tr.pick("every-weekday", local.weekday()) if evening.weekly else ""


def evening_lines(data: CircleData) -> list[str]:
    tr, evening = data.tr, data.circle.evening
    if evening is None:
        return [tr("evening-none")]
    if evening.is_resting:
        return [tr("evening-rests")]
    how = [evening_rhythm(data.reader, evening), tr(data.circle.game.name)]
    told = [evening_time(data.reader, evening), " · ".join(filter(None, how))]
    return [*told, *filter(None, [house_rules_line(data)])]


def house_rules_line(data: CircleData) -> str:
    return differences(data.tr, data.circle.game, data.circle.options)


def answer_lines(data: CircleData, rows: int = 2) -> list[str]:
    """One for each answer that someone has given, in at most so many rows."""
    given = {coming: data.names_of(data.circle.who_said(coming)) for coming in Coming}
    return [
        data.tr(f"answered-{coming}", names=some_names(data.tr, names, rows), count=len(names))
        for coming, names in given.items()
        if names
    ]


def who_is_here(data: CircleData, rows: int = 3) -> str:
    assert data.circle.gathering is not None
    if not (names := data.names_of(data.circle.gathering.here)):
        return data.tr("gathering-nobody")
    return data.tr("gathering-here", names=some_names(data.tr, names, rows), count=len(names))


def who_is_expected(data: CircleData) -> str:
    """After the first Deal nobody waits for them."""
    gathering = data.circle.gathering
    assert gathering is not None
    names = [] if gathering.page else data.names_of(gathering.expected)
    return data.tr("gathering-expected", names=some_names(data.tr, names, 1)) if names else ""


def gathering_state(data: CircleData) -> str:
    """Who waits while others play, or else how a Deal would seat them."""
    tr, gathering = data.tr, data.circle.gathering
    assert gathering is not None
    if not gathering.waiting:
        return ""
    if gathering.playing:
        return tr("gathering-waiting", names=some_names(tr, data.names_of(gathering.waiting)))
    sizes = gathering.table_sizes
    if len(sizes) > 1:
        listed = " + ".join(map(str, sizes))
        each = tr("gathering-each", people="–".join(map(str, sorted(set(sizes)))))
        return tr("gathering-tables", count=len(sizes), sizes=listed if len(sizes) < 4 else each)
    return tr("gathering-one-table", short=sizes[0] < data.circle.game.seat_counts[0])


def calls_to_the_evening(due: Sequence[CircleNews]) -> list[CircleNews]:
    calls = (Occasion.PLANNED, Occasion.ASKED, Occasion.REMINDED)
    return [news for news in due if news.occasion in calls]


def headline(data: CircleData, news: CircleNews) -> str:
    """Someone who was removed has no `CircleData`: their line is `circle-news-removed`."""
    tr, key = data.tr, f"circle-news-{news.occasion}"
    match news.occasion:
        case Occasion.FOUNDED:
            known = news.about in data.members
            return tr(key, name=data.name_of(news.about) if known else tr("forgotten-player"))
        case Occasion.CANCELLED:
            zone = zone_for(data.reader, data.circle.evening)
            return tr(key, when=whole_time(data.reader, news.about, zone))
    return tr(key, circle=data.title)
