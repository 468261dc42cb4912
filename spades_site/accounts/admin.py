from typing import cast

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as BaseUserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest

from games.common.text import looks

from . import actions
from .models import User


class ResetPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def save(self, commit: bool = True) -> User:
        actions.end_other_access(user := super().save(commit))
        return cast("User", user)


@admin.register(User)
class UserAdmin(BaseUserAdmin):  # type: ignore[type-arg]
    fieldsets = [
        (None, {"fields": ["username", "display_name", "password", "email"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]
    change_password_form = ResetPasswordForm
    list_display = ["username", "display_name", "email", "date_joined", "is_active", "is_guest", "is_staff"]
    list_filter = ["is_guest", "is_active", "is_staff", "is_superuser", "groups"]
    search_fields = ["username_key", "display_name", "email"]
    actions = ["make_reset_links"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        return super().get_search_results(request, queryset, looks(search_term))

    @admin.action(description="Make a password reset link", permissions=["change"])
    def make_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            self.message_user(request, f"Give this link to {user.username}: {actions.reset_link(user)}")
