"""A count of what one account has caused today, and the most that it may."""

from dataclasses import dataclass

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Case, F, When
from django.utils import timezone

from games.common.users import User
from leagues.models import Usage


@dataclass(frozen=True)
class Allowance:
    name: str
    most: int
    refusal: str = ""

    def spend(self, user: User, amount: int = 1) -> None:
        """Refuse, unless that much is left."""
        if amount and settings.RATE_LIMITS:
            with transaction.atomic():
                if (used := self.count(user, amount)) > self.most:
                    left = max(0, self.most - used + amount)
                    raise ValidationError(self.refusal.format(most=self.most, amount=amount, left=left))

    def take(self, user: User, amount: int) -> int:
        """Give as much of `amount` as is left."""
        if not (amount and settings.RATE_LIMITS):
            return amount
        return min(amount, max(0, self.most - self.count(user, amount) + amount))

    def count(self, user: User, amount: int) -> int:
        """Add to the day's use, and give it."""
        today = timezone.now().date()
        usage, _ = Usage.objects.get_or_create(user=user, allowance=self.name, defaults={"day": today, "used": 0})
        row = Usage.objects.filter(pk=usage.pk)
        row.update(used=Case(When(day=today, then=F("used") + amount), default=amount), day=today)
        return row.get().used

    def spent_by(self) -> list[int]:
        """The accounts that have none left."""
        usages = Usage.objects.filter(allowance=self.name, day=timezone.now().date(), used__gte=self.most)
        return list(usages.values_list("user", flat=True)) if settings.RATE_LIMITS else []
