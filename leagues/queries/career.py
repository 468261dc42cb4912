"""What leagues add to a user's own record: games played with real cards, and ratings."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.common.users import User
from games.engine import SIDES
from games.models import Game
from games.queries.career import GameResult, Meetings, Person
from leagues.access import memberships
from leagues.competition.ratings import Rating, RatingChange
from leagues.models import League, Match, MatchGame, Member, Table
from leagues.models.match import SEAT_FIELDS, SIDE_OF
from leagues.queries.ladders import current_ratings, rating_history


@dataclass(frozen=True, slots=True)
class LeagueCareer:
    member: Member
    rating: Rating
    rank: int
    rated_players: int
    history: list[RatingChange]
    first_match_at: datetime
    last_match_at: datetime

    @property
    def best(self) -> int:
        return max(change.after for change in self.history)


def league_careers(user: User) -> list[LeagueCareer]:
    """In each league where they have played a match, the latest first."""
    careers = []
    for member in memberships(user).filter(league__in=League.objects.all()).select_related("league"):
        ratings = current_ratings(member.league)
        own = next((rating for rating in ratings if rating.player == member.pk), None)
        history = rating_history(member) if own else []
        ends = [change.match for change in history[:1] + history[-1:]]
        tables = Game.objects.filter(rated_table__in=[-each for each in ends]).values_list("created_at", flat=True)
        if own and (times := [*Match.objects.filter(pk__in=ends).values_list("starts_at", flat=True), *tables]):
            rank = 1 + sum(rating.rating > own.rating for rating in ratings)
            first, last = (min(time, timezone.now()) for time in (min(times), max(times)))
            careers.append(LeagueCareer(member, own, rank, len(ratings), history, first, last))
    return sorted(careers, key=lambda career: career.last_match_at, reverse=True)


def void_games(user: User) -> list[str]:
    """Their games at the live table whose match, or rated table, is now void."""
    void = Q(league_table__match__status=Match.Status.VOID) | Q(rated_table__void_reason__gt="")
    return list(Game.objects.filter(void, places__user=user).values_list("pk", flat=True))


def entered_games(user: User) -> tuple[list[GameResult], list[Meetings]]:
    """League games whose scores were entered. One that was played at the live table and then corrected is not one."""
    members = list(Member.objects.filter(user=user, league__in=League.objects.all()).only("id"))
    live = Table.objects.filter(match=OuterRef("match"), game__winner__in=SIDES).values("match").annotate(n=Count("pk"))
    matches = Match.objects.featuring(members).filter(outcome=Match.Outcome.PLAYED).order_by()
    games = MatchGame.objects.filter(match__in=matches, reported=False, game=None)
    games = games.filter(number__gt=Coalesce(Subquery(live.values("n")), 0)).order_by("match", "number")
    seated = (Coalesce(field, f"match__{field}") for field in SEAT_FIELDS.values())
    ids, results, met = {member.pk for member in members}, [], Counter[tuple[int, bool, bool]]()
    # A match can be played ahead of its time.
    now = timezone.now()
    for at, winner, *line_up in games.values_list("match__starts_at", "winner", *seated):
        sides = {member: seat.side for seat, member in zip(SEAT_FIELDS, line_up, strict=True)}
        for mine in ids & sides.keys():
            results.append(GameResult(min(at, now), won := sides[mine] is SIDE_OF[winner]))
            met.update((other, side is sides[mine], won) for other, side in sides.items() if other != mine)
    others = Member.objects.only("user", "bot").in_bulk({other for other, _, _ in met})
    return results, [
        Meetings(_person(others[other]), as_partner, won, count) for (other, as_partner, won), count in met.items()
    ]


def _person(member: Member) -> Person:
    return Person(member.user_id, member.bot) if member.user_id or member.bot else Person(plain_name=member.pk)
