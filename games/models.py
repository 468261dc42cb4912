"""A game is its terms and its moves. The other columns of `Game` and `Place` sum the moves up, for lists."""

from functools import cached_property
from secrets import token_hex

import msgspec
from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from .bots import Level
from .common.users import GUEST_MARK, is_guest
from .engine import SEATS, SIDES, Ruleset, deals
from .faces import FACES, default_face
from .limits import CHAT_LENGTH, NAME_LENGTH
from .table.state import Terms

SEAT_CHOICES = [(seat.value, seat.label) for seat in SEATS]
LEVEL_CHOICES = [(level.value, level.title()) for level in Level]
DEFAULT_TURN_SECONDS = 30
DEFAULT_BOT_DELAY_MS = 700
BOT_DELAYS_MS = {"relaxed": 1300, "normal": DEFAULT_BOT_DELAY_MS, "fast": 300}
"""By a lone player's `Preferences.speed`."""


def new_game_id() -> str:
    """Unguessable, because a casual game's link is its invitation."""
    return get_random_string(12)


def new_secret() -> str:
    return token_hex(32)


class Game(models.Model):
    class EndedBy(models.TextChoices):
        SCORE = "score"
        CONCESSION = "concession"
        WALKOUT = "walkout"
        CLOSED = "closed"
        EXPIRED = "expired"
        PRACTICE = "practice"

    CANCELED = (EndedBy.CLOSED, EndedBy.EXPIRED)

    id = models.CharField(primary_key=True, max_length=12, default=new_game_id, editable=False)
    rules = models.JSONField(help_text="Every option, not only those that differ from the preset.")
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    turn_seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    bot_delay_ms = models.PositiveSmallIntegerField(default=DEFAULT_BOT_DELAY_MS)
    hosted = models.BooleanField(default=False, help_text="Made by a league, not by a player.")
    listed = models.BooleanField(default=False, help_text="Shown in the lobby.")
    set_phrases_only = models.BooleanField(default=False)
    creator = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="rematch")
    created_at = models.DateTimeField(default=timezone.now)

    practice_of = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    practice_hand = models.PositiveSmallIntegerField(null=True, blank=True)
    practice_step = models.PositiveSmallIntegerField(null=True, blank=True, help_text="As the replay counts them.")

    admits_newcomers = models.BooleanField(default=False, help_text="People may take the bots' seats, even under way.")
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True, db_index=True)
    winner = models.CharField(max_length=2, blank=True, choices=[(side.value, side.value) for side in SIDES])
    ended_by = models.CharField(max_length=12, blank=True, choices=EndedBy)
    ns_points = models.IntegerField(default=0, help_text="Set when the game ends.")
    ew_points = models.IntegerField(default=0, help_text="Set when the game ends.")

    class Meta:
        ordering = ["-created_at", "id"]
        indexes = [models.Index(fields=["-created_at", "id"], condition=Q(listed=True), name="listed_games")]
        constraints = [
            models.CheckConstraint(
                condition=Q(finished_at=None, ended_by="", winner="") | (~Q(finished_at=None) & ~Q(ended_by="")),
                name="game_ends_for_a_reason",
            )
        ]

    def __str__(self) -> str:
        return f"Game {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.id])

    @cached_property
    def ruleset(self) -> Ruleset:
        return msgspec.convert(self.rules, Ruleset)

    @property
    def terms(self) -> Terms:
        return Terms(self.ruleset, self.secret, self.turn_seconds, self.bot_delay_ms, self.hosted)

    @property
    def commitment(self) -> str:
        return deals.commitment(self.secret)

    @property
    def status(self) -> str:
        return "finished" if self.finished_at else "playing" if self.started_at else "waiting"


