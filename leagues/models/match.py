"""A match, its lineup, its scores and the tables it is played at."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db import models
from django.db.models import Case, Exists, F, OuterRef, Prefetch, Q, Value, When
from django.db.models.expressions import RawSQL
from django.db.models.functions import Concat
from django.urls import reverse

from games.common.joins import OuterJoinQuery
from games.engine import Seat, Side
from games.models import Game
from leagues import limits
from leagues.competition.results import ENDS, End, series_is_over
from leagues.models.league import Member
from leagues.models.mentions import JOINER, MentioningCharField
from leagues.models.schedule import Bracket, Round
from leagues.models.season import Season
from leagues.models.team import Team

SIDE_OF: dict[End, Side] = {"home": Side.NS, "away": Side.EW}
SEAT_FIELDS = {Seat.N: "north", Seat.S: "south", Seat.E: "east", Seat.W: "west"}
BIDDERS = [Seat.N.value, Side.NS.value]
"""A pad's saved bids have one of these."""
END_CHOICES = [("home", "Home"), ("away", "Away")]
TEAM_FIELDS = ("home", "home_partner", "away", "away_partner")


def with_a_team(teams: "Iterable[Team | int]") -> Q:
    return Q(*((f"{field}__in", teams) for field in TEAM_FIELDS), _connector=Q.OR)


def _side_name(end: End) -> Case:
    both = Concat(f"{end}__name", Value(JOINER), f"{end}_partner__name")
    return Case(When(Q((f"{end}_partner", None)), then=f"{end}__name"), default=both, output_field=models.TextField())


def in_a_seat(members: "list[Member] | models.QuerySet[Member]", path: str = "") -> Q:
    return Q(*((f"{path}{field}__in", members) for field in SEAT_FIELDS.values()), _connector=Q.OR)


class MatchQuerySet(models.QuerySet["Match"]):
    def unplayed(self) -> "MatchQuerySet":
        """Those with no result, not even a reported one."""
        return self.filter(status__in=Match.UNPLAYED)

    def awaiting_play(self) -> "MatchQuerySet":
        return self.unplayed().filter(live_game__started_at=None)

    def undecided(self) -> "MatchQuerySet":
        return self.exclude(status__in=Match.DECIDED)

    def begun(self) -> "MatchQuerySet":
        """Those that canceling would lose something of: a result, a ruling, a live game or writing on a pad.

        The forfeit of a team that has withdrawn is no loss, and a replay ruling clears a match of all the rest.
        """
        withdrawn = Q(home__status=Team.Status.WITHDRAWN) | Q(away__status=Team.Status.WITHDRAWN)
        walkover = withdrawn & Q(status__in=Match.DECIDED, home_partner=None) & ~Q(outcome=Match.Outcome.PLAYED)
        waiting = Q(status__in=Match.UNPLAYED, live_game__started_at=None)
        written = Q(pads__rulings=F("rulings")) & (
            Q(pads__hands__0__isnull=False) | Q(pads__bids__has_any_keys=BIDDERS)
        )
        scored = Match.objects.filter(Q(games__isnull=False) | written, pk=OuterRef("pk"))
        return self.filter(~(waiting | walkover) | Exists(scored))

    def of_team(self, team: Team | int) -> "MatchQuerySet":
        return self.filter(with_a_team([team]))

    def listed(self, *fields: str, named: bool = False) -> "models.QuerySet[Match, Any]":
        """As `values_list`, where the fields may include `home_side`, `away_side` and `winning_side`."""
        won = [When(winner=F(end), then=_side_name(end)) for end in ENDS]
        sides = self.annotate(home_side=_side_name("home"), away_side=_side_name("away"), winning_side=Case(*won))
        return sides.values_list(*fields, named=named)

    def seating(self, members: "list[Member] | models.QuerySet[Member]") -> "MatchQuerySet":
        return self.filter(in_a_seat(members))

    def featuring(self, members: "list[Member] | models.QuerySet[Member]") -> "MatchQuerySet":
        """Also those in which they played a game and then gave up the seat."""
        games = MatchGame.objects.filter(in_a_seat(members)).values("match")
        pads = Match.objects.filter(in_a_seat(members, "pads__")).values("pk")
        return self.filter(in_a_seat(members) | Q(pk__in=games) | Q(pk__in=pads))

    def for_listing(self) -> "MatchQuerySet":
        return self.select_related("round", *TEAM_FIELDS, "live_game")

    def in_full(self) -> "MatchQuerySet":
        return self.for_listing().select_related("season__league", *(f"{seat}__user" for seat in SEAT_FIELDS.values()))

    def with_everything(self) -> "MatchQuerySet":
        games = MatchGame.objects.select_related(*(f"{seat}__user" for seat in SEAT_FIELDS.values()))
        return self.in_full().prefetch_related(Prefetch("games", games), "proposed_times")


