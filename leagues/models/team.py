"""A season's teams, their players, and those who want a partner."""

from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse

from leagues import limits
from leagues.models.league import Member
from leagues.models.season import Season


class TeamQuerySet(models.QuerySet["Team"]):
    def entered(self) -> "TeamQuerySet":
        """Those that have or had a place. The rest are in no schedule, standings, seeding or count."""
        return self.filter(status__in=(Team.Status.ACTIVE, Team.Status.WITHDRAWN))

    def waiting(self) -> "TeamQuerySet":
        """The waiting list, in order."""
        return self.filter(status=Team.Status.WAITING).order_by("waiting_order")


class Team(models.Model):
    class Status(models.TextChoices):
        PENDING = "pending", "Waiting for a partner to accept"
        ACTIVE = "active", "Entered"
        WITHDRAWN = "withdrawn", "Withdrawn"
        WAITING = "waiting", "On the waiting list"

    season = models.ForeignKey(Season, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    named_after_players = models.BooleanField(
        default=False, help_text="Nobody has named it, so its name follows its players' names."
    )
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    voided = models.BooleanField(default=False, help_text="Withdrawn, with its results struck from the standings.")
    division = models.PositiveSmallIntegerField(null=True, blank=True)
    division_by_default = models.BooleanField(default=False, help_text="Nobody chose its division: the start did.")
    withdrawn_at = models.DateTimeField(null=True, blank=True, help_text="Null if it withdrew under release 0.1.0.")
    missed_match = models.BooleanField(
        default=False, help_text="A no-show is what withdrew it, so its players can bring it back by checking in."
    )
    former_division = models.PositiveSmallIntegerField(null=True, blank=True)
    seed = models.PositiveSmallIntegerField(null=True, blank=True)
    waiting_order = models.PositiveIntegerField(null=True, blank=True, help_text="The lowest is the next to get in.")
    paid = models.BooleanField(default=False, help_text="For organizers only.")
    note = models.CharField(max_length=limits.NOTE_LENGTH, blank=True, help_text="For organizers only.")

    objects = TeamQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(Lower("name"), "season", name="team_names_differ")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:team", args=[self.pk])

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING

    @property
    def is_withdrawn(self) -> bool:
        return self.status == self.Status.WITHDRAWN

    @property
    def members(self) -> list[Member]:
        """Its two players, or in a mixer its one. Prefetch `players__member`."""
        return [player.member for player in self.players.all()]


class TeamPlayer(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="players")
    season = models.ForeignKey(Season, models.CASCADE, related_name="players")
    member = models.ForeignKey(Member, models.RESTRICT, related_name="places")
    position = models.PositiveSmallIntegerField()
    committed = models.BooleanField(default=True, help_text="False while only invited, and once the team withdraws.")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["team", "position"], name="one_player_in_a_position"),
            models.UniqueConstraint(fields=["team", "member"], name="partners_differ"),
            models.CheckConstraint(condition=models.Q(position__lt=2), name="two_players_a_team"),
            models.UniqueConstraint(
                fields=["season", "member"], condition=models.Q(committed=True), name="one_team_a_season"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.member} of {self.team}"


class PartnerRequest(models.Model):
    """A member who wants to play this season and has no partner."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="partner_requests")
    member = models.ForeignKey(Member, models.CASCADE, related_name="partner_requests")
    note = models.CharField(max_length=limits.NOTE_LENGTH, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["season", "member"], name="one_partner_request")]

    def __str__(self) -> str:
        return f"{self.member} is looking for a partner"
