from django.urls import path

from . import guests, views

app_name = "games"
urlpatterns = [
    path("play/", views.lobby, name="lobby"),
    path("play/now/", views.play_now, name="play_now"),
    path("play/new/", views.new_game, name="new"),
    path("play/name/", guests.ask_name, name="name"),
    path("play/past/", views.past_games, name="past"),
    path("play/face/", views.choose_face, name="choose_face"),
    path("play/decline/", views.decline_invitations, name="decline_invitations"),
    path("games/<slug:game_id>/", views.table, name="table"),
    path("games/<slug:game_id>/call-off/", views.call_off, name="call_off"),
    path("games/<slug:game_id>/sit/", views.sit, name="sit"),
    path("games/<slug:game_id>/leave/", views.leave, name="leave"),
]
