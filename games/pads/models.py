"""A pad is what was written on it. Its score is always worked out by the engine."""

from functools import cached_property

import msgspec
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.engine import Ruleset, Sheet, Side
from games.engine.paper import PaperHand, rescore

from .hands import under_rules

ID_LENGTH = 12
KEY_LENGTH = 24


def new_id() -> str:
    return get_random_string(ID_LENGTH)


def new_key() -> str:
    return get_random_string(KEY_LENGTH)


class Pad(models.Model):
    """Whoever has its `id` may read it, and whoever has its `key` may write on it."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    key = models.CharField(unique=True, max_length=KEY_LENGTH, default=new_key, editable=False)
    hosted = models.BooleanField(default=False, help_text="Made by a league, which supplies the names.")
    rules = models.JSONField(help_text="Every option, not only those that differ from the preset.")
    names = models.JSONField(default=dict, blank=True, help_text="By seat.")
    hands = models.JSONField(default=list, blank=True)
    bids = models.JSONField(default=dict, blank=True, help_text="Those of the hand being played.")
    blind = models.CharField(max_length=2, blank=True, help_text="The side that bid the hand being played blind.")
    revision = models.PositiveIntegerField(default=0, help_text="Rises with every change.")
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(hosted=True, expires_at=None) | Q(hosted=False, expires_at__isnull=False),
                name="only_casual_pads_expire",
            )
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("pads:pad", args=[self.id])

    @property
    def keeper_url(self) -> str:
        return reverse("pads:pad", args=[self.key])

    @cached_property
    def ruleset(self) -> Ruleset:
        return Ruleset.parse(self.rules)

    @property
    def written(self) -> list[PaperHand]:
        hands = msgspec.convert(self.hands, list[PaperHand])
        return [under_rules(self.ruleset, hand, number) for number, hand in enumerate(hands, 1)]

    @property
    def in_play(self) -> PaperHand:
        """The next hand, as far as it is written."""
        return PaperHand(self.bids, {}, blind=Side(self.blind) if self.blind else None)

    @cached_property
    def sheet(self) -> Sheet:
        return rescore(self.ruleset, self.written)
