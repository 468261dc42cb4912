"""How a user hears from their leagues."""

from collections.abc import Iterable

from games.common.users import User
from leagues.inputs import invalid
from leagues.models import AddressSubscription, Notice, Subscription, new_token


def subscription_of(user: User) -> Subscription:
    return Subscription.objects.get_or_create(user=user)[0]


def mark_notices_read(user: User, only: Iterable[int] | None = None) -> None:
    unread = Notice.objects.filter(user=user, read=False)
    (unread if only is None else unread.filter(pk__in=only)).update(read=True)


def mute_mail(user: User, kinds: Iterable[str]) -> Subscription:
    """Stop mail of these kinds and no others. The notices still appear on the site."""
    muted = set(kinds)
    if not muted <= set(Notice.Kind.values):
        raise invalid("muted", f"Choose from {', '.join(Notice.Kind.values)}.")
    return Subscription.objects.update_or_create(user=user, defaults={"muted": sorted(muted)})[0]


def mute_address(digest: str, kinds: Iterable[str]) -> None:
    """As `mute_mail`, for an address that has no account."""
    AddressSubscription.objects.update_or_create(digest=digest, defaults={"muted": sorted(kinds)})


def renew_calendar_link(user: User) -> Subscription:
    return Subscription.objects.update_or_create(user=user, defaults={"calendar_token": new_token()})[0]
