"""Keeping a bracket's matches in step with its results."""

from collections.abc import Collection, Mapping, Sequence

from leagues.competition.knockout import Tie, plan
from leagues.competition.results import Pairing
from leagues.models import Bracket, Match, Season
from leagues.queries.brackets import slot_label, ties_of
from leagues.queries.teams import pairs_by_id, withdrawn_ids
from leagues.services import withdrawals
from leagues.services.calendar import make_rounds
from leagues.services.matches import cancel_matches, new_match, save_and_announce


def make_brackets(season: Season, seeds: Mapping[int, Sequence[int]], *, double: bool, playoff: bool = False) -> None:
    """A bracket for each division of `seeds`, and the rounds that the largest may need."""
    lengths = {plan(len(teams), double=double)[-1].round for teams in seeds.values()}
    names = () if double or len(lengths) > 1 else ("Final", "Semifinals", "Quarterfinals")
    rounds = make_rounds(season, max(lengths), playoff=playoff, last_names=names)
    for division, teams in seeds.items():
        season.brackets.create(
            division=division,
            double=double,
            best_of=season.playoff_best_of if playoff else season.best_of,
            seeds=list(teams),
            first_round=rounds[0].number,
        )


def update_bracket(season: Season, bracket: Bracket) -> list[Tie]:
    """Cancel the matches that the results no longer lead to, and make those that they now do."""
    while True:
        matches = list(bracket.matches.only("bracket", "slot", "status", "home", "away", "winner"))
        ties = ties_of(bracket, matches)
        wanted = {tie.slot.key: tie.teams for tie in ties}
        kept = {match.slot for match in matches if wanted.get(match.slot) == (match.home_id, match.away_id)}
        if stale := [match.pk for match in matches if match.slot not in kept]:
            cancel_matches(list(bracket.matches.filter(pk__in=stale).in_full()))
        made = _make(season, bracket, [tie for tie in ties if tie.slot.key not in kept])
        withdrawn = withdrawn_ids(season) if made else set()
        walkovers = [match for match in made if {match.home_id, match.away_id} & withdrawn]
        if not walkovers:
            return ties
        for match in walkovers:
            withdrawals.settle(match)


def resting_on(bracket: Bracket, undone: Collection[Match]) -> list[Match]:
    """The matches that it would not have without these results."""
    matches = list(bracket.matches.in_full())
    wanted = {tie.slot.key: tie.teams for tie in ties_of(bracket, [each for each in matches if each not in undone])}
    return [match for match in matches if wanted.get(match.slot) != (match.home_id, match.away_id)]


def undo_playoffs(season: Season) -> None:
    """Take the draw back, so that the seeds are confirmed again. Refused once it has been played in."""
    cancel_matches(list(season.matches.exclude(bracket=None).in_full()))
    season.brackets.all().delete()
    season.calendar.filter(is_playoff=True).delete()


def _make(season: Season, bracket: Bracket, missing: Sequence[Tie]) -> list[Match]:
    ready = {tie.slot: tie.teams for tie in missing if tie.teams}
    if not ready:
        return []
    teams = pairs_by_id(season.teams.filter(pk__in=[team for pair in ready.values() for team in pair]))
    rounds = {round_.number: round_ for round_ in season.calendar.all()}
    matches = []
    for slot, pair in ready.items():
        match = new_match(season, rounds[bracket.first_round + slot.round - 1], Pairing(*pair), teams)
        match.bracket, match.slot, match.best_of = bracket, slot.key, bracket.best_of
        match.division, match.plays_every_game = bracket.division, False
        match.label = slot_label(slot, bracket)
        matches.append(match)
    save_and_announce(season, matches)
    return matches
