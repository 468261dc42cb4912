"""An organizer's word to the whole league."""

from django.utils import timezone

from games.common.users import User
from leagues import inputs
from leagues.access import require_organiser
from leagues.events import kinds, record
from leagues.inputs import invalid
from leagues.models import Announcement, League, Notice
from leagues.services.allowances import ANNOUNCEMENTS
from leagues.services.locks import lock_announcement, lock_league


def post_announcement(user: User, league: League, text: str, *, pinned: bool = False) -> Announcement:
    """It is sent now, and never again."""
    with lock_league(league):
        author, text = require_organiser(user, league), _checked(text)
        ANNOUNCEMENTS.spend(user)
        (event,), unreached = record(kinds.ANNOUNCED, league, author, text=text)
        return league.announcements.create(
            author=author, text=text, pinned=pinned, event=event, unreached=sorted(member.pk for member in unreached)
        )


def update_announcement(
    user: User, announcement: Announcement, *, text: str | None = None, pinned: bool | None = None
) -> Announcement:
    """A correction reaches its notices too, but is not mailed."""
    with lock_announcement(announcement):
        organiser = require_organiser(user, announcement.league)
        if pinned is not None:
            announcement.pinned = pinned
        if text is not None and (text := _checked(text)) != announcement.text:
            announcement.text, announcement.edited_at = text, timezone.now()
            if event := announcement.event:
                event.figures["text"] = text
                event.save()
                Notice.objects.filter(event=event).update(text=text)
            record(kinds.ANNOUNCEMENT_CORRECTED, announcement.league, organiser, posted_at=announcement.posted_at)
        announcement.save()
    return announcement


def delete_announcement(user: User, announcement: Announcement) -> None:
    """Its notices go with it."""
    with lock_announcement(announcement):
        organiser = require_organiser(user, announcement.league)
        record(kinds.ANNOUNCEMENT_DELETED, announcement.league, organiser, posted_at=announcement.posted_at)
        Announcement.objects.filter(pk=announcement.pk).delete()
        if announcement.event:
            announcement.event.delete()


def _checked(text: str) -> str:
    if text := inputs.paragraphs(text, "text").strip():
        return text
    raise invalid("text", "Write what you want to announce.")
