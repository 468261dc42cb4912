"""What an operator may look up. Leagues are run from their own pages, so that every change is checked and logged."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.common.admin import ReadOnlyAdmin
from leagues import actions
from leagues.models import League, LogEntry, Match, Member, Season, Team


class KeptAdmin(ReadOnlyAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(League)
class LeagueAdmin(KeptAdmin):
    list_display = ["name", "slug", "visibility", "created_at"]
    list_filter = ["visibility"]
    search_fields = ["name", "slug"]
    actions = ["take_over"]

    def has_take_over_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leagues.change_league")

    @admin.action(description="Make me an organizer", permissions=["take_over"])
    def take_over(self, request: HttpRequest, leagues: QuerySet[League]) -> None:
        for league in leagues:
            actions.take_over_league(request.user, league)


@admin.register(Member)
class MemberAdmin(KeptAdmin):
    list_display = ["name", "league", "user", "is_organiser", "status"]
    list_filter = ["is_organiser", "status"]
    list_select_related = ["league", "user"]
    search_fields = ["name", "league__name", "user__username"]


@admin.register(Season)
class SeasonAdmin(KeptAdmin):
    list_display = ["name", "league", "format", "status"]
    list_filter = ["status", "format", "venue"]
    search_fields = ["name", "league__name"]


@admin.register(Team)
class TeamAdmin(KeptAdmin):
    list_display = ["name", "season", "status"]
    exclude = ["paid", "note"]
    search_fields = ["name", "season__league__name"]


@admin.register(Match)
class MatchAdmin(KeptAdmin):
    list_display = ["id", "home", "away", "season", "starts_at", "status"]
    list_filter = ["status"]
    search_fields = ["home__name", "away__name", "season__league__name"]


@admin.register(LogEntry)
class LogEntryAdmin(KeptAdmin):
    list_display = ["at", "league", "subject", "text"]
    list_select_related = ["league", "subject"]
    search_fields = ["text", "league__name"]
