from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from rest_framework.exceptions import Throttled

from games.house_rules.forms import RulesForm

from . import actions, entry, pages, recent
from .access import OpenPad, open_pad
from .forms import NamesForm
from .missing import explain_missing
from .models import Pad
from .throttling import count_new_pad

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
def new(request: HttpRequest) -> HttpResponse:
    """`?like=ID` starts from another pad's names and rules."""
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
    if names.is_valid() and rules.is_valid():
        try:
            actions.change_pad(token, rules=rules.ruleset, names=names.cleaned_data)
            return redirect(opened.pad.keeper_url)
        except ValidationError as error:
            names.add_error(None, error.messages)
    return render(request, "pads/change.html", {"opened": opened, "names": names, "rules_form": rules})


@require_POST
def delete(request: HttpRequest, token: str) -> HttpResponse:
    try:
        actions.delete_pad(token)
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
    step = pages.counting if opened.pad.bids and "bids" not in request.GET else pages.bidding
    return _page(request, opened, step(opened))


@form_page
@never_cache
def hand(request: HttpRequest, token: str, number: int) -> HttpResponse:
    opened = _kept(token)
    if not 1 <= number <= len(opened.pad.hands):
        raise Http404(f"There is no hand {number} on this pad.")
    if request.method != "POST":
        return render(request, "pads/hand.html", pages.correcting(opened, number))
    typed = _typed(request)
    try:
        actions.correct_hand(token, number, entry.read_hand(typed))
    except ValidationError as error:
        return render(request, "pads/hand.html", pages.correcting(opened, number, typed) | {"error": error.messages[0]})
    messages.success(request, f"Hand {number} is corrected.")
    return redirect(opened.pad.keeper_url)


@require_POST
def remove(request: HttpRequest, token: str, number: int) -> HttpResponse:
    try:
        actions.remove_hand(token, number)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return redirect("pads:pad", token)


def _enter(request: HttpRequest, token: str) -> HttpResponse:
    typed = _typed(request)
    given = typed.get("number", "")
    number = int(given) if given.isdecimal() and len(given) <= 3 else None
    is_bidding = typed.get("step") == "bids"
    try:
        if is_bidding:
            actions.record_bids(token, entry.read(typed, "bids"), number)
        else:
            actions.add_hand(token, entry.read_hand(typed), number)
    except ValidationError as error:
        opened = open_pad(token)
        if isinstance(error, actions.OutOfStepError) and not is_bidding and number and number <= len(opened.pad.hands):
            clash = f"Hand {number} was already entered differently, perhaps on another phone. Save to replace it."
            return render(request, "pads/hand.html", pages.correcting(opened, number, typed) | {"error": clash})
        step = pages.bidding if is_bidding else pages.counting
        return _page(request, opened, step(opened, typed) | {"error": error.messages[0]})
    return redirect("pads:pad", token)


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
    return NamesForm(data, initial=start.names if start else {}), RulesForm(
        data, rules=start.ruleset if start else None
    )
