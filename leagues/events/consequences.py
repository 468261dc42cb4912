"""What an action's events come to, for the person who is taking it: what to ask about first, and who was not told."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from hashlib import sha256

from django.utils.text import get_text_list

from leagues import steps
from leagues.models import Member

MOST_NAMED = 6


class UnconfirmedError(Exception):
    def __init__(self, warnings: Sequence[str]) -> None:
        super().__init__(" ".join(warnings))
        self.warnings = warnings
        self.digest = sha256(str(self).encode()).hexdigest()
        """Sending this back agrees to these warnings, and to no others."""


@dataclass
class Consequences:
    warnings: list[str] = field(default_factory=list)
    unreached: dict[int, str] = field(default_factory=dict)
    """By member, the names of those who should hear, but have no account or no address."""
    is_crowd: bool = False
    """So many are affected that they are told afterward, in steps."""

    @property
    def who_was_told(self) -> str:
        if self.is_crowd:
            return "Everyone affected has been told, if they have an account with an email address."
        names = sorted(self.unreached.values())
        if not names:
            return "Everyone affected has been told."
        if len(names) > MOST_NAMED:
            names = [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} others"]
        return f"The site has no way to reach {get_text_list(list(names), 'and')}, so tell them yourself."


_current: ContextVar[Consequences | None] = ContextVar("consequences", default=None)


@contextmanager
def watching(agreed: str) -> Iterator[Consequences]:
    """A transaction that is rolled back if its events bring warnings, unless `agreed` is their digest."""
    token = _current.set(consequences := Consequences())
    try:
        with steps.atomic():
            yield consequences
            if consequences.warnings and (unconfirmed := UnconfirmedError(consequences.warnings)).digest != agreed:
                raise unconfirmed
    finally:
        _current.reset(token)


@contextmanager
def collecting() -> Iterator[list[str]]:
    """The warnings of what is done inside, which stands whatever they are, unless an outer `watching` objects."""
    token = _current.set(consequences := _current.get() or Consequences())
    try:
        yield consequences.warnings
    finally:
        _current.reset(token)


def note_warnings(warnings: Iterable[str]) -> None:
    if consequences := _current.get():
        consequences.warnings[:] = dict.fromkeys([*consequences.warnings, *warnings])


def note_unreached(members: Iterable[Member]) -> None:
    if consequences := _current.get():
        consequences.unreached |= {member.pk: member.name for member in members}


def note_crowd() -> None:
    if consequences := _current.get():
        consequences.is_crowd = True
