from django.db import models
from django.utils import timezone


class OutgoingMail(models.Model):
    """A message that waits to be sent. The row is deleted once the mail server has taken it."""

    subject = models.TextField()
    body = models.TextField()
    sender = models.TextField()
    to = models.JSONField()
    extras = models.JSONField(help_text="Copies, headers and alternative bodies.")
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    attempts = models.PositiveIntegerField(default=0)
    last_error = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "outgoing mail"

    def __str__(self) -> str:
        return self.subject
