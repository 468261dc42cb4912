from django.urls import path

from . import views

app_name = "result"
urlpatterns = [path("games/<slug:game_id>/result/", views.result_parts, name="parts")]
