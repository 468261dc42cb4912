from django.urls import include, path
from django.views.generic import TemplateView

from games.common.api import routes
from games.conduct.api import GameReports
from games.practice.api import Practice
from games.result.api import GameResults
from spades_site.career.api import MyCareer
from spades_site.conduct.api import MySanctions, SiteReports, SiteSanctions

from .views import Schema

urlpatterns = [
    path("", include("spades_site.accounts.api.urls")),
    path("", include("spades_site.push.api.urls")),
    path("", include("games.api.urls")),
    path("", include("games.pads.api.urls")),
    path("", include("games.review.api.urls")),
    path("", include("leagues.api.urls")),
    *routes(("me", MyCareer, "api-me"), ("games", GameResults, "api-game")),
    *routes(("games", Practice, "api-game")),
    *routes(("games", GameReports, "api-game"), ("me", MySanctions, "api-me")),
    *routes(("site/reports", SiteReports, "api-site-report"), ("site/sanctions", SiteSanctions, "api-site-sanction")),
    *routes(("schema", Schema, "api-schema")),
    path("docs/", TemplateView.as_view(template_name="site/api.html"), name="api-docs"),
]
