"""Finding matches, and who may sit in them."""

from collections.abc import Callable, Sequence
from datetime import datetime, time, timedelta

from django.db.models import Q, QuerySet
from django.urls import reverse

from games.common.users import Visitor
from games.engine import Ruleset
from leagues.access import memberships
from leagues.competition.clock import instant
from leagues.competition.results import End
from leagues.limits import GAME_LENGTH, GAMES_PER_MATCH
from leagues.models import Match, Member, Round, Season, Team, TeamPlayer
from leagues.models.match import SEAT_FIELDS, MatchQuerySet
from leagues.queries.cache import cached


def matches_of(user: Visitor) -> MatchQuerySet:
    """Those in which the user has a seat, soonest first."""
    # Given a subquery for each seat, PostgreSQL would read every match on the site.
    return Match.objects.seating(list(memberships(user).only("id"))).order_by("starts_at", "id")


def match_paths() -> Callable[[int], str]:
    """From a match's id to its page, for lists too long to `reverse` each one."""
    before, _, after = reverse("leagues:match", args=[0]).rpartition("0")
    return lambda match: f"{before}{match}{after}"


def team_ids_of(member: Member | None, season: Season) -> set[int]:
    if member is None:
        return set()
    places = cached(f"places:{season.pk}", season.version, lambda: list(season.players.values_list("member", "team")))
    return {team for player, team in places if player == member.pk}


def current_round(season: Season) -> Round | None:
    """The first with a match still to be decided, or else the last that was played."""
    matches = season.matches.select_related("round")
    match = matches.undecided().first() or matches.last()
    return match.round if match else None


def window_end(round_: Round) -> datetime:
    """The time by which a round's matches are to be played: when the next round begins, or the next night's first."""
    season, after = round_.season, round_.starts_at
    if len(season.start_times) > 1:
        after = instant(datetime.combine(after.astimezone(season.league.zone), time.max), season.league.zone)
    following = season.calendar.filter(starts_at__gt=after).order_by("starts_at").first()
    if following:
        return following.starts_at
    return round_.starts_at + timedelta(days=max(season.days_between_rounds, 1))


def rules_of(match: Match) -> Ruleset:
    """Those that its first game began with, at the live table or on a pad. Until then, the season's."""
    games = [score.game for score in match.played_games if score.game]
    pads = [pad for pad in match.pads.all() if not pad.is_set_aside and (pad.hands or pad.bids)]
    sources = [*games, *pads, match.live_game or match.season]
    return sources[0].ruleset


def busy_members(match: Match) -> set[int]:
    """The ids of those who have a seat in another of the league's matches at the same time."""
    season, start = match.season, match.starts_at
    others = Match.objects.unplayed().filter(season__league=season.league_id).exclude(pk=match.pk)
    if not season.days_between_rounds:
        # The rounds of one sitting all have the same time, but follow one another.
        others = others.exclude(~Q(round=match.round_id), season=season)
    else:
        # Nor do the rounds of one night overlap, however long a match is taken to be.
        gap = season.nights.shortest_gap
        others = others.exclude(~Q(starts_at__gt=start - gap, starts_at__lt=start + gap), season=season)
    near = others.filter(starts_at__gt=start - GAME_LENGTH * GAMES_PER_MATCH, starts_at__lt=match.ends_at)
    return {
        member
        for other_start, games, *seated in near.values_list("starts_at", "best_of", *SEAT_FIELDS.values())
        if other_start + GAME_LENGTH * games > start
        for member in seated
    }


def eligible_substitutes(match: Match, ends: Sequence[End]) -> QuerySet[Member]:
    """Members who play for no other team in the division and are free then, and the resting players at `ends`."""
    season, teams = match.season, [team for end in ends for team in match.teams(end)]
    rivals = TeamPlayer.objects.filter(season=season, committed=True)
    if not (season.pools and match.bracket_id):
        rivals = rivals.filter(team__division=match.division)
    rivals = rivals.exclude(team__in=teams).exclude(team__status=Team.Status.WAITING)
    members = season.league.members.filter(status=Member.Status.ACTIVE).exclude(pk__in=rivals.values("member"))
    own = Q(pk__in=TeamPlayer.objects.filter(team__in=teams).values("member"))
    people = Q(user__isnull=False) if season.is_online else Q(bot="")
    people &= ~Q(pk__in=busy_members(match))
    return members.filter(people | own).exclude(pk__in=[member.pk for member in match.line_up.values()])


def free_members(season: Season) -> list[Member]:
    """The people who could still join one of its teams."""
    taken = (season.players.all() if season.is_by_person else season.players.filter(committed=True)).values("member")
    members = season.league.members.filter(status=Member.Status.ACTIVE, bot="").exclude(pk__in=taken)
    return sorted(members, key=lambda member: member.name.casefold())
