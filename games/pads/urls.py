from django.urls import path

from . import views

app_name = "pads"
urlpatterns = [
    path("pads/new/", views.new, name="new"),
    path("pads/<slug:token>/", views.pad, name="pad"),
    path("pads/<slug:token>/change/", views.change, name="change"),
    path("pads/<slug:token>/delete/", views.delete, name="delete"),
    path("pads/<slug:token>/hands/<int:number>/", views.hand, name="hand"),
    path("pads/<slug:token>/hands/<int:number>/remove/", views.remove, name="remove"),
]
