from games.common.api import routes

from . import views

urlpatterns = routes(("", views.Scoring, "api-scoring"), ("pads", views.Pads, "api-pad"))
