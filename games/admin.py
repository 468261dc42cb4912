from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from . import actions
from .common.admin import ReadOnlyAdmin
from .models import ChatLine, Game


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ["id", "created_at", "hosted", "status", "winner", "ended_by"]
    list_filter = ["hosted", "ended_by"]
    search_fields = ["id", "places__name"]
    # Neither the secret nor the moves: an operator may be playing.
    fields = ["id", "rules", "creator", "created_at", "started_at", "finished_at", "winner", "ended_by"]
    actions = ["close"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    @admin.action(description="Close, with no winner", permissions=["close"])
    def close(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        for game in games:
            actions.close_game(game)


@admin.register(ChatLine)
class ChatLineAdmin(ReadOnlyAdmin):
    list_display = ["at", "game", "name", "text"]
    search_fields = ["name", "text", "game__id"]
