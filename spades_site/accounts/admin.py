from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as BaseUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from . import actions
from .models import User


@admin.register(User)
class UserAdmin(BaseUserAdmin):  # type: ignore[type-arg]
    fieldsets = [
        (None, {"fields": ["username", "password", "email"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]
    list_display = ["username", "email", "date_joined", "is_active", "is_staff"]
    search_fields = ["username", "email"]
    actions = ["make_reset_links"]

    @admin.action(description="Make a password reset link", permissions=["change"])
    def make_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            self.message_user(request, f"Give this link to {user.username}: {actions.reset_link(user)}")
