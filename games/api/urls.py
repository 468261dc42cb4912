from games.common.api import routes

from . import views

urlpatterns = routes(("games", views.Games, "api-game"), ("", views.MyPreferences, "api"))
