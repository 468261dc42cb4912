from django.urls import path

from . import views

app_name = "conduct"
urlpatterns = [path("games/<slug:game_id>/report/", views.report, name="report")]
