from django.urls import path

from . import views

urlpatterns = [path("games/<slug:pk>/review/", views.GameReview.as_view(), name="api-game-review")]
