from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from . import errors, views
from .career.views import my_record

admin.site.site_header = admin.site.site_title = "Spades League"
# The admin's own form would bypass the limits on guessing passwords.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("", views.home, name="home"),
    path("record/", my_record, name="my_record"),
    path("healthz", views.healthz, name="healthz"),
    path("accounts/", include("spades_site.accounts.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("spades_site.api.urls")),
    path("", include("spades_site.phones.urls")),
    path("", include("games.urls")),
    path("", include("games.learn.urls")),
    path("", include("games.pads.urls")),
    path("", include("games.review.urls")),
    path("", include("games.practice.urls")),
    path("", include("games.result.urls")),
    path("", include("games.conduct.urls")),
    path("site/", include("spades_site.conduct.urls")),
    path("", include("leagues.urls")),
    path("", include("leagues.match_pads.urls")),
    path("", include("leagues.demo.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
