"""What a printed score sheet shows."""

from typing import NamedTuple
from urllib.parse import urlsplit

import segno

from games.common.links import absolute
from games.engine import Ruleset
from games.house_rules.sentences import Description, describe
from leagues.competition.results import ENDS
from leagues.models import Match
from leagues.queries.matches import rules_of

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
    def is_local(self) -> bool:
        """Whether its code leads to an address that only the server's own computer can open."""
        host = urlsplit(self.link).hostname or ""
        return host in ("localhost", "::1") or host.startswith("127.")

    @property
    def hands(self) -> range:
        return range(1, ROWS + 1)

    @property
    def qr_code(self) -> str:
        """As an image's address. Choosing the best mask is most of the work, and a round may need hundreds."""
        return segno.make_qr(self.link, error="m", mask=2).svg_data_uri(omitsize=True, light="white")


def for_match(match: Match) -> Paper:
    columns = tuple(Column(match.side_name(end), tuple(map(str, match.seated(end)))) for end in ENDS)
    return Paper(rules_of(match), absolute(pad_path(match)), columns, match)
