"""A pad is reached by a token: its id to read it, or its key to keep it."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.http import Http404

from games.engine import SEATS, SIDES
from games.engine.paper import Who
from games.host import HostedPad, get_host

from .models import Pad


@dataclass(frozen=True)
class OpenPad:
    pad: Pad
    token: str

    @cached_property
    def host(self) -> HostedPad | None:
        return get_host().describe_pad(self.pad.pk) if self.pad.hosted else None

    @cached_property
    def host_version(self) -> str:
        return get_host().pad_version(self.pad.pk) if self.pad.hosted else ""

    @property
    def has_key(self) -> bool:
        return self.token == self.pad.key

    @property
    def closed(self) -> str:
        return self.host.closed if self.host else ""

    @property
    def writable(self) -> bool:
        return self.has_key and not self.closed

    @cached_property
    def names(self) -> dict[Who, str]:
        """What to call each player and side."""
        if self.host:
            return dict(self.host.names)
        given = self.pad.names
        names: dict[Who, str] = {seat: given.get(seat, seat.label) for seat in SEATS}
        for side in SIDES:
            partners = [given[seat] for seat in side.seats if seat in given] or [seat.label for seat in side.seats]
            names[side] = " & ".join(partners)
        return names

    @property
    def title(self) -> str:
        return " vs. ".join(self.names[side] for side in SIDES)

    def require_key(self) -> None:
        if not self.has_key:
            raise PermissionDenied("This link only shows the score. Ask whoever keeps it for the scorer’s link.")


def open_pad(token: str, *, lock: bool = False) -> OpenPad:
    pads = Pad.objects.select_for_update() if lock else Pad.objects.all()
    pad = pads.filter(Q(id=token) | Q(key=token)).first()
    if pad is None:
        raise Http404("The link is mistyped, or its score pad was deleted or left unused for too long.")
    return OpenPad(pad, token)


@contextmanager
def lock_pad(key: str) -> Iterator[OpenPad]:
    """A transaction for whoever keeps the pad."""
    found = open_pad(key)
    found.require_key()
    with transaction.atomic(), get_host().lock_for_pad(found.pad.pk) if found.pad.hosted else nullcontext():
        yield open_pad(key, lock=True)
