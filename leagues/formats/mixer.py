from collections.abc import Sequence
from datetime import datetime
from random import SystemRandom

from django.core.exceptions import ValidationError

from leagues import limits
from leagues.competition.averages import ranks_by_average, standings_by_average
from leagues.competition.mixer import SEATS, draw_round, stand_in
from leagues.competition.standings import Row
from leagues.events import kinds, record, record_each
from leagues.inputs import invalid
from leagues.models import Bye, Member, Round, Sanction, Team
from leagues.queries.results import Division
from leagues.services import mixer_tables
from leagues.services.matches import cancel_matches
from leagues.services.swaps import Place, places_in
from leagues.services.waiting_rounds import last_paired, waiting_rounds

from .base import Outline
from .round_by_round import RoundByRound

USUAL_ROUNDS = 4


class Mixer(RoundByRound):
    """Each entry is one player, and a round's partners and opponents are drawn once the last is decided."""

    summary = "people enter alone, and change partners every round"
    settings = ("rounds", "rank_by", "games_per_match")
    bye_label = "Sitting out"
    swap_note = "They trade seats, or one who is sitting out takes the other's."
    least_entries = SEATS
    most_rounds = limits.MIXER_ROUNDS

    def outline(self, sizes: Sequence[int]) -> Outline:
        if (players := sum(sizes)) < SEATS:
            raise ValidationError(f"A mixer needs at least {SEATS} players, and this one has {players}.")
        rounds = self.season.rounds or min(USUAL_ROUNDS, players - 1)
        seats = rounds * (players - players % SEATS)
        return Outline(rounds, (seats // players, -(-seats // players)))

    def make_next_matches(self) -> None:
        if not self.season.matches.undecided().exists():
            done = last_paired(self.season).get(1, 0)
            if (round_ := self.season.calendar.filter(number=done + 1).first()) and len(self._field(round_)) >= SEATS:
                self._fill(round_)

    def admit_late(self, team: Team, organiser: Member) -> None:
        self._place_late(team)
        if not self._join_waiting_round() and last_paired(self.season).get(1) == self.season.calendar.count():
            raise ValidationError("The last round has begun, so it is too late to add a player. Add a round first.")
        record(kinds.PLAYER_CAME_LATE, team, organiser)

    def readmit(self, team: Team, since: datetime | None, organiser: Member) -> None:
        self._join_waiting_round()

    def release(self, team: Team, actor: Member | None) -> bool:
        """Someone who is sitting out takes the seat or, with nobody, the table's other three sit out.

        A match that has begun stands, and counts for them.
        """
        season = self.season
        Bye.objects.filter(team=team, round__number__in=waiting_rounds(season).values()).delete()
        for match in season.matches.of_team(team).unplayed().in_full():
            if match.has_begun:
                continue
            round_, table = match.round, mixer_tables.table_of(match)
            if free := self._idle(round_):
                seat = table.index(team.pk)
                arriving = stand_in(free, table[seat ^ 1], mixer_tables.earlier_rounds(round_))
                mixer_tables.trade_seats([match], {team.pk: arriving}, kinds.SEAT_REFILLED, actor)
            else:
                cancel_matches([match], kinds.TABLE_BROKEN_UP, actor)
            self._note_who_sits_out(round_)
        return True

    def bench(self, member: Member, until: datetime | None = None) -> None:
        """In a hall that is left to the organizer, since a sheet may have been played and not entered."""
        matches = self.season.matches.unplayed().seating([member])
        entry = self.season.teams.filter(players__member=member, status=Team.Status.ACTIVE).first()
        if entry and self.season.is_online and (matches.filter(round__starts_at__lt=until) if until else matches):
            self.release(entry, None)

    def pair_again(self) -> None:
        if not (number := waiting_rounds(self.season).get(1)):
            super().pair_again()
        else:
            self.unpair(self._matches(1, number))

    def places_to_swap(self, round_: Round) -> list[Place]:
        playing = [place for place in places_in(round_.matches.unplayed()) if place.team.is_active]
        idle = self.season.teams.filter(pk__in=self._idle(round_)) if playing else ()
        return playing + [Place(team, 1) for team in idle]

    def swap(self, round_: Round, one: Place, other: Place, organiser: Member) -> None:
        matches = list(dict.fromkeys(place.match for place in (one, other) if place.match))
        trade = {one.team.pk: other.team.pk, other.team.pk: one.team.pk}
        made = mixer_tables.trade_seats(matches, trade, kinds.PLAYERS_SWAPPED, organiser)
        mixer_tables.note_old_partners(made, trade)
        self._note_who_sits_out(round_)

    def _require_room_for_rounds(self, count: int) -> None:
        if len(self._field()) < SEATS:
            raise invalid("rounds", "Too few players are left to play another round.")

    def _standings(self, division: Division) -> list[Row]:
        return standings_by_average(division.names, division.results, self.season.rank_by)

    def _history(self, division: Division) -> dict[int, dict[int, int]]:
        return ranks_by_average(division.names, division.results, self.season.rank_by)

    def _field(self, round_: Round | None = None) -> list[int]:
        """The entries that are still to be drawn, always in the same order. In a round, none who is suspended then."""
        teams = self.season.teams.filter(status=Team.Status.ACTIVE, players__member__status=Member.Status.ACTIVE)
        if round_:
            suspended = Sanction.objects.filter(member__league=self.season.league_id, until__gt=round_.starts_at)
            teams = teams.exclude(players__member__in=suspended.suspensions().values("member"))
        return list(teams.values_list("pk", flat=True))

    def _idle(self, round_: Round) -> list[int]:
        seated = {team for match in round_.matches.all() for team in match.team_ends}
        return [team for team in self._field(round_) if team not in seated]

    def _join_waiting_round(self) -> bool:
        """If nobody has sat down to the round, latecomers sit it out until they make a table. Nobody else moves."""
        if number := waiting_rounds(self.season).get(1):
            self._fill(self.season.calendar.get(number=number))
        return bool(number)

    def _fill(self, round_: Round) -> None:
        """Seat all who have no table in it, as far as they make full ones."""
        draw = draw_round(self._idle(round_), mixer_tables.earlier_rounds(round_), SystemRandom())
        mixer_tables.seat(self.season, round_, draw.tables)
        self._note_who_sits_out(round_)

    def _note_who_sits_out(self, round_: Round) -> None:
        """A round that has lost its last table is not drawn, so nobody sits it out."""
        idle = set(self._idle(round_) if round_.matches.exists() else ())
        round_.byes.exclude(team__in=idle).delete()
        new = list(self.season.teams.filter(pk__in=idle).exclude(byes__round=round_))
        Bye.objects.bulk_create(Bye(round=round_, team=team) for team in new)
        if self.season.is_online:
            record_each(kinds.SITTING_OUT, new, round=round_.name)
