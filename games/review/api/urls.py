from games.common.api import routes

from . import views

urlpatterns = routes(("games", views.Reviews, "api-game"))
