from django.urls import path

from . import views

app_name = "phones"
urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    # A service worker serves only the paths at or below its own.
    path("service-worker.js", views.service_worker, name="service-worker"),
    path("offline/", views.offline, name="offline"),
    path("app/", views.app, name="app"),
    path("app/notifications/<int:pk>/stop/", views.stop_notifications, name="stop-notifications"),
]
