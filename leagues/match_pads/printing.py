"""What a printed score sheet shows."""

from typing import NamedTuple

import segno

from games.common.links import absolute
from games.engine import Ruleset
from games.house_rules.sentences import Description, describe
from leagues.competition.results import ENDS
from leagues.models import Match

from .access import pad_path

ROWS = 14


class Column(NamedTuple):
    """One side's half of the grid. Names left empty are for a pencil."""

    team: str = ""
    players: tuple[str, ...] = ("", "")


class Paper(NamedTuple):
    rules: Ruleset
    link: str
    columns: tuple[Column, ...] = (Column(), Column())
    match: Match | None = None

    @property
    def sentences(self) -> Description:
        return describe(self.rules)

    @property
    def hands(self) -> range:
        return range(1, ROWS + 1)

    @property
    def qr_code(self) -> str:
        """As an image's address. Choosing the best mask is most of the work, and a round may need hundreds."""
        return segno.make_qr(self.link, error="m", mask=2).svg_data_uri(omitsize=True, light="white")


def for_match(match: Match, rules: Ruleset) -> Paper:
    columns = tuple(Column(match.team(end).name, tuple(map(str, match.seated(end)))) for end in ENDS)
    return Paper(rules, absolute(pad_path(match)), columns, match)
