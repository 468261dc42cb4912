from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from rest_framework.exceptions import Throttled

from games.common.stale import StaleError, refuse_stale
from games.house_rules.forms import RulesForm, ruleset_from_query

from . import actions, entry, pages, recent
from .access import OpenPad, lock_pad, open_pad
from .forms import NamesForm
from .missing import explain_missing
from .models import Pad
from .throttling import count_new_pad

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
def new(request: HttpRequest) -> HttpResponse:
    """`?like=ID` starts from another pad's names and rules. A printed sheet's code gives its rules in the query."""
    like = request.GET.get("like", "")
    earlier = Pad.objects.filter(id=like).first() if like.isalnum() else None
    names, rules = _setup_forms(request, earlier)
    status = 200
    if names.is_valid() and rules.is_valid():
        try:
            count_new_pad(request)
            return redirect(actions.create_pad(rules.ruleset, names.cleaned_data).keeper_url)
        except ValidationError as error:
            names.add_error(None, error)
        except Throttled as error:
            names.add_error(None, str(error.detail))
            status = error.status_code
    context = {"names": names, "rules_form": rules, "recent": recent.remembered(request)}
    return render(request, "pads/new.html", context, status=status)


@form_page
@never_cache
def change(request: HttpRequest, token: str) -> HttpResponse:
    opened = _kept(token)
    if opened.pad.hosted:
        return redirect(opened.pad.keeper_url)
    names, rules = _setup_forms(request, opened.pad)
    context = {"opened": opened, "names": names, "rules_form": rules, "seen": pages.seen(opened)}
    if names.is_valid() and rules.is_valid():
        try:
            with _as_seen(request, token):
                actions.change_pad(token, rules=rules.ruleset, names=names.cleaned_data)
            return redirect(opened.pad.keeper_url)
        except StaleError as error:
            return render(request, "pads/change.html", context | {"stale": error}, status=409)
        except ValidationError as error:
            names.add_error(None, error.messages)
    return render(request, "pads/change.html", context)


@require_POST
@explain_missing
def delete(request: HttpRequest, token: str) -> HttpResponse:
    try:
        with _as_seen(request, token):
            actions.delete_pad(token)
    except StaleError as error:
        return refuse_stale(request, error, reverse("pads:pad", args=[token]))
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return redirect("pads:pad", token)
    messages.success(request, "The score pad is deleted.")
    return redirect("pads:new")


@form_page
@never_cache
@explain_missing
def pad(request: HttpRequest, token: str) -> HttpResponse:
    if request.method == "POST":
        return _enter(request, token)
    opened = open_pad(token)
    if request.GET.get("unless") == pages.version(opened):
        return HttpResponse(status=204)
    if not opened.has_key:
        return _page(request, opened, {"is_mine": recent.is_remembered(request, opened.pad)})
    recent.remember(request, opened.pad)
    return _page(request, opened, pages.entering(opened, "bids" if "bids" in request.GET else None))


@form_page
@never_cache
@explain_missing
def hand(request: HttpRequest, token: str, number: int) -> HttpResponse:
    opened = _kept(token)
    if unless := request.GET.get("unless"):
        if unless == pages.version(opened):
            return HttpResponse(status=204)
        return render(request, "pads/hand_news.html", pages.hand_news(opened, number))
    if not 1 <= number <= len(opened.pad.hands):
        messages.error(request, f"There is no hand {number} on this pad. It may have been removed on another phone.")
        return redirect(opened.pad.keeper_url)
    if request.method != "POST":
        return render(request, "pads/hand.html", pages.correcting(opened, number))
    typed = _typed(request)
    try:
        with _as_seen(request, token):
            actions.correct_hand(token, number, entry.read_hand(typed))
    except (StaleError, ValidationError) as error:
        return _refused(request, "pads/hand.html", pages.correcting(opened, number, typed), error)
    messages.success(request, f"Hand {number} is corrected.")
    return redirect(opened.pad.keeper_url)


@require_POST
@explain_missing
def remove(request: HttpRequest, token: str, number: int) -> HttpResponse:
    try:
        with _as_seen(request, token):
            actions.remove_hand(token, number)
    except StaleError as error:
        return refuse_stale(request, error, reverse("pads:pad", args=[token]))
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return redirect("pads:pad", token)


def _enter(request: HttpRequest, token: str) -> HttpResponse:
    typed = _typed(request)
    given = typed.get("number", "")
    number = int(given) if given.isdecimal() and len(given) <= 3 else None
    try:
        with _as_seen(request, token):
            if typed.get("step") == "bids":
                actions.record_bids(token, entry.read(typed, "bids"), number, typed.get("blind"))
            else:
                actions.add_hand(token, entry.read_hand(typed), number)
    except (StaleError, ValidationError) as error:
        opened = open_pad(token)
        if not (isinstance(error, StaleError) and number and entry.is_on_pad(opened, typed, number)):
            return _refuse_entry(request, opened, typed, number, error)
    return redirect("pads:pad", token)


def _refuse_entry(
    request: HttpRequest,
    opened: OpenPad,
    typed: dict[str, str],
    number: int | None,
    error: StaleError | ValidationError,
) -> HttpResponse:
    """What was tapped stays in the form, for as long as it is for the hand that the form would write."""
    pad, is_bidding = opened.pad, typed.get("step") == "bids"
    is_clash = isinstance(error, StaleError | actions.OutOfStepError)
    if is_clash and not is_bidding and number and number <= len(pad.hands):
        if isinstance(error, ValidationError):
            error = ValidationError(f"Hand {number} was already entered differently. Save to replace it.")
        return _refused(request, "pads/hand.html", pages.correcting(opened, number, typed), error)
    if isinstance(error, StaleError):
        if number != len(pad.hands) + 1 or pad.sheet.winner or opened.closed:
            return refuse_stale(request, error, pad.keeper_url)
        if not is_bidding and pad.bids:
            # These tricks go with the bids that the other phone saved, not with those that this page carried.
            tricks = {name: value for name, value in typed.items() if not name.startswith("bids-")}
            typed = tricks | entry.fields_of("bids", pad.bids) | {"blind": pad.blind}
    form = pages.entering(opened, "bids" if is_bidding else "tricks", typed)
    return _refused(request, "pads/pad.html", pages.overview(opened) | form, error)


def _refused(
    request: HttpRequest, template: str, context: dict[str, Any], error: StaleError | ValidationError
) -> HttpResponse:
    if isinstance(error, StaleError):
        return render(request, template, context | {"stale": error}, status=409)
    return render(request, template, context | {"error": error.messages[0]})


@contextmanager
def _as_seen(request: HttpRequest, token: str) -> Iterator[None]:
    with lock_pad(token) as opened:
        pages.seen(opened).require_unchanged(request)
        yield


def _page(request: HttpRequest, opened: OpenPad, extra: dict[str, Any]) -> HttpResponse:
    return render(request, "pads/pad.html", pages.overview(opened) | extra)


def _kept(token: str) -> OpenPad:
    opened = open_pad(token)
    opened.require_key()
    return opened


def _typed(request: HttpRequest) -> dict[str, str]:
    return {name: request.POST.get(name, "") for name in request.POST}


def _setup_forms(request: HttpRequest, start: Pad | None) -> tuple[NamesForm, RulesForm]:
    data = request.POST if request.method == "POST" else None
    rules = start.ruleset if start else ruleset_from_query(request.GET)
    return NamesForm(data, initial=start.names if start else {}), RulesForm(data, rules=rules)
