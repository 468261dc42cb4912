"""Two teams trading places in a round, or in a bracket."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from leagues.competition.results import ENDS, Pairing, other_end
from leagues.events import kinds, record
from leagues.events.consequences import note_warnings
from leagues.models import Bracket, Match, Member, Round, Team
from leagues.models.match import SEAT_FIELDS, SIDE_OF, MatchQuerySet
from leagues.queries.clashes import double_bookings
from leagues.queries.teams import pairs_by_id
from leagues.services import withdrawals
from leagues.services.line_ups import end_double_bookings
from leagues.services.matches import cancel_matches, new_match, save_and_announce
from leagues.services.table_numbers import free_table, set_table
from leagues.services.timing import set_time


class Place(NamedTuple):
    """Where a team is in a round. With no match, it has a bye."""

    team: Team
    division: int
    match: Match | None = None
    bracket: Bracket | None = None

    @property
    def opponents(self) -> str:
        return self.match.side_name(other_end(self.match.team_ends[self.team.pk])) if self.match else ""

    @property
    def partner(self) -> Team | None:
        """In a mixer."""
        side = self.match.teams(self.match.team_ends[self.team.pk]) if self.match else ()
        return next((team for team in side if team != self.team), None)


def places_in(matches: MatchQuerySet) -> list[Place]:
    """Of those that have not begun."""
    waiting = matches.exclude(pk__in=matches.begun().values("pk")).for_listing()
    return [Place(team, match.division, match) for match in waiting for end in ENDS for team in match.teams(end)]


def bracket_places(round_: Round) -> list[Place]:
    """Only a bracket's first round has any, as the others follow from results."""
    places = []
    for bracket in round_.season.brackets.filter(first_round=round_.number):
        begun = {team for pair in bracket.matches.begun().values_list("home", "away") for team in pair}
        matches = {place.team.pk: place.match for place in places_in(bracket.matches.filter(round=round_))}
        teams = round_.season.teams.filter(status=Team.Status.ACTIVE).in_bulk(set(bracket.seeds) - begun)
        places += [Place(teams[pk], bracket.division, matches.get(pk), bracket) for pk in bracket.seeds if pk in teams]
    return places


def trade_seeds(bracket: Bracket, one: Team, other: Team, organiser: Member) -> None:
    """`season_changed` then redraws its matches."""
    trade = {one.pk: other.pk, other.pk: one.pk}
    bracket.seeds = [trade.get(team, team) for team in bracket.seeds]
    bracket.save()
    for team in (one, other):
        record(kinds.BRACKET_PLACE_CHANGED, team, organiser, seed=bracket.seeds.index(team.pk) + 1)


def trade_places(round_: Round, one: Place, other: Place, organiser: Member) -> list[Match]:
    """Their matches are made anew, so that a sheet printed for the old teams cannot give the new ones a result."""
    season, trade = round_.season, {one.team.pk: other.team.pk, other.team.pk: one.team.pk}
    old = [place.match for place in (one, other) if place.match]
    times, made = {match.starts_at for match in old}, []
    seated = {match.team(end).pk: match.seated(end) for match in old for end in ENDS if match.is_unplayed}
    cancel_matches(old, None)
    for was in old:
        pairing = Pairing(*(trade.get(team, team) for team in (was.home_id, was.away_id)))
        match = new_match(season, round_, pairing, pairs_by_id(season.teams.filter(pk__in=pairing)))
        if match.home.is_active or match.away.is_active:
            # A time that two teams agreed binds no third.
            set_time(match, was.starts_at if len(old) == 2 and len(times) == 1 else round_.starts_at)
            _keep_substitutes(match, [seated.get(team, ()) for team in pairing])
            made.append((match, was.table_number))
    save_and_announce(season, [match for match, _ in made], None)
    return_to_tables(made)
    fresh = season.matches.filter(pk__in=[match.pk for match, _ in made])
    end_double_bookings(fresh)
    for match in (matches := list(fresh.in_full())):
        record(kinds.OPPONENTS_CHANGED, match, organiser)
        note_warnings(double_bookings([match], match.starts_at))
        if gone := next((end for end in ENDS if match.team(end).is_withdrawn), None):
            withdrawals.settle(match)
            record(kinds.OPPONENTS_VOIDED if match.team(gone).voided else kinds.OPPONENTS_FORFEITED, match, end=gone)
    if team := left_over(one, other):
        record(kinds.SWAPPED_OUT, team, organiser, round=round_.name)
    return matches


def left_over(one: Place, other: Place) -> Team | None:
    """The team that the trade gives a bye."""
    team = one.team if not other.match else other.team if not one.match else None
    return team if team and team.is_active else None


def other_meetings(match: Match) -> list[str]:
    """The other rounds in which its teams meet."""
    meetings = match.season.matches.of_team(match.home).of_team(match.away).filter(bracket=None)
    return list(meetings.exclude(pk=match.pk).values_list("label", flat=True))


def note_rematches(matches: Iterable[Match], meetings_allowed: int) -> None:
    for match in matches:
        if match.is_unplayed and len(rounds := other_meetings(match)) >= meetings_allowed:
            record(kinds.REMATCH_MADE, match, rounds=rounds)


def _keep_substitutes(match: Match, line_ups: Sequence[Sequence[Member]]) -> None:
    everyone = [member for line_up in line_ups for member in line_up]
    if len(set(everyone)) == len(everyone):
        for end, line_up in zip(ENDS, line_ups, strict=True):
            for seat, member in zip(SIDE_OF[end].seats, line_up, strict=False):
                setattr(match, SEAT_FIELDS[seat], member)


def return_to_tables(made: Sequence[tuple[Match, int | None]]) -> None:
    """So that only the two teams have to get up."""
    Match.objects.filter(pk__in=[match.pk for match, _ in made]).update(table_number=None)
    for match, table in made:
        if table:
            set_table(match, free_table(match, table))
