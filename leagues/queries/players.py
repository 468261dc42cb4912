"""Players' ratings and records, which follow from results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import chain

from django.db.models import Q, QuerySet

from games.host import RatedPlayer
from games.models import Place
from games.queries import Stats
from games.queries.career import stats_of
from leagues.competition.ratings import Rating, rate
from leagues.models import League, Match, MatchGame, Member, RatedTable
from leagues.models.match import SEAT_FIELDS, in_a_seat
from leagues.queries.ladders import contests, current_ratings, league_contests, table_contests, table_rating_changes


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
    """Matches that were played, not forfeited, and rated tables. `stats` cover only games at the live table."""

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
    tables = RatedTable.objects.filter(in_a_seat(places := list(members)))
    for contest in chain(contests(Match.objects.featuring(places)), table_contests(tables)):
        for side, tally in (("winners", won), ("losers", lost)):
            if pairs := [pair for game in contest.games if ids & set(pair := getattr(game, side))]:
                (drawn if contest.drawn else tally).update(set().union(*pairs) - ids)
                matches["drawn" if contest.drawn else side] += 1
    played = won + lost + drawn
    partners = Member.objects.select_related("user").in_bulk(played)
    partnerships = [Partnership(partners[pk], won[pk], lost[pk], drawn[pk]) for pk, _ in played.most_common()]
    return Profile(matches["winners"], matches["losers"], partnerships, stats_of(live_places(places)), matches["drawn"])


def live_places(members: "list[Member] | QuerySet[Member]") -> QuerySet[Place]:
    """Their seats in matches and at rated tables, in which they played a hand at the live table."""
    mine = Q()
    for seat, field in SEAT_FIELDS.items():
        for games in (MatchGame.objects.order_by(), RatedTable.objects.all().counted().order_by()):
            mine |= Q(seat=seat, game__in=games.filter(**{f"{field}__in": members}).values("game"))
    return Place.objects.filter(mine, hands__gt=0)


def rated_players(table: RatedTable) -> list[RatedPlayer]:
    """What a table did to each of its players. Empty unless it counts."""
    moved = {change.player: change.after - change.before for change in table_rating_changes(table)}
    now = ratings(table.league)
    return [
        RatedPlayer(seat, member.name, now[member.pk].rating, moved[member.pk], now[member.pk].provisional)
        for seat, member in table.line_up.items()
        if member and member.pk in moved and member.pk in now
    ]
