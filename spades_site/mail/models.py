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
    is_urgent = models.BooleanField(default=False, help_text="It goes before all mail that is not.")
    expires_at = models.DateTimeField(null=True, blank=True, help_text="If it is not sent by then, it is dropped.")
    attempts = models.PositiveIntegerField(default=0)
    last_error = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "outgoing mail"
        indexes = [models.Index(fields=["-is_urgent", "id"], name="mail_in_sending_order")]

    def __str__(self) -> str:
        return self.subject
