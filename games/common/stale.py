"""Acting only on what was seen. A form carries what its page showed, and is refused if that has changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html, html_safe

from .bounded import TooBigError, require_bounded

NOTHING = "None"


class Change(NamedTuple):
    label: str
    seen: str
    now: str


class StaleError(Exception):
    def __init__(self, message: str, changes: Sequence[Change] = ()) -> None:
        super().__init__(message)
        self.changes = changes


def require_revision(current: int, sent: int) -> None:
    if sent != current:
        raise StaleError(f"It has changed since revision {sent}, and is now at revision {current}. Read it again.")


@html_safe
@dataclass(frozen=True)
class Seen:
    """What a page shows of the thing that its form acts on. In a template, it is the form's hidden fields."""

    facts: Mapping[str, str]
    """By label, in the words that a refusal will show."""
    revision: int | None = None

    def __str__(self) -> str:
        fields = format_html('<input type="hidden" name="seen" value="{}">', msgspec.json.encode(self.facts).decode())
        if self.revision is None:
            return fields
        return format_html('{}<input type="hidden" name="revision" value="{}">', fields, self.revision)

    def require_unchanged(self, request: HttpRequest) -> None:
        """Call this under the lock that the change will take. A request that says nothing of what it saw passes."""
        try:
            then = msgspec.json.decode(sent, type=dict[str, str]) if (sent := request.POST.get("seen")) else self.facts
            if sent:
                require_bounded(then)
        except (msgspec.DecodeError, TooBigError):
            raise BadRequest("The form has been altered.") from None
        labels = [label for label in {**self.facts, **then} if then.get(label) != self.facts.get(label)]
        changes = [Change(label, then.get(label, NOTHING), self.facts.get(label, NOTHING)) for label in labels]
        revision = request.POST.get("revision") or request.GET.get("revision")
        if changes or (revision and self.revision is not None and revision != str(self.revision)):
            raise StaleError("This changed while your page was open.", changes)


def refuse_stale(request: HttpRequest, error: StaleError, back: str) -> HttpResponse:
    """The answer to a button. A form shows the same above what was typed."""
    return render(request, "site/stale.html", {"stale": error, "back": back}, status=409)
