"""League mail. It goes to the outbox, in the transaction that causes it."""

from collections.abc import Sequence
from email.utils import format_datetime
from typing import Any

from django.core import mail
from django.template.loader import render_to_string
from django.urls import reverse

from games.common.links import absolute
from leagues.models import Notice, Subscription
from leagues.models.mentions import Names, as_stored, known_names, look_up_names, spelled_out

from .kind import Kind
from .night_mail import worth_mailing
from .occasions import Audience
from .unsubscribing import unsubscribe_path


class MentioningMessage(mail.EmailMessage):
    """The outbox keeps `stored_words`, the subject and body with their mentions, and spells them out as it sends."""

    def __init__(self, subject: str, body: str, *, names: Names | None = None, **options: Any) -> None:
        super().__init__(spelled_out(subject, names), spelled_out(body, names), **options)
        self.stored_words = subject, body


def mail_notices(notices: Sequence[Notice]) -> None:
    notices = worth_mailing(notices)
    readers = {notice.user_id for notice in notices}
    muted = dict(Subscription.objects.filter(user__in=readers).values_list("user", "muted"))
    wanted = [notice for notice in notices if notice.user.email and notice.kind not in muted.get(notice.user_id, ())]
    look_up_names(wanted)
    mail.get_connection().send_messages([_message(notice) for notice in wanted])


def _message(notice: Notice) -> mail.EmailMessage:
    unsubscribe = absolute(unsubscribe_path(notice.user, notice.kind))
    choose = absolute(reverse("leagues:notice-settings"))
    context = {
        "text": as_stored(notice.text),
        "link": absolute(notice.path),
        "unsubscribe": unsubscribe,
        "choose": choose,
    }
    return MentioningMessage(
        f"[{notice.league}] {as_stored(notice.title)}",
        render_to_string("leagues/mail/notice.txt", context),
        names=known_names(notice),
        to=[notice.user.email],
        headers=mail_headers(notice, unsubscribe),
    )


def mail_headers(notice: Notice, unsubscribe: str) -> dict[str, str]:
    headers = {"List-Unsubscribe": f"<{unsubscribe}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    return headers | _urgency(notice)


def _urgency(notice: Notice) -> dict[str, str]:
    """The headers by which the outbox orders mail, and drops it when it is too late."""
    assert notice.event
    tell = Kind.by_name[notice.event.kind].tell[Audience(notice.audience)]
    headers = {"Priority": "urgent"} if tell.is_urgent else {}
    return headers | ({"Expires": format_datetime(tell.expires(notice))} if tell.expires else {})
