import hashlib
from collections.abc import Callable

import regex
from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.functions import Lower

from games.common.text import INVISIBLE

NAME_LIMIT = 60


def refuse_invisible(username: str) -> None:
    """A few characters that show as nothing count as letters."""
    if regex.search(INVISIBLE, username):
        raise ValidationError("Remove the invisible character. Type the name rather than pasting it.")


# No "@", so that what is typed at sign-in is never both one user's name and another's address.
USERNAME_VALIDATORS: list[Callable[[str], None]] = [
    RegexValidator(
        r"^\w[\w.+-]*\Z", "Use letters and digits, with . - + or _ between them if you like, and no spaces."
    ),
    refuse_invisible,
]


class User(AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(max_length=NAME_LIMIT, unique=True, validators=USERNAME_VALIDATORS)
    time_zone = models.CharField(max_length=64, blank=True, help_text="Empty follows the browser.")

    class Meta:
        constraints = [
            models.UniqueConstraint(Lower("username"), name="username_unique_in_any_case"),
            models.UniqueConstraint(Lower("email"), condition=~models.Q(email=""), name="email_unique_in_any_case"),
        ]

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Token(models.Model):
    """A personal API token. Only its digest is kept."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=NAME_LIMIT)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def digest_of(secret: str) -> str:
        return hashlib.sha256(secret.encode()).hexdigest()
