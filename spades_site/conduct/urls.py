from django.urls import path

from . import views

app_name = "operator"
urlpatterns = [
    path("reports/", views.reports, name="reports"),
    path("reports/<int:pk>/", views.report, name="report"),
    path("reports/<int:pk>/reopen/", views.reopen, name="reopen"),
    path("sanctions/new/", views.sanction, name="sanction"),
    path("sanctions/<int:pk>/lift/", views.lift, name="lift"),
]
