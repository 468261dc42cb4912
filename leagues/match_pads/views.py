from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.common.links import absolute
from games.common.stale import StaleError, refuse_stale
from games.engine import Ruleset
from games.house_rules.forms import RulesForm, as_query
from games.pads.missing import explain_missing
from leagues import access
from leagues.formats import format_of
from leagues.forms.seen import as_seen

from . import actions, printing
from .access import kept_match, pad_path


@require_safe
def blank(request: HttpRequest) -> HttpResponse:
    form = RulesForm(request.GET if "rules-preset" in request.GET else None)
    rules = form.ruleset if form.is_valid() else Ruleset()
    paper = printing.Paper(rules, absolute(reverse("pads:new") + as_query(rules)))
    return render(request, "sheets/blank.html", {"papers": [paper], "rules_form": form})


@login_required
@require_safe
@never_cache
def match_sheet(request: HttpRequest, pk: int) -> HttpResponse:
    match = kept_match(request.user, pk)
    papers = [printing.for_match(match)]
    return render(request, "sheets/match.html", {"papers": papers, "match": match})


@login_required
@require_safe
@never_cache
def round_sheets(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    round_ = access.get_round(request.user, pk, number)
    access.require_organiser(request.user, round_.season.league)
    matches = round_.matches.unplayed().in_full().prefetch_related("games__game", "pads")
    papers = [printing.for_match(match) for match in matches.order_by("table_number", "id")]
    return render(request, "sheets/round.html", {"papers": papers, "round": round_})


@require_safe
@never_cache
@explain_missing
def open_pad(request: HttpRequest, pk: int, secret: str) -> HttpResponse:
    """Where a sheet's QR code leads."""
    match = kept_match(request.user, pk, secret)
    try:
        return redirect(actions.match_pad(match).keeper_url)
    except ValidationError as error:
        context = {"match": match, "format": format_of(match.season), "cause": error.messages[0]}
        return render(request, "sheets/closed.html", context)


@require_POST
@explain_missing
def send(request: HttpRequest, pk: int, secret: str) -> HttpResponse:
    match = kept_match(request.user, pk, secret)
    try:
        with as_seen(request, match):
            actions.send_result(request.user, match)
    except StaleError as error:
        return refuse_stale(request, error, pad_path(match))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
    return redirect(pad_path(match))