class Place(models.Model):
    """A seat that is taken, and how it did."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="places", db_index=False)
    seat = models.CharField(max_length=1, choices=SEAT_CHOICES)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="places")
    bot = models.CharField(max_length=10, blank=True, choices=LEVEL_CHOICES)
    name = models.CharField(max_length=NAME_LENGTH)
    invited = models.BooleanField(default=False, help_text="Someone else gave them the seat.")
    ready_at = models.DateTimeField(null=True, blank=True)
    held_for = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    first_hand = models.PositiveSmallIntegerField(
        default=1, help_text="Above 1 for a newcomer. The earlier hands were a bot's, and are not counted for them."
    )

    hands = models.PositiveSmallIntegerField(default=0)
    contracts = models.PositiveSmallIntegerField(default=0)
    contracts_made = models.PositiveSmallIntegerField(default=0)
    nils = models.PositiveSmallIntegerField(default=0)
    nils_made = models.PositiveSmallIntegerField(default=0)
    bags = models.PositiveSmallIntegerField(default=0, help_text="The side's.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "seat"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["game", "user"], name="one_seat_a_player"),
            models.CheckConstraint(condition=Q(user=None) | Q(bot=""), name="seat_is_human_or_bot"),
        ]

    def __str__(self) -> str:
        return f"{self.seat}: {self.name}"

    @property
    def marked_name(self) -> str:
        """Says so of a bot or a guest, since anyone can type any name."""
        return self.name + (" (bot)" if self.bot else GUEST_MARK if is_guest(self.user) else "")


class StoredMove(models.Model):
    """An `Entry`. Whoever stores a game's next `seq` first has made its next move."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    at_ms = models.BigIntegerField()
    data = models.TextField(help_text="JSON.")
    covered = models.BooleanField()
    spent_ms = models.BigIntegerField()

    def __str__(self) -> str:
        return f"Move {self.seq} of {self.game_id}"


class Lease(models.Model):
    """A visitor's sockets to one game on one server. The server renews it while they are open."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="leases", db_constraint=False, db_index=False)
    visitor = models.BigIntegerField(
        help_text="A player's user id; minus a watcher's; 0 for watchers with no account.", db_index=True
    )
    server = models.CharField(max_length=16)
    sockets = models.PositiveIntegerField()
    until_ms = models.BigIntegerField(help_text="Once past, when the visitor was last there.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "visitor", "server"], name="one_lease_each")]

    def __str__(self) -> str:
        return f"Visitor {self.visitor} at {self.game_id}"


class ChatLine(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="chat")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chat_lines")
    seat = models.CharField(max_length=1, blank=True, choices=SEAT_CHOICES, help_text="Empty for a watcher.")
    name = models.CharField(max_length=NAME_LENGTH)
    text = models.CharField(max_length=CHAT_LENGTH)
    at = models.DateTimeField(default=timezone.now)
    before_deal = models.BooleanField(default=False, help_text="A watcher's line that the players hear at once.")

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"


class Preferences(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    four_colour = models.BooleanField(default=False)
    large_cards = models.BooleanField(default=False)
    suit_order = models.CharField(max_length=4, default="SHCD", help_text="The letters S, H, C and D, left to right.")
    auto_play = models.BooleanField(default=False, help_text="Play a card that is the only legal one.")
    sound = models.BooleanField(default=False, help_text="Chime on my turn.")
    sound_in_company = models.BooleanField(
        default=False, help_text="Chime on my turn if other people are playing. True until `sound` is first set."
    )
    always_offer_blind_nil = models.BooleanField(default=False)
    face = models.CharField(max_length=20, blank=True, choices=FACES, help_text="Empty takes back the choice.")
    table_sounds = models.BooleanField(default=True, help_text="Quiet sounds for cards, tricks and scores.")
    show_reactions = models.BooleanField(default=True, help_text="Show other players' reactions.")
    speed = models.CharField(
        max_length=10,
        default="normal",
        choices=[(speed, speed.title()) for speed in BOT_DELAYS_MS],
        help_text="How fast cards move, and how fast bots play when you are alone with them.",
    )

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"Preferences of user {self.pk}"

    @property
    def shown_face(self) -> str:
        return self.face or default_face(self.pk)
