"""Finding, founding, joining and running a league."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from games.common.links import absolute
from games.house_rules.forms import RulesForm
from leagues import access, actions
from leagues.drawings.bracket import drawn_brackets
from leagues.forms.leagues import LeagueForm
from leagues.models import League, Match, Member, Season
from leagues.queries.announcements import pinned_in
from leagues.queries.matches import matches_of, team_ids_of
from leagues.queries.names import offered_name
from leagues.queries.online import online_members
from leagues.queries.results import latest_started_season
from leagues.queries.series import has_nights, nights_of
from leagues.queries.tasks import decisions
from leagues.views.common import (
    SignedIn,
    button_view,
    form_page,
    form_view,
    in_league,
    of_season,
    organised_league,
    page,
    posted,
    press,
)

PER_PAGE = 30
ROWS_ON_OVERVIEW = 12
MATCHES_ON_OVERVIEW = 6
ONLINE_ON_OVERVIEW = 12
PINNED_ON_OVERVIEW = 10


@page
def league_list(request: HttpRequest) -> HttpResponse:
    search = request.GET.get("q", "").replace("\0", "").strip()[:100]
    size = Count("members", filter=Q(members__status=Member.Status.ACTIVE))
    found = access.visible_leagues(request.user).filter(name__icontains=search).annotate(size=size)
    mine = Q(pk__in=access.memberships(request.user).values("league"))
    others = Paginator(found.exclude(mine).order_by("-size", "id"), PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "leagues/list.html", {"search": search, "mine": found.filter(mine), "page": others})


@form_view
def create(request: SignedIn) -> HttpResponse:
    initial = {"visibility": League.Visibility.PUBLIC, "time_zone": timezone.get_current_timezone_name()}
    form, rules = LeagueForm(posted(request), initial=initial), RulesForm(posted(request))
    return form_page(
        request,
        form,
        lambda: actions.create_league(request.user, **form.cleaned_data, rules=rules.ruleset),
        ready=rules.is_valid(),
        back=None,
        done="Your league is founded. Next, open a season and invite your players.",
        template="leagues/league_form.html",
        title="Start a league",
        button="Create the league",
        rules_form=rules,
    )


@page
def overview(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    seasons = list(league.seasons.filter(night=None).select_related("champion"))
    context = in_league(request, league) | {
        "seasons": seasons,
        "is_club": has_nights(league),
        "pinned": pinned_in([league], PINNED_ON_OVERVIEW),
        "open_seasons": [season for season in seasons if season.status == Season.Status.OPEN],
        "my_match": matches_of(request.user).filter(season__league=league).unplayed().for_listing().first(),
        "invite_link": absolute(league.invite_path),
    }
    online = list(online_members(context["me"]).order_by("name"))
    context |= {"online": online[:ONLINE_ON_OVERVIEW], "more_online": len(online[ONLINE_ON_OVERVIEW:])}
    if season := latest_started_season(league):
        context |= {
            **of_season(season),
            "my_teams": team_ids_of(context["me"], season),
            "most_rows": ROWS_ON_OVERVIEW,
            "coming": season.matches.unplayed().for_listing().order_by("starts_at", "id")[:MATCHES_ON_OVERVIEW],
            "latest": season.matches.filter(status=Match.Status.FINAL).for_listing().reverse()[:MATCHES_ON_OVERVIEW],
            "brackets": drawn_brackets(season) if season.teams.entered().count() <= ROWS_ON_OVERVIEW else [],
        }
    return render(request, "leagues/league.html", context)


@form_view
def edit(request: SignedIn, slug: str) -> HttpResponse:
    league = organised_league(request, slug)
    form = LeagueForm(posted(request), initial={field: getattr(league, field) for field in LeagueForm.base_fields})
    rules = RulesForm(posted(request), rules=league.ruleset)
    return form_page(
        request,
        form,
        lambda: actions.update_league(request.user, league, **form.cleaned_data, rules=rules.ruleset),
        ready=rules.is_valid(),
        back=league,
        done="The league's settings are saved.",
        template="leagues/league_form.html",
        title="League settings",
        intro="New rules apply to matches that have not begun. A match under way keeps the rules that it began with.",
        button="Save",
        rules_form=rules,
        about=league,
    )


@button_view
def delete(request: SignedIn, slug: str) -> HttpResponse:
    league = organised_league(request, slug)
    done = f"{league} is deleted."
    return press(
        request,
        lambda: actions.delete_league(request.user, league),
        then="leagues:list",
        done=done,
        back=league,
        about=league,
        aspect="contents",
    )


@button_view
def join(request: SignedIn, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    done = f"Welcome to {league}."
    if (name := offered_name(request.user, league)) != request.user.username:
        done += f" You are listed as {name}, which you can change under Players."
    return press(request, lambda: actions.join_league(request.user, league), then=league, done=done)


@page
def invite(request: HttpRequest, token: str) -> HttpResponse:
    league = access.get_invited_league(token)
    if access.membership(request.user, league):
        return redirect(league)
    accept = reverse("leagues:accept-invite", args=[token])
    name = offered_name(request.user, league) if request.user.is_authenticated else ""
    return render(request, "leagues/invite.html", {"league": league, "accept": accept, "name": name})


@button_view
def accept_invite(request: SignedIn, token: str) -> HttpResponse:
    league = access.get_invited_league(token)
    return press(
        request,
        lambda: actions.join_league(request.user, league, token, request.POST.get("name", "")),
        then=league,
        done=f"Welcome to {league}.",
        back=reverse("leagues:invite", args=[token]),
    )


@button_view
def leave(request: SignedIn, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    done = f"You have left {league}."
    return press(
        request, lambda: actions.leave_league(request.user, league), then="leagues:list", done=done, back=league
    )


@button_view
def renew_invite(request: SignedIn, slug: str) -> HttpResponse:
    league = organised_league(request, slug)
    done = "There is a new invite link. The old one no longer works."
    return press(
        request,
        lambda: actions.renew_invite(request.user, league),
        then=league,
        done=done,
        about=league,
        aspect="invite",
    )


@page
@login_required
def log(request: HttpRequest, slug: str) -> HttpResponse:
    access.require_member(request.user, league := access.get_league(request.user, slug))
    entries = league.log.select_related("event", "actor", "subject")
    asked = request.GET.get("night", "")
    night = nights_of(league).filter(pk=asked).first() if asked.isdecimal() and len(asked) < 18 else None
    if "rulings" in request.GET:
        entries = entries.filter(is_ruling=True)
    elif night:
        entries = entries.filter(event__night=night)
    elif "nights" not in request.GET:
        entries = entries.filter(Q(event__night=None) | Q(is_ruling=True))
    context = {"page": Paginator(entries, PER_PAGE).get_page(request.GET.get("page")), "night": night}
    return render(request, "leagues/log.html", in_league(request, league) | context)


@page
@login_required
def desk(request: SignedIn, slug: str) -> HttpResponse:
    league = organised_league(request, slug)
    context = in_league(request, league)
    return render(request, "leagues/desk.html", context | {"tasks": decisions(league, context["me"])})
