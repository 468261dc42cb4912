from collections import defaultdict
from collections.abc import Collection, Iterable
from threading import Event

from django.db import transaction

from games.common.push import Push

from .models import OutgoingPush, PushSubscription

has_news = Event()
"""Set when this process has queued something, so that its sender need not wait for its next look."""


class DatabaseOutbox:
    def subscribers(self, users: Collection[int]) -> set[int]:
        return set(PushSubscription.objects.filter(user__in=users).values_list("user", flat=True))

    def queue(self, pushes: Iterable[Push]) -> None:
        by_user = defaultdict(list)
        for push in pushes:
            by_user[push.user].append(push)
        subscriptions = PushSubscription.objects.filter(user__in=by_user).values_list("pk", "user")
        if rows := [_row(subscription, push) for subscription, user in subscriptions for push in by_user[user]]:
            OutgoingPush.objects.bulk_create(rows)
            transaction.on_commit(has_news.set)


def _row(subscription: int, push: Push) -> OutgoingPush:
    return OutgoingPush(
        subscription_id=subscription,
        title=push.title,
        text=push.text,
        path=push.path,
        tag=push.tag,
        is_urgent=push.is_urgent,
        expires_at=push.expires_at,
    )
