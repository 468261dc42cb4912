from django.urls import path

from . import views

app_name = "learn"
urlpatterns = [path("learn/", views.index, name="index")]
