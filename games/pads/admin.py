from django.contrib import admin

from games.common.admin import ReadOnlyAdmin

from .models import Pad


@admin.register(Pad)
class PadAdmin(ReadOnlyAdmin):
    list_display = ["id", "names", "hosted", "updated_at", "expires_at"]
    list_filter = ["hosted"]
    search_fields = ["id"]
