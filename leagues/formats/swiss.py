from collections import Counter
from collections.abc import Collection, Sequence

from django.core.exceptions import ValidationError

from leagues.competition.results import Pairing
from leagues.competition.standings import score_groups
from leagues.competition.swiss import most_rounds, pair_round, usual_rounds
from leagues.events import kinds, record
from leagues.inputs import invalid
from leagues.models import Bye, Match, Member, PairedRound, Round, Team
from leagues.queries.teams import pairs_by_id
from leagues.services import swaps
from leagues.services.matches import cancel_matches, new_match, save_and_announce
from leagues.services.swaps import Place
from leagues.services.waiting_rounds import last_paired, review_pairings, waiting_rounds

from .base import PLAYOFF_SETTINGS, STANDINGS_SETTINGS, Outline
from .round_by_round import RoundByRound


class Swiss(RoundByRound):
    """Each division's next round is paired once its last is decided."""

    summary = "a few rounds, each against a team that is doing as well"
    settings = ("divisions", "rounds", *STANDINGS_SETTINGS, *PLAYOFF_SETTINGS)
    bye_label = "Wins with a bye"
    byes_label = "Win with a bye"

    def fit_to(self, teams: Sequence[Team]) -> list[str]:
        changed, season = super().fit_to(teams), self.season
        if season.rounds and season.rounds > (most := most_rounds(len(teams) // season.divisions)):
            season.rounds = most
            changed.append("rounds")
        return changed

    def outline(self, sizes: Sequence[int]) -> Outline:
        count = self.season.rounds or min(most_rounds(min(sizes)), usual_rounds(max(sizes)))
        _require_opponents(count, min(sizes))
        return Outline(count)

    def make_next_matches(self) -> None:
        rounds = list(self.season.calendar.filter(is_playoff=False))
        paired = last_paired(self.season)
        busy = set(self.season.matches.undecided().values_list("division", flat=True))
        for division in self.season.levels:
            if division not in busy and (done := paired.get(division, 0)) < len(rounds):
                self._pair(division, rounds[done], rounds_after=len(rounds) - done - 1)
        review_pairings(self.season)

    def admit_late(self, team: Team, organiser: Member) -> None:
        season, division = self.season, self._place_late(team)
        if not season.is_online and (number := waiting_rounds(season).get(division)):
            self.unpair(self._matches(division, number))
        if season.brackets.exists() or last_paired(season).get(division) == season.calendar.count():
            raise ValidationError("The last round is already paired, so it is too late to add a team.")
        record(kinds.TEAM_ADDED_LATE, team, organiser)

    def pair_again(self) -> None:
        """Where only some divisions' pairings are outdated, the rest stay."""
        season, waiting = self.season, waiting_rounds(self.season)
        if not waiting:
            super().pair_again()
        outdated = PairedRound.objects.filter(round__season=season, is_outdated=True).values_list("division", flat=True)
        for level in sorted(waiting.keys() & set(outdated) or waiting):
            matches = self._matches(level, number := waiting[level])
            replaying = season.matches.filter(division=level, round__number__lt=number).undecided().exists()
            if season.is_online and not replaying:
                # Teams may have agreed times, so a pairing that comes out the same stays as it is.
                self._pair(level, matches[0].round, season.calendar.count() - number, replacing=matches)
            else:
                self.unpair(matches)

    def places_to_swap(self, round_: Round) -> list[Place]:
        if self.season.brackets.exists() or self.season.is_finished:
            return super().places_to_swap(round_)
        latest = [level for level, number in last_paired(self.season).items() if number == round_.number]
        playing = swaps.places_in(round_.matches.filter(division__in=latest))
        byes = round_.byes.filter(team__division__in={place.division for place in playing}, team__voided=False)
        return playing + [Place(bye.team, bye.team.division or 1) for bye in byes.select_related("team")]

    def swap(self, round_: Round, one: Place, other: Place, organiser: Member) -> None:
        if one.bracket:
            super().swap(round_, one, other, organiser)
            return
        swaps.note_rematches(swaps.trade_places(round_, one, other, organiser), 1)
        round_.byes.filter(team__in=[one.team, other.team]).delete()
        if team := swaps.left_over(one, other):
            if team.byes.exists():
                record(kinds.SECOND_BYE_GIVEN, team)
            round_.byes.create(team=team)

    def paired_after(self, team: Team, undone: Collection[Match]) -> list[Match]:
        if not undone or any(match.bracket_id for match in undone):
            return super().paired_after(team, undone)
        own = [*self.season.matches.of_team(team).values_list("round__number"), *team.byes.values_list("round__number")]
        later = self.season.matches.filter(division=team.division or 1, bracket=None, round__number__gt=max(own)[0])
        return [*later.in_full(), *super().paired_after(team, undone)]

    def _require_room_for_rounds(self, count: int) -> None:
        sizes = Counter(self.season.teams.filter(status=Team.Status.ACTIVE).values_list("division", flat=True))
        _require_opponents(count, min((size for size in sizes.values() if size > 1), default=0))

    def _pair(self, division: int, round_: Round, rounds_after: int, replacing: Sequence[Match] = ()) -> None:
        season, teams = self.season, pairs_by_id(self.season.teams.entered().filter(division=division))
        own_byes = round_.byes.filter(team__division=division)
        had_bye = own_byes.values_list("team", flat=True).first()
        own_byes.delete()
        round_.paired.filter(division=division).delete()
        cancel_matches([match for match in replacing if match.is_decided])
        old = {frozenset((match.home_id, match.away_id)): match for match in replacing if not match.is_decided}
        wins = score_groups([row for row in self.compute_standings()[division] if teams[row.team].team.is_active])
        if len(wins) < 2:
            return
        earlier = season.matches.filter(division=division).exclude(round=round_)
        played = [Pairing(*pair) for pair in earlier.values_list("home", "away")]
        byes = Bye.objects.filter(round__season=season).values_list("team", flat=True)
        paired = pair_round(wins, played, byes, rounds_after)
        new = [pairing for pairing in paired.pairings if not old.pop(frozenset(pairing), None)]
        cancel_matches(list(old.values()))
        save_and_announce(season, [new_match(season, round_, pairing, teams) for pairing in new])
        if paired.bye is not None:
            Bye.objects.create(round=round_, team_id=paired.bye)
            if season.is_online and paired.bye != had_bye:
                record(kinds.BYE_GIVEN, teams[paired.bye].team, round=round_.name)


def _require_opponents(rounds: int, teams: int) -> None:
    if teams < 2:
        raise invalid("rounds", "Too few teams are left to play another round.")
    if rounds > (most := most_rounds(teams)):
        raise invalid("rounds", f"{teams} teams can play at most {most} Swiss rounds without a rematch.")
