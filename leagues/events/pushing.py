"""League notices as notifications. They go to the outbox, in the transaction that causes them."""

from collections.abc import Sequence
from datetime import timedelta

from games.common.push import Push, get_outbox
from leagues.models import Notice
from leagues.models.mentions import as_stored

from .kind import Kind, Tell
from .occasions import Audience

WORTH_HEARING_FOR = timedelta(days=1)


def push_notices(notices: Sequence[Notice]) -> None:
    get_outbox().queue(_push(notice, tell) for notice in notices if (tell := _tell_of(notice)).is_pushed)


def _tell_of(notice: Notice) -> Tell:
    assert notice.event
    return Kind.by_name[notice.event.kind].tell[Audience(notice.audience)]


def _push(notice: Notice, tell: Tell) -> Push:
    expires_at = tell.expires(notice) if tell.expires else notice.at + WORTH_HEARING_FOR
    title, text = f"{as_stored(notice.title)} · {notice.league}", as_stored(notice.text)
    return Push(notice.user_id, title, text, notice.path, f"notice:{notice.key}", expires_at, tell.is_urgent)