class WholeSchedules(models.Manager["Match"]):
    """Leaves out the matches of a season that is being started."""

    def get_queryset(self) -> MatchQuerySet:
        # As text, since building a subquery would double the cost of the simplest query.
        starting = RawSQL(f"SELECT id FROM {Season._meta.db_table} WHERE is_starting", [])
        return MatchQuerySet(self.model, OuterJoinQuery(self.model), self._db).exclude(season__in=starting)


MatchManager = WholeSchedules.from_queryset(MatchQuerySet)


class Match(models.Model):
    class Status(models.TextChoices):
        SCHEDULED = "scheduled"
        OVERDUE = "overdue"
        REPORTED = "reported"
        DISPUTED = "disputed"
        FINAL = "final"
        VOID = "void"

    class Outcome(models.TextChoices):
        PLAYED = "played"
        FORFEIT = "forfeit"
        DOUBLE_FORFEIT = "double_forfeit"

    UNPLAYED = (Status.SCHEDULED, Status.OVERDUE)
    DECIDED = (Status.FINAL, Status.VOID)

    season = models.ForeignKey(Season, models.CASCADE, related_name="matches")
    round = models.ForeignKey(Round, models.CASCADE, related_name="matches")
    division = models.PositiveSmallIntegerField()
    bracket = models.ForeignKey(Bracket, models.CASCADE, null=True, blank=True, related_name="matches")
    slot = models.CharField(max_length=10, blank=True)
    label = models.CharField(max_length=40, help_text='Such as "Round 3" or "Semifinal".')
    table_number = models.PositiveSmallIntegerField(null=True, blank=True)
    best_of = models.PositiveSmallIntegerField()
    plays_every_game = models.BooleanField(default=False, help_text="All `best_of` are played, and it can be drawn.")

    home = models.ForeignKey(Team, models.RESTRICT, related_name="+")
    away = models.ForeignKey(Team, models.RESTRICT, related_name="+")
    # In a mixer each player is a team: `home` and `away` are North's and East's, and these are South's and West's.
    home_partner = models.ForeignKey(Team, models.RESTRICT, null=True, blank=True, related_name="+")
    away_partner = models.ForeignKey(Team, models.RESTRICT, null=True, blank=True, related_name="+")
    north = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    south = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    east = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    west = models.ForeignKey(Member, models.RESTRICT, related_name="+")

    starts_at = models.DateTimeField()
    sequence = models.PositiveIntegerField(default=0, help_text="Rises with each change that calendars must follow.")
    remind_at = models.DateTimeField(null=True, blank=True, db_index=True)
    grace_ends_at = models.DateTimeField(null=True, blank=True)
    had_notice = models.BooleanField(default=True, help_text="The teams knew of this time before it came.")
    no_show_claimed_by = models.CharField(max_length=4, choices=END_CHOICES, blank=True)
    forfeit_at = models.DateTimeField(null=True, blank=True, db_index=True)
    live_game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="+")

    status = models.CharField(max_length=10, choices=Status, default=Status.SCHEDULED)
    reported_at = models.DateTimeField(null=True, blank=True)
    reported_by = models.CharField(max_length=4, choices=END_CHOICES, blank=True, help_text="Empty for a score pad.")
    dispute = MentioningCharField(max_length=limits.NOTE_LENGTH, blank=True)
    outcome = models.CharField(max_length=20, choices=Outcome, blank=True)
    winner = models.ForeignKey(Team, models.RESTRICT, null=True, blank=True, related_name="+")
    home_points = models.IntegerField(default=0)
    away_points = models.IntegerField(default=0)
    home_games = models.PositiveSmallIntegerField(default=0, help_text="Games won, once it is played.")
    away_games = models.PositiveSmallIntegerField(default=0, help_text="Games won, once it is played.")
    revision = models.PositiveIntegerField(
        default=0, help_text="Rises with every change to it or its pads, but not with reminders or going overdue."
    )
    rulings = models.PositiveIntegerField(default=0, help_text="How many it has had. Each sets its pads aside.")
    before_withdrawal = models.JSONField(
        null=True, blank=True, help_text="While a withdrawal is what decides it: all that it takes to undo that."
    )

    objects = MatchManager()

    class Meta:
        verbose_name_plural = "matches"
        ordering = ["round_id", "id"]
        indexes = [models.Index(fields=["status", "grace_ends_at"])]
        constraints = [
            models.CheckConstraint(condition=~Q(home=F("away")), name="opponents_differ"),
            models.CheckConstraint(
                condition=Q(winner=None) | Q(status="final") & (Q(winner=F("home")) | Q(winner=F("away"))),
                name="winner_played_a_final_match",
            ),
            models.UniqueConstraint(fields=["round", "home"], name="one_home_match_a_round"),
            models.UniqueConstraint(fields=["round", "away"], name="one_away_match_a_round"),
            models.UniqueConstraint(fields=["bracket", "slot"], name="one_match_a_slot"),
        ]

    def __str__(self) -> str:
        return f"{self.home_name} vs. {self.away_name}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Every save raises the revision, but one that names its fields: that is for what nobody acts on."""
        if not kwargs.get("update_fields"):
            self.revision += 1
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("leagues:match", args=[self.pk])

    @property
    def is_unplayed(self) -> bool:
        return self.status in self.UNPLAYED

    @property
    def is_decided(self) -> bool:
        return self.status in self.DECIDED

    @property
    def is_canceled(self) -> bool:
        """It is decided without having been played."""
        return self.is_decided and self.outcome != self.Outcome.PLAYED

    @property
    def is_drawn(self) -> bool:
        return self.outcome == self.Outcome.PLAYED and self.winner_id is None

    @property
    def length(self) -> str:
        """In words, for a match of several games."""
        return f"{self.best_of} games" if self.plays_every_game else f"best of {self.best_of}"

    @property
    def division_name(self) -> str:
        return self.season.division_name(self.division, in_bracket=self.bracket_id is not None)

    @property
    def is_live(self) -> bool:
        """Whether cards have been dealt in its current game."""
        return self.live_game is not None and self.live_game.started_at is not None

    @property
    def awaits_play(self) -> bool:
        """It has no result, and no game is being played at the live table. Earlier games may have been."""
        return self.is_unplayed and not self.is_live

    @property
    def has_begun(self) -> bool:
        return Match.objects.filter(pk=self.pk).begun().exists()

    @property
    def score(self) -> tuple[int, int]:
        """Home's and away's, as people give it: games won in a series, and otherwise points."""
        return (self.home_games, self.away_games) if self.best_of > 1 else (self.home_points, self.away_points)

    @property
    def state(self) -> str:
        """Its status as people see it, which is "live" during play."""
        return "live" if self.is_unplayed and self.is_live else self.status

    @property
    def line_up(self) -> dict[Seat, Member]:
        return {seat: getattr(self, field) for seat, field in SEAT_FIELDS.items()}

    @property
    def played_games(self) -> "list[MatchGame]":
        return [game for game in self.games.all() if not game.reported]

    @property
    def reported_games(self) -> "list[MatchGame]":
        return [game for game in self.games.all() if game.reported]

    @property
    def ends_at(self) -> datetime:
        return self.starts_at + limits.GAME_LENGTH * self.best_of

    @property
    def counts_at(self) -> datetime | None:
        """When a reported result will count if nobody answers."""
        if self.status == self.Status.REPORTED and self.reported_at:
            return self.reported_at + self.season.confirmation_wait
        return None

    def is_over_after(self, winners: Iterable[End | None]) -> bool:
        """Whether games won by these ends make the whole match."""
        return series_is_over([end for end in winners if end], self.best_of, every_game=self.plays_every_game)

    def team(self, end: End) -> Team:
        return self.home if end == "home" else self.away

    def teams(self, end: End) -> list[Team]:
        """Those whose result the side's is: one team, or in a mixer two players' entries."""
        partner = self.home_partner if end == "home" else self.away_partner
        return [self.team(end), partner] if partner else [self.team(end)]

    @property
    def team_ends(self) -> dict[int, End]:
        """The end of each of its teams, by id. It needs no query."""
        ids = self.home_id, self.home_partner_id, self.away_id, self.away_partner_id
        return {team: ENDS[at // 2] for at, team in enumerate(ids) if team}

    def side_name(self, end: End) -> str:
        return JOINER.join(team.name for team in self.teams(end))

    @property
    def home_name(self) -> str:
        return self.side_name("home")

    @property
    def away_name(self) -> str:
        return self.side_name("away")

    @property
    def winning_end(self) -> End | None:
        return self.team_ends.get(self.winner_id or 0)

    @property
    def winner_name(self) -> str:
        return self.side_name(self.winning_end) if self.winning_end else ""

    def seated(self, end: End) -> list[Member]:
        return [getattr(self, SEAT_FIELDS[seat]) for seat in SIDE_OF[end].seats]


class GameOfMatch(models.Model):
    """One game's own lineup, which a later substitute does not change. While it is null, the game has the match's."""

    north = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    south = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    east = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    west = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    match: "models.ForeignKey[Match | models.expressions.Combinable, Match]"

    class Meta:
        abstract = True

    @property
    def line_up(self) -> dict[Seat, Member]:
        return {seat: getattr(self, field) or getattr(self.match, field) for seat, field in SEAT_FIELDS.items()}


def seat_fields(line_up: dict[Seat, Member]) -> dict[str, Member]:
    return {SEAT_FIELDS[seat]: member for seat, member in line_up.items()}


class MatchGame(GameOfMatch):
    """The score of one game of a match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="games")
    number = models.PositiveSmallIntegerField()
    # A report lies beside any games played here until it is confirmed, so a false one destroys nothing.
    reported = models.BooleanField(default=False)
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="match_score")
    home = models.IntegerField()
    away = models.IntegerField()
    winner = models.CharField(max_length=4, choices=END_CHOICES)
    ended_by = models.CharField(max_length=12, default="score")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "reported", "number"], name="one_score_a_game")]

    def __str__(self) -> str:
        return f"{self.home}–{self.away}"


class Table(models.Model):
    """Ties a game to the league that hosts it, whether or not it came to count."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="league_table")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, blank=True, related_name="tables")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="tables")
    closing = models.BooleanField(default=False, db_index=True)

    def __str__(self) -> str:
        return str(self.game_id)


class ProposedTime(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="proposed_times")
    by = models.CharField(max_length=4, choices=END_CHOICES)
    starts_at = models.DateTimeField()

    class Meta:
        ordering = ["starts_at"]
        constraints = [models.UniqueConstraint(fields=["match", "starts_at"], name="proposed_times_differ")]

    def __str__(self) -> str:
        return self.starts_at.isoformat()
