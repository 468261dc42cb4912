"""What a printed score sheet shows."""

from typing import NamedTuple
from urllib.parse import urlsplit

import segno

from games.common.links import absolute
from games.engine import Ruleset
from games.house_rules.sentences import Description, describe
from leagues.competition.results import ENDS
from leagues.models import Match
from leagues.models.mentions import JOINER
from leagues.queries.matches import rules_of

from .access import pad_path

ROWS = 14
LONG_TITLE = 40
"""In characters. Past it, the teams are named only above their columns."""
MANY_RULES = 900
"""In characters. Past it, the rules are set in smaller type, to leave room for the hands."""
SHORT_NAME = 9
"""The characters that fit above a column of bids."""


class Column(NamedTuple):
    """One side's half of the grid. Names left empty are for a pencil."""

    team: str = ""
    players: tuple[str, ...] = ("", "")

    @property
    def line_up(self) -> str:
        """The players in full, unless the team is called after them."""
        return "" if all(name in self.team for name in self.players) else JOINER.join(self.players)

    @property
    def bidders(self) -> tuple[str, ...]:
        """The fullest form of the players' names that fits above their bids, and tells them apart."""
        if not all(self.players):
            return self.players
        words = [name.split() for name in self.players]
        first_names, initials = (each[0] for each in words), ("".join(w[0] for w in each) for each in words)
        for names in map(tuple, (self.players, first_names, initials)):
            if max(map(len, names)) <= SHORT_NAME and len(set(names)) == len(names):
                return names
        return "First", "Second"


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
    def has_long_names(self) -> bool:
        return sum(len(column.team) for column in self.columns) > LONG_TITLE

    @property
    def has_many_rules(self) -> bool:
        return sum(len(sentence) for part in self.sentences for sentence in part) > MANY_RULES

    @property
    def bid_headings(self) -> tuple[str, ...]:
        """For a side that bids as a team. Otherwise there is a column for each player."""
        if self.rules.bidding != "team":
            return ()
        return ("Bid", "Blind?") if self.rules.blind_bid else ("Bid",)

    @property
    def bid_columns(self) -> range:
        return range(len(self.bid_headings) or 2)

    @property
    def headings(self) -> tuple[str, ...]:
        """A side's columns between its bids and its score."""
        bags = ("Bags",) if self.rules.bag_limit else ()
        return f"{self.rules.trick_word.capitalize()}s", "Points", *bags, "Adjust"

    @property
    def width(self) -> int:
        """How many columns a side has."""
        return len(self.bid_columns) + len(self.headings) + 1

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
