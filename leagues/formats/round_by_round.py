from abc import abstractmethod
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from leagues.events import kinds, record
from leagues.inputs import invalid
from leagues.models import Bye, Match, Member, Round, Team
from leagues.queries.undoing import sequel_obstacle
from leagues.services.calendar import add_rounds, make_rounds
from leagues.services.matches import cancel_matches

from .base import Entries, Format


class RoundByRound(Format):
    """A format whose next round is drawn once its last is decided, so that entries and rounds can be added."""

    takes_late_teams = True
    can_pair_again = True
    can_add_rounds = True

    def start(self, entries: Entries) -> None:
        make_rounds(self.season, self.outline([len(division) for division in entries.values()]).rounds)

    def change_rounds(self, organiser: Member) -> None:
        season, rounds = self.season, list(self.season.calendar.all())
        if season.brackets.exists():
            raise invalid("rounds", "This cannot change once the playoffs are drawn. Take the draw back first.")
        if obstacle := sequel_obstacle(season):
            raise invalid("rounds", obstacle)
        at_start = sum(not each.was_added for each in rounds)
        count = season.rounds or at_start
        if count < at_start:
            raise invalid("rounds", f"The season started with {at_start} rounds. Only added ones can be removed.")
        if count > len(rounds):
            self._require_room_for_rounds(count)
            added = add_rounds(season, count - len(rounds))
            season.calendar.filter(number__gt=len(rounds)).update(was_added=True)
            record(kinds.ROUNDS_ADDED, added[0], organiser, count=count)
        elif count < len(rounds):
            matches = season.matches.filter(round__number__gt=count)
            if begun := matches.begun().first():
                raise invalid("rounds", f"{begun.label} cannot be removed, since {begun} has begun.")
            cancel_matches(list(matches.in_full()), kinds.CANCELED_WITH_ROUND)
            season.calendar.filter(number__gt=count).delete()
            record(kinds.ROUNDS_REMOVED, rounds[count - 1], organiser)

    def unpair(self, matches: Sequence[Match]) -> None:
        super().unpair(matches)
        for round_, division in {(match.round, match.division) for match in matches}:
            round_.byes.filter(team__division=division).delete()
            if not round_.matches.exists():
                Round.objects.filter(pk=round_.pk).update(called=False)

    def teams_with_byes(self, rounds: Mapping[Round, Collection[Match]]) -> dict[Round, list[Team]]:
        teams = defaultdict(list)
        byes = Bye.objects.filter(round__season=self.season, team__voided=False).select_related("round", "team")
        for bye in byes.order_by("team"):
            teams[bye.round].append(bye.team)
        return teams

    def _matches(self, division: int, number: int) -> list[Match]:
        return list(self.season.matches.filter(division=division, round__number=number).in_full())

    @abstractmethod
    def _require_room_for_rounds(self, count: int) -> None:
        """Refuse to go on to that many, if those who are left cannot play them."""
