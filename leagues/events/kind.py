"""The shape of a row in the table of events."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse

from leagues import limits
from leagues.models import Notice, Season

from .occasions import Audience, Occasion

Link = Callable[[Occasion], str]
Expiry = Callable[[Notice], datetime]


def own_page(occasion: Occasion) -> str:
    return occasion.about.get_absolute_url()


def season_page(occasion: Occasion) -> str:
    """For a team or a match that is about to be removed."""
    return (occasion.season or occasion.league).get_absolute_url()


def league_page(occasion: Occasion) -> str:
    return occasion.league.get_absolute_url()


def organize_page(occasion: Occasion) -> str:
    return reverse("leagues:desk", args=[occasion.league.slug])


def nights_page(occasion: Occasion) -> str:
    return reverse("leagues:club-nights", args=[occasion.league.slug])


def home_page(occasion: Occasion) -> str:
    return "/"


def match_time(notice: Notice) -> datetime:
    assert notice.event
    return datetime.fromisoformat(notice.event.figures["starts_at"])


def end_of_warning(notice: Notice) -> datetime:
    return notice.at + limits.NO_SHOW_WARNING


@dataclass(frozen=True)
class Tell:
    """A notice to one audience. It is also mailed, unless its reader has muted the `topic`.

    Mail that `is_urgent` goes before the rest. Mail that has not gone by the time that it `expires` is dropped.
    One that `is_pushed` also goes to the devices on which its reader has turned notifications on.
    """

    audience: Audience
    topic: Notice.Kind
    title: str
    text: str
    link: Link = own_page
    is_urgent: bool = False
    expires: Expiry | None = None
    is_pushed: bool = False

    @property
    def includes_actor(self) -> bool:
        """Nobody is told of their own action, unless it gives them a time to keep or a thing to decide."""
        return self.topic in (Notice.Kind.SCHEDULE, Notice.Kind.DECISION)


class Kind:
    """`log` is its line in the log, if it has one. An event's member is named before that line.

    Someone who is in several of its audiences gets the notice of the first. If it has a `warning`, a page shows that
    and asks before it lets the event happen.

    A plain name has no notices. With `mails_plain_names`, one that has an address is mailed the same words, once to an
    address for each event, or for each `once`. It never refuses the event: whoever has unsubscribed or is past the
    sender's daily allowance counts as not reached, as does every plain name on a site with no mail server. In a
    private league that mail has no link, so the text should say all that matters.
    """

    by_name: dict[str, "Kind"] = {}

    def __init__(
        self,
        name: str,
        log: str = "",
        *tell: Tell,
        is_ruling: bool = False,
        warning: str = "",
        mails_plain_names: bool = False,
    ) -> None:
        assert name not in self.by_name
        self.by_name[name] = self
        self.name, self.log, self.is_ruling, self.warning = name, log, is_ruling, warning
        self.mails_plain_names = mails_plain_names
        self.tell = {each.audience: each for each in tell}
        self._by_person = self

    def by_person(self, log: str, *tell: Tell, warning: str = "") -> None:
        """Give it other words for a season whose teams are single players."""
        options = {"is_ruling": self.is_ruling, "mails_plain_names": self.mails_plain_names}
        self._by_person = Kind(f"{self.name}_by_person", log, *tell, warning=warning, **options)

    def worded_for(self, season: Season | None) -> "Kind":
        return self._by_person if season and season.is_by_person else self
