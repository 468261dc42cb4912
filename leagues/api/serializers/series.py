"""Series of nights, and the leaderboard."""

from typing import Any

from rest_framework import serializers

from games.api.fields import RulesField
from leagues import limits
from leagues.actions.series import NIGHT_SETTINGS, OWN_SETTINGS
from leagues.api.serializers.common import Answer
from leagues.api.serializers.leagues import MemberBriefSerializer
from leagues.api.serializers.seasons import SeasonSettingsSerializer, api_names
from leagues.models import Season, Series
from leagues.models.series import WEEKDAYS
from leagues.queries.series import next_night

SETTINGS = [*OWN_SETTINGS, *api_names(NIGHT_SETTINGS)]


class SeriesSettingsSerializer(SeasonSettingsSerializer):
    """A season's settings, with weekdays and a time.

    Left out, `format` is `knockout`, `check_in_minutes` 30, `grace_minutes` 5, and `auto_start` true if it is online.
    """

    name = serializers.CharField(max_length=limits.SERIES_NAME_LENGTH, help_text="A night's name adds its date.")
    weekdays = serializers.ListField(
        child=serializers.CharField(max_length=20),
        min_length=1,
        max_length=len(WEEKDAYS),
        help_text="Names, in any case and whole or short, such as monday or Mon. Never numbers.",
    )
    time = serializers.CharField(max_length=40, help_text="Wall time in the league's zone, such as 20:00.")
    weekday_rules = serializers.DictField(
        child=RulesField(allow_null=True), required=False, help_text="By weekday, in place of `rules`."
    )
    paused = serializers.BooleanField(required=False, help_text="No nights are made while it is.")

    class Meta:
        model = Season
        fields = SETTINGS


class SeriesSerializer(Answer, SeriesSettingsSerializer):
    """Its settings are read from the night that it would make."""

    id = serializers.IntegerField(source="series.pk")
    league = serializers.CharField(source="league.slug")
    weekdays = serializers.ListField(child=serializers.ChoiceField(WEEKDAYS), source="series.weekdays")
    time = serializers.CharField(source="series.time")
    weekday_rules = serializers.DictField(child=RulesField(), source="series.weekday_rules")
    skip_dates = serializers.ListField(child=serializers.CharField(), source="series.coming_skip_dates")
    paused = serializers.BooleanField(source="series.paused")
    next_season = serializers.SerializerMethodField(help_text="The id of its next night.")

    class Meta:
        model = Season
        fields = ["id", "league", *SETTINGS, "next_season"]

    def get_next_season(self, night: Season) -> int | None:
        season = night.series and next_night(night.series)
        return season.pk if season else None

    def to_representation(self, series: Series) -> dict[str, Any]:
        night = series.usual_night
        night.series = series
        return super().to_representation(night)


class SeriesNightSerializer(serializers.Serializer[Any]):
    date = serializers.CharField(max_length=40, help_text="On the league's clock, such as 2027-01-19.")


class PeriodSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return {
            "from": serializers.DateField(source="first", required=False, help_text="On the league's clock."),
            "to": serializers.DateField(source="last", required=False, help_text="Both dates are included."),
        }

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) == 2 and attrs["first"] > attrs["last"]:
            raise serializers.ValidationError({"to": "The last date cannot be before the first."})
        return attrs


class LeaderboardRowSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="By points, then titles. Those who are level on both share one.")
    member = MemberBriefSerializer()
    points = serializers.IntegerField()
    titles = serializers.IntegerField()
    played = serializers.IntegerField(help_text="Seasons and nights.")
    best_place = serializers.IntegerField()
