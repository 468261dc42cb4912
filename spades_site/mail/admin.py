from django.contrib import admin

from games.common.admin import ReadOnlyAdmin

from .models import OutgoingMail


@admin.register(OutgoingMail)
class OutgoingMailAdmin(ReadOnlyAdmin):
    list_display = ["subject", "to", "created_at", "attempts", "last_error"]
    # A body can hold a password reset link.
    fields = ["subject", "to", "created_at", "due_at", "is_urgent", "expires_at", "attempts", "last_error"]
