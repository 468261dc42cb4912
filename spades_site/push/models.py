from django.conf import settings
from django.db import models
from django.utils import timezone

from spades_site.accounts.models import NAME_LIMIT, Token

ENDPOINT_LIMIT = 2000


class PushSubscription(models.Model):
    """One browser that takes a user's notifications. It lasts as long as the session or the token that made it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="push_subscriptions")
    session_key = models.CharField(max_length=40, blank=True, db_index=True)
    token = models.ForeignKey(Token, models.CASCADE, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=NAME_LIMIT, help_text="Such as “Safari on iPhone”.")
    endpoint = models.CharField(max_length=ENDPOINT_LIMIT, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name


class OutgoingPush(models.Model):
    """A notification that waits to be sent to one browser. The row is deleted once its push service has answered."""

    # With no constraint, someone who signs out at that moment cannot fail the transaction that queues it.
    subscription = models.ForeignKey(PushSubscription, models.CASCADE, related_name="+", db_constraint=False)
    title = models.TextField()
    text = models.TextField()
    path = models.TextField()
    tag = models.CharField(max_length=100)
    is_urgent = models.BooleanField(default=False)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    expires_at = models.DateTimeField()
    attempts = models.PositiveSmallIntegerField(default=0)
    claim = models.CharField(max_length=16, blank=True, help_text="Of the batch that last took it.")

    def __str__(self) -> str:
        return self.title
