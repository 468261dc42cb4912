"""Where a player goes next, in a season that runs itself: to their table, or to watch those whom they wait for."""

from collections.abc import Sequence
from datetime import datetime

from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date

from games.common.plurals import counted
from games.host import NextStep
from leagues.competition.knockout import Feed, Gap, exits
from leagues.competition.results import End
from leagues.formats import format_of
from leagues.models import Bracket, Match, Member, Season, Team
from leagues.queries.brackets import ties_now
from leagues.queries.calls import holding_up
from leagues.queries.check_ins import dropped_entry, team_of
from leagues.queries.conduct import why_suspended

MOST_NAMED = 2
BACK_TO_TABLE = "Back to your table"


def step_tonight(season: Season, me: Member) -> NextStep | None:
    """None once it is over, and when what comes next is not for now."""
    now = timezone.now()
    if not season.runs_itself or season.is_open or season.is_finished:
        return None
    undecided = season.matches.undecided().for_listing().order_by("round__number", "id")
    mine = list(undecided.seating([me]))
    if live := next((match for match in mine if match.is_live), None):
        assert live.live_game
        return NextStep(BACK_TO_TABLE, live.live_game.get_absolute_url(), note=f"{live.label} is under way.")
    if why := why_suspended(me):
        return _follow(season, why)
    if mine:
        return _step_toward(mine[0], me, now)
    if dropped_entry(me, season):
        return NextStep("Check in again", reverse("leagues:check-in", args=[season.pk]), note="You missed your match.")
    team = team_of(me, season)
    if team is None or not team.is_active or not season.is_one_night:
        return None
    if season.brackets.exists():
        bracket = next((each for each in season.brackets.all() if team.pk in each.seeds), None)
        slots = _slots_awaited(bracket, team) if bracket else None
        if slots is None:
            return _watch(season, list(undecided), "You are done for tonight. Still playing:")
        return _watch(season, list(undecided.filter(bracket=bracket, slot__in=slots)))
    if awaited := list(undecided.filter(division=team.division or 1)):
        sits_out = team.byes.filter(round=awaited[0].round).exists()
        return _watch(season, awaited, "You sit this round out. Waiting for" if sits_out else "Waiting for")
    return _watch(season, list(undecided))


def _step_toward(match: Match, me: Member, now: datetime) -> NextStep | None:
    if not match.is_unplayed:
        return NextStep("See the reported result", match.get_absolute_url(), note=f"{match.label} is not settled yet.")
    theirs: End = "away" if me in match.seated("home") else "home"
    whom = f"{match.label} vs. {match.side_name(theirs)}"
    if match.season.is_by_person:
        partner = next(each for each in match.seated("home" if theirs == "away" else "away") if each != me)
        whom = f"{match.label}, with {partner}, vs. {match.side_name(theirs)}"
    if match.starts_at > now:
        return NextStep("Your next match", match.get_absolute_url(), note=whom, at=match.starts_at)
    if awaited := list(holding_up(match, now).for_listing()):
        return _watch(match.season, awaited)
    if match.grace_ends_at:
        ready_by = format_date(timezone.localtime(match.grace_ends_at), "g:i\u00a0A")
        whom += f". Be ready by {ready_by}."
    is_first = not match.season.matches.seating([me]).filter(status=Match.Status.FINAL).exists()
    label = "Go to your table" if is_first else "Go to your next table"
    return NextStep(label, reverse("leagues:play", args=[match.pk]), is_post=True, note=whom)


def _slots_awaited(bracket: Bracket, team: Team) -> set[str] | None:
    """Those that will decide its next opponents. None if it is out."""
    ties = ties_now(bracket)
    if exits(ties).get(team.pk):
        return None
    own = [tie for tie in ties if team.pk in (tie.home, tie.away)][-1]
    slots = {own.slot.key}
    for tie in reversed(ties):
        if tie.slot.key in slots and tie.winner is Gap.UNDECIDED:
            slots.update(source.slot for source in tie.slot.sources if isinstance(source, Feed))
    return slots


def _watch(season: Season, matches: Sequence[Match], lead: str = "Waiting for") -> NextStep:
    if not matches:
        note = "The next round is being drawn."
    elif len(matches) <= MOST_NAMED:
        note = f"{lead} {', and '.join(map(str, matches))}."
    else:
        note = f"{lead} {matches[0]}, and {counted(len(matches) - 1, 'other match')}."
    if live := next((match for match in matches if match.is_live), None):
        assert live.live_game
        label = "Watch their game" if len(matches) == 1 else "Watch a game"
        return NextStep(label, live.live_game.get_absolute_url(), note=note)
    return _follow(season, note)


def _follow(season: Season, note: str) -> NextStep:
    if season.brackets.exists() or not format_of(season).has_standings:
        return NextStep("See the bracket", reverse("leagues:bracket", args=[season.pk]), note=note)
    return NextStep("See the standings", season.get_absolute_url(), note=note)
