"""How another app, such as a league, frames the pads that it makes. `PADS_HOST` names its function."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from games.engine.paper import Who

from .models import Pad


@dataclass(frozen=True)
class Host:
    title: str
    names: Mapping[Who, str]
    closed: str
    """Why nothing more may be written, or empty."""
    panel: str
    """A template that the pad's page includes, in which `host.context` is at hand."""
    context: Mapping[str, Any]


def host_of(pad: Pad) -> Host | None:
    host: Host | None = import_string(settings.PADS_HOST)(pad) if pad.hosted else None
    return host
