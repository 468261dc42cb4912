"""Adjusting a team's league points."""

from django.http import HttpResponse

from leagues import actions
from leagues.actions.adjustments import adjustment_obstacle
from leagues.forms.scoring import AdjustmentForm
from leagues.views.common import SignedIn, button_view, form_page, form_view, of_season, organised_team, posted, press


@form_view
def adjust(request: SignedIn, pk: int) -> HttpResponse:
    team, form = organised_team(request, pk), AdjustmentForm(posted(request))
    return form_page(
        request,
        form,
        lambda: actions.adjust_points(request.user, team, form.league_points, form.cleaned_data["reason"]).team,
        back=team,
        done="The league points are adjusted.",
        template="leagues/adjustment_form.html",
        title="Adjust league points",
        button="Adjust the points",
        obstacle=adjustment_obstacle(team),
        about=team,
        aspect="adjustments",
        tells=True,
        **of_season(team.season),
    )


@button_view
def undo(request: SignedIn, pk: int, adjustment: int) -> HttpResponse:
    team = organised_team(request, pk)
    return press(
        request,
        lambda: actions.undo_adjustment(request.user, team, adjustment),
        then=team,
        done="The adjustment is undone.",
        about=team,
        aspect="adjustments",
    )
