from django.urls import path

from . import views

app_name = "demo"
urlpatterns = [path("try/", views.try_a_league, name="try")]
