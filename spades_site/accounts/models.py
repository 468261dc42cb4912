import hashlib
from collections.abc import Callable
from typing import Any, ClassVar

import regex
from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as BaseUserManager
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models

from games.common.text import INVISIBLE
from games.common.users import GUEST_MARK

from .usernames import UsernameField, UsernameKeyField

NAME_LIMIT = 60
TOKENS_PER_USER = 100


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


class UserManager(BaseUserManager["User"]):
    @classmethod
    def normalize_email(cls, email: str | None) -> str:
        """Addresses are stored in lowercase, which is how allauth looks for them."""
        return super().normalize_email(email).lower()

    def find(self, login: str) -> "User | None":
        """By username or address, in any case."""
        return (self.filter(email=login.lower()) if "@" in login else self.filter(username__iexact=login)).first()

    def create_superuser(
        self, username: str, email: str | None = None, password: str | None = None, **fields: Any
    ) -> "User":
        """`createsuperuser` prints a `ValidationError`, but itself looks only for the very same name."""
        self.model(username=username, email=email or "").full_clean(exclude=["username", "password"])
        return super().create_superuser(username, email, password, **fields)


class User(AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = UsernameField(max_length=NAME_LIMIT, unique=True, validators=USERNAME_VALIDATORS)
    username_key = UsernameKeyField(default="", editable=False)
    # Release 0.1.0 let in both Émile and émile. The later of such a pair has this, and is found by its own spelling.
    namesake_spelling = models.TextField(default="", editable=False)
    display_name = models.CharField(max_length=NAME_LIMIT, blank=True, default="", help_text="Empty is the username.")
    is_guest = models.BooleanField(default=False, help_text="Known only by one browser's session.")
    time_zone = models.CharField(max_length=64, blank=True, help_text="Empty follows the browser.")

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        indexes = [models.Index(fields=["last_login"], condition=models.Q(is_guest=True), name="guests_by_last_visit")]
        constraints = [
            models.UniqueConstraint(fields=["username_key", "namesake_spelling"], name="one_account_a_name"),
            models.UniqueConstraint(
                fields=["email"],
                condition=~models.Q(email=""),
                name="one_account_an_address",
                violation_error_message="Another account uses this address.",
            ),
        ]

    def save(self, *args: Any, **options: Any) -> None:
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "username_key"]
        super().save(*args, **options)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(username__iexact=self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": "A user with that username already exists."})

    @property
    def name(self) -> str:
        """What other people see. Unlike the username, two users can share it."""
        return self.display_name or self.username

    @property
    def marked_name(self) -> str:
        """Says so of a guest, since anyone can type any name."""
        return self.name + GUEST_MARK if self.is_guest else self.name

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name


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
