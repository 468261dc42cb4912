"""Where each person is in a round, for finding by name."""

from typing import NamedTuple

from games.common.text import looks
from leagues.competition.results import ENDS, other_end
from leagues.models import Match, Member, Round, Team


class Seating(NamedTuple):
    """With no match, they sit out."""

    member: Member
    match: Match | None = None
    partner: Member | None = None
    opponents: tuple[Member, ...] = ()
    result: str = ""
    """Such as "Won", once the match is decided."""


def seatings(round_: Round) -> list[Seating]:
    """For the current round, in order of name. A substitute is listed in place of the player."""
    matches = list(round_.matches.in_full())
    resting = round_.season.teams.filter(status=Team.Status.ACTIVE)
    resting = resting.exclude(pk__in=[team for match in matches for team in match.team_ends])
    found = [Seating(each) for each in Member.objects.filter(places__team__in=resting, status=Member.Status.ACTIVE)]
    for match in matches:
        for end in ENDS:
            side, opponents = match.seated(end), tuple(match.seated(other_end(end)))
            result = _result(match, has_won=match.winning_end == end)
            found += [Seating(one, match, other, opponents, result) for one, other in (side, side[::-1])]
    return sorted(found, key=lambda each: (looks(each.member.name), each.member.pk))


def _result(match: Match, *, has_won: bool) -> str:
    if match.status == Match.Status.FINAL:
        return "Won" if has_won else "Drew" if match.is_drawn else "Lost"
    return "Void" if match.is_decided else ""
