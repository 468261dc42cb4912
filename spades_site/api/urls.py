from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

urlpatterns = [
    path("", include("spades_site.accounts.api.urls")),
    path("", include("games.api.urls")),
    path("", include("games.pads.api.urls")),
    path("", include("games.review.api.urls")),
    path("", include("leagues.api.urls")),
    path("", include("leagues.sheets.api")),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(), name="api-docs"),
]
