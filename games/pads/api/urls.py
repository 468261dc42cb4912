from django.urls import path

from . import views

urlpatterns = [
    path("score/", views.ScoreView.as_view()),
    path("pads/", views.PadsView.as_view()),
    path("pads/<slug:token>/", views.PadView.as_view()),
    path("pads/<slug:token>/bids/", views.BidsView.as_view()),
    path("pads/<slug:token>/hands/", views.HandsView.as_view()),
    path("pads/<slug:token>/hands/<int:number>/", views.HandView.as_view()),
]
