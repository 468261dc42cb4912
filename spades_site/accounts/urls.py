from django.urls import include, path
from django.views.generic import RedirectView

from . import views

urlpatterns = [
    path("profile/", views.profile, name="profile"),
    path("data/", views.download_data, name="download_data"),
    path("delete/", views.delete_account, name="delete_account"),
    path("tokens/", views.create_token, name="create_token"),
    path("tokens/<int:pk>/revoke/", views.revoke_token, name="revoke_token"),
    # These two take the place of allauth's own pages.
    path("password/reset/", views.reset_password),
    path("email/", RedirectView.as_view(pattern_name="profile")),
    path("", include("allauth.account.urls")),
]
