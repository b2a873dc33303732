"""A person's ways in, by name."""

from bots.host.requests import JoinSide
from bots.wording.translator import Translator
from engine.company.names import isolated


def way_name(tr: Translator, provider: str, label: str) -> str:
    return " · ".join(filter(None, (tr(f"way-{provider}"), isolated(label))))


def side_lines(tr: Translator, side: JoinSide) -> list[str]:
    """A heading, and what tells this one from the other."""
    ways = [way_name(tr, *way) for way in side.ways] or [tr("way-browser")]
    if side.games is None:
        return [tr("way-new"), *ways]
    figures = tr("side-figures", games=side.games, authority=side.authority)
    return [isolated(side.name) or tr("nameless"), *ways, figures]
