from django.urls import path

from . import views

app_name = "sheets"
urlpatterns = [
    path("score-sheet/", views.blank, name="blank"),
    path("seasons/<int:pk>/rounds/<int:number>/sheets/", views.round_sheets, name="round"),
    path("matches/<int:pk>/sheet/", views.match_sheet, name="match"),
    path("matches/<int:pk>/pad/<slug:secret>/", views.open_pad, name="open"),
    path("matches/<int:pk>/pad/<slug:secret>/send/", views.send, name="send"),
]
