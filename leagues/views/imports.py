"""Importing a sign-up sheet: the upload, its preview, and the organizer's say over how it is read."""

from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.common.plurals import counted
from leagues.actions.import_plans import Plan
from leagues.actions.imports import import_entries, plan_import, require_open_to_imports
from leagues.events.consequences import UnconfirmedError, watching
from leagues.forms.imports import UploadForm, chosen_heading_rows, chosen_uses
from leagues.models import Season
from leagues.spreadsheets.carrying import pack, unpack
from leagues.spreadsheets.columns import Use
from leagues.spreadsheets.entries import Reading, read_upload
from leagues.views.common import SignedIn, form_view, organised_season, posted


@form_view
def import_teams(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    try:
        require_open_to_imports(season)
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect("leagues:teams", season.pk)
    if "upload" in request.POST:
        return _revisit(request, season)
    form, context = UploadForm(season, posted(request), request.FILES or None), {}
    try:
        if form.is_valid():
            upload = form.upload()
            context = _preview(request, season, read_upload(upload, by_person=season.is_by_person), pack(upload))
    except ValidationError as error:
        form.add_error(form.source, error.messages)
    return _page(request, season, context, form)


def _revisit(request: SignedIn, season: Season) -> HttpResponse:
    """The preview is sent back with a column changed, or to be imported as it was `shown`."""
    packed, shown = request.POST["upload"], request.POST.get("shown")
    upload = unpack(packed)
    try:
        reading = read_upload(
            upload, chosen_uses(request.POST), chosen_heading_rows(request.POST), by_person=season.is_by_person
        )
    except ValidationError as error:
        reading = read_upload(upload, by_person=season.is_by_person)
        reading.problem = " ".join(error.messages)
    reading.leave_out(set(request.POST.getlist("leave_out")))
    context = _preview(request, season, reading, packed)
    if "update" in request.POST or "plan" not in context:
        return _page(request, season, context)
    if shown != context["shown"]:
        return _page(request, season, context | {"has_changed": True}, status=409)
    try:
        with watching(request.POST.get("agreed", "")):
            done, _ = import_entries(request.user, season, reading.entries, skip_errors=bool(context["plan"].faults))
    except UnconfirmedError as error:
        return _page(request, season, context | {"unconfirmed": error})
    except ValidationError as error:
        return _page(request, season, context | {"refusal": " ".join(error.messages)})
    messages.success(request, _outcome(done))
    return redirect("leagues:teams", season.pk)


def _preview(request: SignedIn, season: Season, reading: Reading, packed: str) -> dict[str, Any]:
    uses = dict(Use.choices) | ({Use.PLAYERS.value: "Names"} if season.is_by_person else {})
    context: dict[str, Any] = {"reading": reading, "packed": packed, "uses": uses.items(), "problem": reading.problem}
    if reading.problem:
        return context
    try:
        plan = plan_import(request.user, season, reading.entries)
    except ValidationError as error:
        return context | {"problem": " ".join(error.messages)}
    facts = [(row.entry, row.name, row.error, row.already, row.division, row.waits) for row in plan.rows]
    shown = sha256(repr(facts).encode(errors="replace")).hexdigest()
    return context | {"plan": plan, "shown": shown, "new": _new(plan), "notes": reading.notes + plan.notes}


def _page(
    request: SignedIn, season: Season, context: dict[str, Any], form: UploadForm | None = None, status: int = 200
) -> HttpResponse:
    context = {"form": form or UploadForm(season), "back": season, "title": f"Import {season.entry_word}s"} | context
    return render(request, "leagues/import.html", context, status=status)


def _new(plan: Plan) -> str:
    """Such as "3 teams and 1 player"."""
    counts = (len(plan.new_teams), plan.season.entry_word), (len(plan.new_singles), "player")
    return " and ".join(counted(count, noun) for count, noun in counts if count)


def _outcome(plan: Plan) -> str:
    counts = {
        "On the waiting list": sum(row.waits for row in plan.rows),
        "Already entered": len(plan.already_entered),
        "Left out for errors": len(plan.faults),
    }
    rest = [f"{label}: {count}." for label, count in counts.items() if count]
    return " ".join([f"Imported {_new(plan) or 'nothing new'}.", *rest])
