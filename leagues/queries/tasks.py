"""What waits for someone: an organizer's decisions, and a player's answers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from games.common.users import User
from games.queries import stalled_games
from leagues.access import end_of, memberships
from leagues.models import Claim, League, Match, Member, RatedTable, Season, Team, TeamPlayer
from leagues.models.match import in_a_seat
from leagues.queries.check_ins import check_in_is_open
from leagues.queries.conduct import reports_for
from leagues.queries.matches import matches_of
from leagues.queries.undoing import outdated_rounds, why_outdated


@dataclass(frozen=True, slots=True)
class Task:
    kind: str
    subject: int
    """The id of the match, team, season, claim, report or rated table that it is about."""
    title: str
    text: str
    path: str
    button: str


def decisions(league: League, reader: Member | None = None) -> list[Task]:
    """Reports are among them only for a `reader`, since an organizer is not shown those about themselves."""
    return [
        *(_reports(reader) if reader else ()),
        *_stuck_matches(league),
        *_claims(league),
        *_short_teams(league),
        *_outdated_rounds(league),
        *_seasons(league),
    ]


def awaited_answers(user: User) -> list[Task]:
    mine = memberships(user)
    invited = TeamPlayer.objects.filter(member__in=mine, committed=False, team__status=Team.Status.PENDING)
    tasks = [
        Task(
            "invitation",
            team.pk,
            f"Will you play for {team}?",
            str(team.season.league),
            team.get_absolute_url(),
            "Answer",
        )
        for team in Team.objects.filter(players__in=invited).select_related("season__league")
    ]
    tasks += _open_check_ins(mine)
    by_league = {member.league_id: member for member in mine}
    asking = Q(status=Match.Status.REPORTED) | Q(proposed_times__starts_at__gt=timezone.now())
    for match in matches_of(user).filter(asking).distinct().in_full().prefetch_related("proposed_times"):
        end, path = end_of(by_league[match.season.league_id], match), match.get_absolute_url()
        if match.status == Match.Status.REPORTED and match.reported_by != end:
            tasks.append(Task("result", match.pk, "Is this result right?", str(match), path, "Check it"))
        elif not match.is_live and any(proposal.by != end for proposal in match.proposed_times.all()):
            tasks.append(Task("proposal", match.pk, "A new time is proposed", str(match), path, "Answer"))
    for table in RatedTable.objects.filter(league__in=by_league).waiting().filter(in_a_seat(mine)).in_full():
        title, path = "You have a seat at a rated table", table.game.get_absolute_url()
        tasks.append(Task("rated_table", table.pk, title, str(table.league), path, "Go to it"))
    return tasks


def _reports(reader: Member) -> Iterator[Task]:
    for report in reports_for(reader).filter(closed_at=None):
        title, path = f"A report about {report.in_league.member}", report.in_league.get_absolute_url()
        yield Task("report", report.pk, title, report.get_reason_display(), path, "Read it")


def _open_check_ins(mine: QuerySet[Member]) -> Iterator[Task]:
    """A series' night has a card of its own."""
    seasons = Season.objects.filter(league__members__in=mine, status=Season.Status.OPEN, check_in_announced=True)
    for season in seasons.filter(night=None).exclude(check_ins__member__in=mine).select_related("league"):
        path = reverse("leagues:check-in", args=[season.pk])
        yield Task("check_in", season.pk, f"Check-in is open: {season}", str(season.league), path, "Check in")


def _stuck_matches(league: League) -> Iterator[Task]:
    stopped = Q(live_game__started_at=None) | Q(live_game__in=stalled_games(timezone.now()))
    stuck = Q(status=Match.Status.DISPUTED) | Q(stopped, status=Match.Status.OVERDUE)
    for match in Match.objects.filter(stuck, season__league=league).for_listing():
        if match.status == Match.Status.DISPUTED:
            kind, text = "dispute", f"Disputed: {match.dispute}"
        elif match.is_live:
            kind, text = "stalled", "The game has stood still for an hour."
        else:
            kind, text = "overdue", "Not played on time. Give it a new time, or rule on it."
        yield Task(kind, match.pk, f"{match}, {match.label}", text, match.get_absolute_url(), "Decide")


def _claims(league: League) -> Iterator[Task]:
    for claim in Claim.objects.filter(place__league=league).select_related("claimant", "place"):
        title, text = f"{claim.claimant} says they are {claim.place}", "Approving gives them its teams and results."
        yield Task("claim", claim.pk, title, text, claim.place.get_absolute_url(), "Decide")


def _short_teams(league: League) -> Iterator[Task]:
    places = TeamPlayer.objects.filter(season__league=league).exclude(season__status=Season.Status.FINISHED)
    gone = Q(committed=True) & ~Q(member__status=Member.Status.ACTIVE)
    unanswerable = Q(committed=False, team__status=Team.Status.PENDING, member__user=None)
    for place in places.filter(gone | unanswerable).select_related("team__season", "member").order_by("id"):
        team, path = place.team, place.team.get_absolute_url()
        if team.season.is_by_person:
            text = "They are drawn no more. Take them out, to free any seat that they still have."
            yield Task(
                "short_team", team.pk, f"{team} is out of the league, but in {team.season}", text, path, "Decide"
            )
        elif place.committed:
            text = f"{place.member} is out of the league. Replace them, or withdraw the team."
            yield Task("short_team", team.pk, f"{team} is a player short", text, path, "Decide")
        else:
            text = f"{place.member} has no account, so it is for you to accept."
            yield Task("entry", team.pk, f"{team} asks to enter", text, path, "Decide")


def _outdated_rounds(league: League) -> Iterator[Task]:
    for round_ in outdated_rounds(league.seasons.all()):
        title, path = f"Pair {round_} of {round_.season} again?", round_.get_absolute_url()
        yield Task("pair_again", round_.season_id, title, why_outdated(round_), path, "Decide")


def _seasons(league: League) -> Iterator[Task]:
    seasons = league.seasons.exclude(status=Season.Status.FINISHED).annotate(seekers=Count("partner_requests"))
    entered = Counter(
        Team.objects.filter(season__in=seasons, status=Team.Status.ACTIVE).values_list("season", flat=True)
    )
    for season in seasons:
        if season.auto_start and (season.is_open or season.awaits_seeds):
            continue
        if check_in_is_open(season, timezone.now()):
            path, text = reverse("leagues:check-in", args=[season.pk]), "Start it once everyone has checked in."
            yield Task("start", season.pk, f"{season} has not started", text, path, "Open")
            continue
        if season.is_open and season.seekers > 1:
            path = reverse("leagues:teams", args=[season.pk])
            yield Task(
                "partners", season.pk, f"{season.seekers} players want a partner", season.name, path, "Pair them"
            )
        if season.is_open and entered[season.pk] > 1:
            path, text = reverse("leagues:start", args=[season.pk]), f"Start it once every {season.entry_word} is in."
            yield Task("start", season.pk, f"{season} has not started", text, path, "Start")
        if season.awaits_seeds:
            path, text = reverse("leagues:playoffs", args=[season.pk]), "Every match is decided."
            yield Task("seeds", season.pk, f"The playoffs of {season} need seeds", text, path, "Confirm seeds")
        if not season.is_online and (match := season.matches.unplayed().first()) and not match.round.called:
            title, path = f"{match.round} of {season} is ready", match.round.get_absolute_url()
            yield Task("round", season.pk, title, "Print its sheets and start it.", path, "Open")
