"""Players' ratings and records, which follow from results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from django.db.models import Q

from games.models import Place
from games.queries import Stats
from games.queries.career import stats_of
from leagues.competition.ratings import Rating, rate
from leagues.models import League, Match, Member
from leagues.models.match import SEAT_FIELDS
from leagues.queries.ladders import contests, current_ratings, league_contests


@dataclass(frozen=True, slots=True)
class RatedMember(Rating):
    member: Member


@dataclass(frozen=True, slots=True)
class Partnership:
    partner: Member
    won: int
    lost: int
    drawn: int


@dataclass(frozen=True, slots=True)
class Profile:
    """Matches that were played, not forfeited. `stats` cover only games at the live table."""

    won: int
    lost: int
    partners: list[Partnership]
    stats: Stats
    drawn: int

    @property
    def bags_a_hand(self) -> float | None:
        return self.stats.bags_a_hand


def ratings(league: League) -> dict[int, Rating]:
    """By member, best first."""
    return {rating.player: rating for rating in current_ratings(league)}


def compute_ratings(league: League) -> dict[int, Rating]:
    """The same from the first result, with nothing cached."""
    return {rating.player: rating for rating in rate(league_contests(league))}


def rated_members(league: League) -> list[RatedMember]:
    """Best first."""
    rated = ratings(league)
    members = league.members.select_related("user").in_bulk()
    return [RatedMember(**asdict(rating), member=members[pk]) for pk, rating in rated.items() if pk in members]


def profile(members: Sequence[Member]) -> Profile:
    """One player's record, over their places in one league or in several."""
    ids = {member.pk for member in members}
    won, lost, drawn, matches = Counter[int](), Counter[int](), Counter[int](), Counter[str]()
    for contest in contests(Match.objects.featuring(list(members))):
        for side, tally in (("winners", won), ("losers", lost)):
            if pairs := [pair for game in contest.games if ids & set(pair := getattr(game, side))]:
                (drawn if contest.drawn else tally).update(set().union(*pairs) - ids)
                matches["drawn" if contest.drawn else side] += 1
    played = won + lost + drawn
    partners = Member.objects.select_related("user").in_bulk(played)
    partnerships = [Partnership(partners[pk], won[pk], lost[pk], drawn[pk]) for pk, _ in played.most_common()]
    return Profile(matches["winners"], matches["losers"], partnerships, _stats(members), matches["drawn"])


def _stats(members: Sequence[Member]) -> Stats:
    mine = Q()
    for seat, field in SEAT_FIELDS.items():
        mine |= Q(seat=seat, **{f"game__match_score__{field}__in": members})
    return stats_of(Place.objects.filter(mine, hands__gt=0))
