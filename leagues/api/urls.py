from django.urls import path
from rest_framework.routers import SimpleRouter

from leagues.api import files, leagues, matches, people, seasons, teams

router = SimpleRouter(use_regex_path=False)
router.register("leagues", leagues.Leagues, "api-league")
router.register("members", people.Members, "api-member")
router.register("claims", people.Claims, "api-claim")
router.register("invites", people.Invites, "api-invite")
router.register("players", people.Players, "api-player")
router.register("me", people.Me, "api-me")
router.register("seasons", seasons.Seasons, "api-season")
router.register("seasons", teams.Entries, "api-entries")
router.register("teams", teams.Teams, "api-team")
router.register("matches", matches.Matches, "api-match")

urlpatterns = [
    *router.urls,
    path("seasons/<int:pk>/calendar.ics", files.SeasonCalendar.as_view(), name="api-season-calendar"),
    path(
        "seasons/<int:pk>/export/<slug:table>.<slug:extension>", files.SeasonExport.as_view(), name="api-season-export"
    ),
]
