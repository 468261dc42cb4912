from django.urls import path

from . import views

app_name = "review"
urlpatterns = [
    path("games/<slug:game_id>/replay/", views.replay, name="replay"),
    path("games/<slug:game_id>/replay/review/", views.review_panel, name="panel"),
]
