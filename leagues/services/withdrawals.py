"""The forfeits and voiding that a withdrawal brings. Each match keeps what it was, so that they can be undone."""

from collections.abc import Sequence
from typing import Any

from django.db.models import OuterRef, Q, Subquery
from django.utils import timezone

from games.models import Game
from leagues.competition.results import ENDS, End
from leagues.models import LogEntry, Match, Member, Team
from leagues.models.league import MergedMember
from leagues.models.match import SEAT_FIELDS, SIDE_OF
from leagues.models.mentions import as_stored
from leagues.services import outcomes
from leagues.services.table_numbers import free_table, set_table
from leagues.services.timing import move

RESULT = ("status", "outcome", "winner_id", "home_points", "away_points", "home_games", "away_games", "reported_by")
SCORE = ("number", "reported", "home", "away", "winner", "ended_by")
SEATS = tuple(f"{seat}_id" for seat in SEAT_FIELDS.values())


def mark_withdrawn(team: Team, *, void: bool = False, missed_match: bool = False) -> None:
    team.status, team.withdrawn_at = Team.Status.WITHDRAWN, timezone.now()
    team.voided, team.missed_match = void, missed_match
    team.save()
    team.players.update(committed=False)


def settle(match: Match) -> None:
    """Decide a match of a team that has withdrawn."""
    before = match.before_withdrawal or _as_it_is(match)
    if match.home.voided or match.away.voided:
        outcomes.void(match)
    else:
        outcomes.forfeit(match, next((end for end in ENDS if not match.team(end).is_withdrawn), None))
    match.before_withdrawal = before
    match.save(update_fields=["before_withdrawal"])


def settled_for(team: Team) -> list[Match]:
    """The matches that would be otherwise but for this team's withdrawal. Its opponents' may still decide them."""
    matches = team.season.matches.of_team(team).filter(before_withdrawal__isnull=False).in_full()
    return [
        match
        for match in matches
        if match.winner_id != team.pk and not (match.away if match.home == team else match.home).voided
    ]


def restore(match: Match) -> None:
    """Put back what `settle` took away, as far as any team that is still withdrawn allows."""
    before = match.before_withdrawal or {}
    outcomes.reopen(match)
    _put_back_scores(match, before.get("games", ()))
    if "result" in before:
        for field, value in before["result"].items():
            setattr(match, field, value)
        # The other team gets its whole time to answer again.
        match.reported_at = None if match.is_decided else timezone.now()
        match.save()
    elif match.home.is_withdrawn or match.away.is_withdrawn:
        match.before_withdrawal = before
        settle(match)
    else:
        _reschedule(match, before)


def adopt_unrecorded(team: Team) -> None:
    """Release 0.1.0 kept no note of what a withdrawal decided, so take it to be what nothing else accounts for.

    Every other forfeit is the last entry in its match's log: a ruling, or a no-show, which has no actor.
    """
    matches = team.season.matches.of_team(team).filter(before_withdrawal__isnull=True)
    if team.voided:
        matches = matches.filter(status=Match.Status.VOID)
    else:
        last = LogEntry.objects.filter(match=OuterRef("match")).values("pk")[:1]
        accounts = LogEntry.objects.filter(Q(is_ruling=True) | Q(actor=None), match__in=matches, pk=Subquery(last))
        forfeits = matches.filter(outcome__in=[Match.Outcome.FORFEIT, Match.Outcome.DOUBLE_FORFEIT])
        matches = forfeits.exclude(winner=team).exclude(pk__in=accounts.values("match"))
    Match.objects.filter(pk__in=list(matches.values_list("pk", flat=True))).update(before_withdrawal={"games": []})


def _as_it_is(match: Match) -> dict[str, Any]:
    players = match.season.players.filter(team__in=[match.home_id, match.away_id]).values_list("member", flat=True)
    before = {
        "games": list(match.games.values(*SCORE, *SEATS, "game_id")),
        "substitutes": sorted({getattr(match, seat) for seat in SEATS} - set(players)),
        "round_at": match.round.starts_at.timestamp(),
    }
    if not match.is_unplayed:
        before["result"] = {field: getattr(match, field) for field in RESULT} | {"dispute": as_stored(match.dispute)}
    return before


def _put_back_scores(match: Match, games: Sequence[dict[str, Any]]) -> None:
    """A seat whose player no longer exists reads as the match's own."""
    members = _members_now([game[seat] for game in games for seat in SEATS if game[seat]])
    for game in games:
        seats = {seat: members.get(game[seat]) for seat in SEATS}
        played = Game.objects.filter(pk=game["game_id"]).first() if game["game_id"] else None
        match.games.create(game=played, **seats, **{field: game[field] for field in SCORE})


def _members_now(ids: Sequence[int]) -> dict[int, int]:
    """A plain name may since have been merged into an account's member."""
    merged = dict(MergedMember.objects.filter(former_id__in=ids).values_list("former_id", "member"))
    return merged | {pk: pk for pk in Member.objects.filter(pk__in=ids).values_list("pk", flat=True)}


def _reschedule(match: Match, before: dict[str, Any]) -> None:
    """Catch up with what has happened meanwhile to its players, its round and its table."""
    substitutes = list(_members_now(before.get("substitutes", ())).values())
    for end in ENDS:
        _reseat(match, end, substitutes)
    match.save()
    round_, was_at = match.round, before.get("round_at")
    # A round that is moved takes all its matches along. One that follows the calendar leaves a time of their own.
    has_own_time = was_at not in (None, match.starts_at.timestamp()) and not round_.moved_from
    move(match, match.starts_at if has_own_time or was_at == round_.starts_at.timestamp() else round_.starts_at)
    if match.starts_at <= timezone.now():
        match.had_notice = False
        match.save()
    if match.table_number and (table := free_table(match, match.table_number)) != match.table_number:
        set_table(match, table)


def _reseat(match: Match, end: End, substitutes: Sequence[int]) -> None:
    own = [place.member for place in match.team(end).players.select_related("member")]
    rivals = match.season.players.filter(committed=True, team__division=match.division)
    rivals = rivals.exclude(team__status=Team.Status.WAITING)
    for seat in (SEAT_FIELDS[each] for each in SIDE_OF[end].seats):
        member = getattr(match, seat)
        if member in own or (member.pk in substitutes and member.is_active and not rivals.filter(member=member)):
            continue
        setattr(match, seat, next(player for player in own if player not in match.seated(end)))
