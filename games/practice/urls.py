from django.urls import path

from . import views

app_name = "practice"
urlpatterns = [path("games/<slug:game_id>/practice/<int:hand>/<int:step>/", views.try_position, name="try")]
