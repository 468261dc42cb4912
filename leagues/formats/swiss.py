from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from django.core.exceptions import ValidationError
from django.db.models import Max

from leagues.competition.results import Pairing
from leagues.competition.swiss import most_rounds, pair_round, usual_rounds
from leagues.events import kinds, record
from leagues.inputs import invalid
from leagues.models import Bye, Match, Member, Round, Team
from leagues.queries.teams import pairs_by_id
from leagues.services.calendar import make_rounds
from leagues.services.matches import cancel_matches, new_match, save_and_announce

from .base import PLAYOFF_SETTINGS, Entries, Format, Outline


class Swiss(Format):
    """Each division's next round is paired once its last is decided."""

    summary = "a few rounds, each against a team that is doing as well"
    settings = ("rounds", "tiebreaks", *PLAYOFF_SETTINGS)
    bye_label = "Wins with a bye"
    byes_label = "Win with a bye"
    takes_late_teams = True
    can_pair_again = True

    def outline(self, sizes: Sequence[int]) -> Outline:
        season, most = self.season, min(map(most_rounds, sizes))
        if season.rounds and season.rounds > most:
            raise invalid("rounds", f"{min(sizes)} teams can play at most {most} Swiss rounds without a rematch.")
        return Outline(season.rounds or min(most, usual_rounds(max(sizes))))

    def start(self, entries: Entries) -> None:
        make_rounds(self.season, self.outline([len(division) for division in entries.values()]).rounds)

    def make_next_matches(self) -> None:
        rounds = list(self.season.calendar.filter(is_playoff=False))
        busy = set(self.season.matches.undecided().values_list("division", flat=True))
        for division in self.season.levels:
            if division not in busy and (done := self._rounds_paired(division)) < len(rounds):
                self._pair(division, rounds[done], rounds_after=len(rounds) - done - 1)

    def admit_late(self, team: Team, organiser: Member) -> None:
        season, division = self.season, self._place_late(team)
        self._cancel_waiting_round(division)
        if season.brackets.exists() or self._rounds_paired(division) == season.calendar.count():
            raise ValidationError("The last round is already paired, so it is too late to add a team.")
        record(kinds.TEAM_ADDED_LATE, team, organiser)

    def pair_again(self) -> None:
        canceled = [level for level in self.season.levels if self._cancel_waiting_round(level)]
        if not canceled:
            super().pair_again()

    def teams_with_byes(self, rounds: Mapping[Round, Collection[Match]]) -> dict[Round, list[Team]]:
        teams = defaultdict(list)
        byes = Bye.objects.filter(round__season=self.season, team__voided=False).select_related("round", "team")
        for bye in byes.order_by("team"):
            teams[bye.round].append(bye.team)
        return teams

    def _rounds_paired(self, division: int) -> int:
        matches = self.season.matches.filter(division=division, bracket=None)
        return matches.aggregate(last=Max("round__number"))["last"] or 0

    def _pair(self, division: int, round_: Round, rounds_after: int) -> None:
        season, teams = self.season, pairs_by_id(self.season.teams.entered().filter(division=division))
        wins = {row.team: row.won for row in self.compute_standings()[division] if teams[row.team].team.is_active}
        if len(wins) < 2:
            return
        played = [Pairing(*pair) for pair in season.matches.filter(division=division).values_list("home", "away")]
        byes = Bye.objects.filter(round__season=season).values_list("team", flat=True)
        paired = pair_round(wins, played, byes, rounds_after)
        save_and_announce(season, [new_match(season, round_, pairing, teams) for pairing in paired.pairings])
        if paired.bye is not None:
            Bye.objects.create(round=round_, team_id=paired.bye)
            if season.is_online:
                record(kinds.BYE_GIVEN, teams[paired.bye].team, round=round_.name)

    def _cancel_waiting_round(self, division: int) -> bool:
        """Only in person, and only while nobody has sat down to it."""
        season, number = self.season, self._rounds_paired(division)
        if season.is_open or season.is_online or season.brackets.exists():
            return False
        matches = list(season.matches.filter(division=division, round__number=number).in_full())
        if any(match.round.called or match.has_begun for match in matches):
            return False
        cancel_matches(matches)
        Bye.objects.filter(round__season=season, round__number=number, team__division=division).delete()
        return True
