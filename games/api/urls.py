from django.urls import path
from rest_framework.routers import SimpleRouter

from . import views

router = SimpleRouter()
router.register("games", views.Games, basename="api-game")

urlpatterns = [*router.urls, path("preferences/", views.MyPreferences.as_view(), name="api-preferences")]
