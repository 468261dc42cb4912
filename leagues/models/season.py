"""A season and its settings."""

from datetime import date, datetime, time, timedelta

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from games.engine import Ruleset
from leagues import limits
from leagues.competition.clock import instant
from leagues.competition.nights import Nights
from leagues.competition.tiebreaks import DEFAULT_TIEBREAKS
from leagues.models.league import League, new_token

BEST_OF = [(1, "One game"), (3, "Best of three"), (5, "Best of five")]


def between(least: int, most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


def default_tiebreaks() -> list[str]:
    return list(DEFAULT_TIEBREAKS)


class Season(models.Model):
    class Format(models.TextChoices):
        ROUND_ROBIN = "round_robin", "Round robin"
        SWISS = "swiss", "Swiss"
        KNOCKOUT = "knockout", "Single elimination"
        DOUBLE_KNOCKOUT = "double_knockout", "Double elimination"
        MIXER = "mixer", "Mixer"

    class RankBy(models.TextChoices):
        WINS = "wins", "Share of matches won"
        POINTS = "points", "Points a match"

    class Venue(models.TextChoices):
        ONLINE = "online", "Online"
        IN_PERSON = "in_person", "In person"

    class Status(models.TextChoices):
        OPEN = "open", "Taking entries"
        RUNNING = "running", "Under way"
        FINISHED = "finished", "Finished"

    KNOCKOUTS = [("knockout", "Single elimination"), ("double_knockout", "Double elimination")]

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    format = models.CharField(max_length=20, choices=Format, default=Format.ROUND_ROBIN)
    venue = models.CharField(max_length=10, choices=Venue, default=Venue.ONLINE)
    first_round = models.CharField(max_length=40, help_text="Wall time in the league's zone: 2027-01-06T20:00.")
    days_between_rounds = models.IntegerField(default=7, validators=between(0, limits.DAYS_BETWEEN_ROUNDS))
    start_times = models.JSONField(default=list, blank=True)
    skip_dates = models.JSONField(default=list, blank=True)
    # The API calls it `tables`, which here has always been a season's live tables.
    table_limit = models.IntegerField(
        null=True,
        blank=True,
        validators=between(1, limits.TABLES),
        help_text="For a round robin: the most matches at one time, over all divisions.",
    )
    round_limit = models.IntegerField(
        null=True,
        blank=True,
        validators=between(1, limits.ROUNDS),
        help_text="Cuts a round robin short, leaving a division's teams within one match of each other.",
    )
    legs = models.IntegerField(default=1, choices=[(1, "Once"), (2, "Twice")])
    best_of = models.IntegerField(default=1, choices=BEST_OF)
    rounds = models.IntegerField(null=True, blank=True, validators=between(1, limits.MIXER_ROUNDS))
    rank_by = models.CharField(
        max_length=10, choices=RankBy, default=RankBy.WINS, help_text="What comes first in a mixer's standings."
    )
    grace_minutes = models.IntegerField(default=15, validators=between(0, 1440))
    turn_seconds = models.IntegerField(default=30, null=True, blank=True, validators=between(5, 600))
    bot_substitutes = models.BooleanField(default=False)
    tiebreaks = models.JSONField(default=default_tiebreaks, blank=True)
    divisions = models.IntegerField(default=1, validators=between(1, limits.DIVISIONS))
    promotion_places = models.IntegerField(default=1, validators=between(0, 8))
    playoff_teams = models.IntegerField(default=0, validators=between(0, 64))
    playoff_format = models.CharField(max_length=20, choices=KNOCKOUTS, default=Format.KNOCKOUT)
    playoff_best_of = models.IntegerField(default=1, choices=BEST_OF)
    pools = models.BooleanField(default=False, help_text="The divisions are pools that feed one playoff.")
    games_per_match = models.IntegerField(
        null=True,
        blank=True,
        validators=between(1, limits.GAMES_PER_MATCH),
        help_text="All are played, in place of `best_of` outside brackets. A level match is a draw.",
    )
    league_points = models.JSONField(null=True, blank=True, help_text="Null ranks by wins, with a draw as half.")
    rules = models.JSONField(null=True, blank=True, help_text="Null follows the league's.")
    max_teams = models.IntegerField(
        null=True,
        blank=True,
        validators=between(2, limits.TEAMS_IN_SEASON),
        help_text="Later entries go on a waiting list.",
    )
    check_in_minutes = models.IntegerField(
        null=True,
        blank=True,
        validators=between(1, limits.CHECK_IN_MINUTES),
        help_text="Check-in opens this long before `first_round`. Null for no check-in.",
    )
    auto_start = models.BooleanField(
        default=False, help_text="It starts itself at `first_round` with those who checked in, and needs no host."
    )

    previous = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="following")
    series = models.ForeignKey("Series", models.SET_NULL, null=True, blank=True, related_name="seasons")
    night = models.DateField(null=True, blank=True, help_text="The date for which a series made it, even one now gone.")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    started_at = models.DateTimeField(null=True, blank=True)
    check_in_announced = models.BooleanField(default=False, help_text="Members have been told that check-in is open.")
    canceled_at = models.DateTimeField(
        null=True, blank=True, help_text="It could not start itself, as with too few players, and is finished unplayed."
    )
    champion = models.ForeignKey("Team", models.SET_NULL, null=True, blank=True, related_name="+")
    finished_at = models.DateTimeField(null=True, blank=True, help_text="When its last match was decided.")
    places = models.JSONField(null=True, blank=True, help_text="Derived: see `leagues.formats.places`.")
    awaits_seeds = models.BooleanField(default=False, help_text="Every match is decided, and no playoffs are drawn.")
    playoffs_begin = models.CharField(max_length=40, blank=True, help_text="As `first_round`, once they are drawn.")
    days_between_playoffs = models.IntegerField(null=True, blank=True, help_text="Null follows `days_between_rounds`.")
    is_trial = models.BooleanField(default=False, help_text="Made by Try a league. Its matches are never late.")
    is_starting = models.BooleanField(
        default=False,
        help_text="Its schedule is being stored, in steps. Until then it shows no match and cannot change.",
    )
    needs_advancing = models.BooleanField(default=False, db_index=True)
    # Random rather than counted, so that a rolled-back change cannot leave a cache entry that looks current.
    version = models.CharField(max_length=32, default=new_token)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["id"], condition=models.Q(is_starting=True), name="seasons_starting")]
        constraints = [models.UniqueConstraint(fields=["series", "night"], name="one_season_a_night")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:season", args=[self.pk])

    @property
    def calendar_path(self) -> str:
        return reverse("leagues:nights", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_finished(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def is_online(self) -> bool:
        return self.venue == self.Venue.ONLINE

    @property
    def runs_itself(self) -> bool:
        """Whether due work does what a host would: it calls each match, and rules on no-shows and stopped games."""
        return self.auto_start and self.is_online and not self.is_trial

    @property
    def is_one_night(self) -> bool:
        """It runs itself in one sitting, so that a match that is held up holds up everyone."""
        return self.runs_itself and not self.days_between_rounds

    @property
    def turn_clock(self) -> int | None:
        """The seconds for each turn at its tables."""
        most = limits.LONGEST_TURN_SECONDS
        return min(self.turn_seconds or most, most) if self.runs_itself else self.turn_seconds

    @property
    def confirmation_wait(self) -> timedelta:
        return limits.CONFIRMATION_WAIT_TONIGHT if self.is_one_night else limits.CONFIRMATION_WAIT

    @property
    def place(self) -> str:
        """Where it is played: the league's venue, unless it is online."""
        return "" if self.is_online else self.league.venue

    # These two are released names. The site itself asks `leagues.formats` what a season's format does.
    @property
    def is_swiss(self) -> bool:
        return self.format == self.Format.SWISS

    @property
    def is_knockout(self) -> bool:
        return self.format in dict(self.KNOCKOUTS)

    @property
    def is_by_person(self) -> bool:
        """Whether each of its teams is one player, who is drawn a partner for each match."""
        return self.format == self.Format.MIXER

    @property
    def entry_size(self) -> int:
        return 1 if self.is_by_person else 2

    @property
    def entry_word(self) -> str:
        return "player" if self.is_by_person else "team"

    @property
    def side_word(self) -> str:
        """For two partners in a match."""
        return "side" if self.is_by_person else "team"

    @property
    def levels(self) -> range:
        """The numbers of its divisions."""
        return range(1, self.divisions + 1)

    @property
    def has_draws(self) -> bool:
        return self.games_per_match is not None and self.games_per_match % 2 == 0

    @property
    def games_to_sweep(self) -> int:
        """The most that a team can win in one match of the standings."""
        return self.games_per_match or self.best_of // 2 + 1

    @property
    def division_word(self) -> str:
        return "pool" if self.pools else "division"

    def division_name(self, level: int, *, in_bracket: bool = False) -> str:
        """Empty where there is only one, as there is in the playoffs that pools feed."""
        return (
            "" if self.divisions == 1 or (self.pools and in_bracket) else f"{self.division_word.capitalize()} {level}"
        )

    @property
    def ruleset(self) -> Ruleset:
        return self.league.ruleset if self.rules is None else Ruleset.parse(self.rules)

    @property
    def first_wall_time(self) -> datetime:
        return datetime.fromisoformat(self.first_round)

    @property
    def first_starts_at(self) -> datetime:
        return instant(next(self.nights.slots()), self.league.zone)

    @property
    def check_in_opens_at(self) -> datetime | None:
        return self.first_starts_at - timedelta(minutes=self.check_in_minutes) if self.check_in_minutes else None

    @property
    def nights(self) -> Nights:
        times, first = [time.fromisoformat(each) for each in self.start_times], self.first_wall_time
        skipped = frozenset(map(date.fromisoformat, self.skip_dates))
        return Nights(datetime.combine(first, times[0]) if times else first, self.days_between_rounds, times, skipped)

    def has_opened(self, now: datetime) -> bool:
        """Whether its check-in has, or its time has come."""
        return (self.check_in_opens_at or self.first_starts_at) <= now

    def grace_end(self, due: datetime) -> datetime | None:
        """When a team that was due at that time is late. None where nobody is timed."""
        return due + self.grace if self.is_online and not self.is_trial else None

    @property
    def grace(self) -> timedelta:
        return max(timedelta(minutes=self.grace_minutes), limits.LEAST_GRACE if self.runs_itself else timedelta())
