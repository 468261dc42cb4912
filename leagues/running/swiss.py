"""Pairing each division of a Swiss season once its last round is decided."""

from django.db.models import Max, Q

from leagues.competition.results import Pairing
from leagues.competition.swiss import pair_round
from leagues.models import Bye, Round, Season
from leagues.queries.standings import compute_tables
from leagues.running.fixtures import new_match, save_and_announce, teams_by_id


def rounds_paired(season: Season, division: int) -> int:
    matches = season.matches.filter(division=division, bracket=None)
    return matches.aggregate(last=Max("round__number"))["last"] or 0


def pair_what_is_ready(season: Season) -> None:
    rounds = list(season.calendar.filter(is_playoff=False))
    busy = set(season.matches.undecided().values_list("division", flat=True))
    for division in season.levels:
        if division not in busy and (done := rounds_paired(season, division)) < len(rounds):
            _pair(season, division, rounds[done], rounds_after=len(rounds) - done - 1)


def _pair(season: Season, division: int, round_: Round, rounds_after: int) -> None:
    teams = teams_by_id(season)
    wins = {row.team: row.won for row in compute_tables(season)[division] if teams[row.team].is_active}
    if len(wins) < 2:
        return
    played = [Pairing(*pair) for pair in season.matches.filter(division=division).values_list("home", "away")]
    byes = Bye.objects.filter(round__season=season).values_list("team", flat=True)
    paired = pair_round(wins, played, byes, rounds_after)
    save_and_announce(season, [new_match(season, round_, pairing, teams) for pairing in paired.pairings])
    if paired.bye is not None:
        Bye.objects.create(round=round_, team=teams[paired.bye])


def unpair_waiting_round(season: Season, division: int) -> bool:
    """Take back an in-person round that nobody has sat down to, so that it is paired afresh."""
    number = rounds_paired(season, division)
    matches = season.matches.filter(division=division, round__number=number)
    begun = Q(round__called=True) | Q(games__isnull=False) | Q(tables__isnull=False)
    if season.is_online or season.brackets.exists() or matches.filter(begun).exists():
        return False
    matches.delete()
    Bye.objects.filter(round__season=season, round__number=number, team__division=division).delete()
    return True
