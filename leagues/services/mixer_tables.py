"""A mixer's matches, each a table of four entries."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence

from leagues.competition.mixer import Table
from leagues.competition.results import ENDS, Pairing
from leagues.events import kinds, record, record_each
from leagues.events.kind import Kind
from leagues.models import Match, Member, Round, Season
from leagues.models.match import SEAT_FIELDS, TEAM_FIELDS
from leagues.queries.teams import Pair, pairs_by_id
from leagues.services.matches import cancel_matches, new_match, save_and_announce
from leagues.services.swaps import return_to_tables
from leagues.services.timing import set_time


def table_of(match: Match) -> Table:
    return Table(*match.team_ends)


def earlier_rounds(round_: Round) -> list[list[Table]]:
    rounds, earlier = defaultdict(list), round_.season.matches.filter(round__number__lt=round_.number)
    for number, *entries in earlier.values_list("round__number", *TEAM_FIELDS):
        rounds[number].append(Table(*entries))
    return [rounds[number] for number in sorted(rounds)]


def seat(season: Season, round_: Round, tables: Sequence[Table]) -> None:
    if tables:
        save_and_announce(season, _new_matches(season, round_, tables))


def trade_seats(old: Sequence[Match], trade: Mapping[int, int], why: Kind, actor: Member | None) -> list[Match]:
    """Seat the entry `trade[team]` in place of `team`. The rest keep their seats, with any substitutes.

    The matches are made anew, so that a sheet printed for the old players cannot give the new ones a result.
    """
    season, round_ = old[0].season, old[0].round
    made = _new_matches(season, round_, [Table(*(trade.get(team, team) for team in table_of(was))) for was in old])
    for match, was in zip(made, old, strict=True):
        set_time(match, was.starts_at)
        for team, field in zip(table_of(was), SEAT_FIELDS.values(), strict=True):
            if team not in trade:
                setattr(match, field, getattr(was, field))
    cancel_matches(old, None)
    save_and_announce(season, made, None)
    return_to_tables([(match, was.table_number) for match, was in zip(made, old, strict=True)])
    fresh = list(season.matches.filter(pk__in=[match.pk for match in made]).in_full())
    record_each(why, fresh, actor)
    return fresh


def note_old_partners(matches: Sequence[Match], moved: Container[int]) -> None:
    """Warn of each side with one of the `moved` whose two players have been partners before."""
    before = {
        frozenset(side) for tables in earlier_rounds(matches[0].round) for at in tables for side in (at[:2], at[2:])
    }
    for match in matches:
        for end in ENDS:
            side = frozenset(team.pk for team in match.teams(end))
            if side in before and any(team in moved for team in side):
                record(kinds.PARTNERS_AGAIN, match, end=end)


def _new_matches(season: Season, round_: Round, tables: Sequence[Table]) -> list[Match]:
    entries = pairs_by_id(season.teams.filter(pk__in=[team for table in tables for team in table]))

    def side(first: int, partner: int) -> Pair:
        return Pair(entries[first].team, entries[first].players + entries[partner].players)

    matches = []
    for north, south, east, west in tables:
        match = new_match(season, round_, Pairing(north, east), {north: side(north, south), east: side(east, west)})
        match.home_partner_id, match.away_partner_id = south, west
        matches.append(match)
    return matches
