"""The forms that differ in a mixer, where people come and go alone. Each stands in for a team's, at its address."""

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from leagues import access, actions
from leagues.formats import format_of
from leagues.formats.outlook import outlook
from leagues.forms.seasons import RoundsForm
from leagues.forms.teams import LoneEntryForm
from leagues.models import Match, Member, Round, Season, Team
from leagues.queries.matches import current_round, free_members
from leagues.queries.teams import free_places, waiting_places
from leagues.views.common import SignedIn, form_page, posted


def enter(request: SignedIn, season: Season, me: Member) -> HttpResponse:
    form, entered = LoneEntryForm(posted(request), me, free_members(season)), []

    def act() -> str:
        entered.append(actions.enter_team(request.user, season, **form.entry()))
        return _players_page(season)

    return form_page(
        request,
        form,
        act,
        back=season,
        done=lambda: _where_now(entered[0]),
        intro=f"{season} is full, so this goes on the waiting list." if free_places(season) == 0 else "",
        template="leagues/players_form.html",
        title="Add a player" if me.is_organiser else f"Enter {season}",
        button="Add the player" if me.is_organiser else "Count me in",
    )


def start(request: SignedIn, season: Season) -> HttpResponse:
    plan = outlook(season)
    form = RoundsForm(posted(request), season, len(plan.rounds) or season.rounds)

    def act() -> Round | Season:
        actions.update_season(request.user, season, **form.cleaned_data)
        actions.start_season(request.user, season)
        return season if season.is_online else season.calendar.get(number=1)

    entered = season.players.filter(team__status=Team.Status.ACTIVE)
    tables, left_over = divmod(plan.teams, format_of(season).least_entries)
    return form_page(
        request,
        form,
        act,
        back=season,
        done=f"{season} has started, and the first round is drawn.",
        template="leagues/start_mixer.html",
        title=f"Start {season}",
        button="Start the mixer",
        season=season,
        outlook=plan,
        tables=tables,
        left_over=left_over,
        waiting=season.teams.waiting(),
        nameless=entered.filter(member__user=None, member__bot="").count() if season.is_online else 0,
        about=season,
        aspect="entries",
    )


def withdraw(request: SignedIn, entry: Team) -> HttpResponse:
    me, season = access.require_team_player_or_organiser(request.user, entry), entry.season
    is_mine, has_started = me in entry.members, not (season.is_open or entry.is_waiting)
    news = [f"{'You are' if is_mine else f'{entry} is'} out of {season}."]

    def act() -> str:
        tables = list(season.matches.of_team(entry).unplayed())
        actions.withdraw_team(request.user, entry)
        news.extend(_what_became_of(match) for match in tables if me.is_organiser and match.table_number)
        return _players_page(season)

    return form_page(
        request,
        forms.Form(posted(request)),
        act,
        back=entry,
        done=lambda: " ".join(news),
        title=f"Drop out of {season}" if is_mine else f"Take {entry} out",
        intro="Results so far stand, and nothing is forfeited. A match that has begun still counts. "
        f"An organizer can bring {'you' if is_mine else 'them'} back for a later round."
        if has_started
        else "",
        button="Drop out" if is_mine else "Take them out",
        about=entry,
        tells=has_started and me.is_organiser,
    )


def bring_back(request: SignedIn, entry: Team) -> HttpResponse:
    def act() -> str:
        actions.reinstate_team(request.user, entry)
        return _players_page(entry.season)

    return form_page(
        request,
        forms.Form(posted(request)),
        act,
        back=entry,
        done=lambda: _where_now(entry),
        title=f"Bring {entry} back",
        intro="They keep their results, and are drawn again like any latecomer.",
        button="Bring them back",
        about=entry,
    )


def _where_now(entry: Team) -> str:
    season = entry.season
    if entry.is_waiting:
        return f"{season} is full, so {entry} is number {waiting_places(season.pk).get(entry.pk)} on the waiting list."
    if season.is_open or season.is_finished or not (round_ := current_round(season)):
        return f"{entry} is entered."
    if match := round_.matches.of_team(entry).for_listing().first():
        table = f" Table {match.table_number} needs a sheet." if match.table_number else ""
        return f"{entry} is entered, and {round_} now has {match}.{table}"
    if season.calendar.filter(number__gt=round_.number).exists():
        return f"{entry} is entered, and plays from the next round."
    return f"{entry} is entered, but sits out {round_}, the last. Swap them in, or add a round."


def _what_became_of(match: Match) -> str:
    table = f"Table {match.table_number}"
    now = match.round.matches.filter(table_number=match.table_number).for_listing().first()
    if now == match:
        return f"{table} has begun, and still needs its result or a ruling."
    return f"{table} is now {now}, and needs a new sheet." if now else f"{table} sits out {match.label}."


def _players_page(season: Season) -> str:
    return reverse("leagues:teams", args=[season.pk])
