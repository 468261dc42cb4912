from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django.contrib.auth import get_user_model
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.actions import Player
from games.common.links import absolute
from games.engine import SEATS, SIDES, Seat
from games.limits import MAX_BOT_DELAY_MS, MAX_TURN_SECONDS, MIN_TURN_SECONDS, NAME_LENGTH
from games.models import LEVEL_CHOICES, SEAT_CHOICES, Game, Place, Preferences

from .fields import RulesField

SIDE_NAMES = [side.value for side in SIDES]


class PlaceSerializer(serializers.ModelSerializer[Place]):
    username = serializers.CharField(source="user.username", allow_null=True, default=None)
    bot = serializers.SerializerMethodField()
    guest = serializers.BooleanField(source="user.is_guest", default=False, help_text="They have only typed a name.")
    held_for = serializers.CharField(
        source="held_for.marked_name", allow_null=True, default=None, help_text="Who takes this bot's seat next hand."
    )

    class Meta:
        model = Place
        fields = ["name", "username", "bot", "guest", "first_hand", "held_for"]

    @extend_schema_field(serializers.ChoiceField(LEVEL_CHOICES, allow_null=True))
    def get_bot(self, place: Place) -> str | None:
        return place.bot or None


class SeatsSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        return {seat.value: PlaceSerializer(allow_null=True) for seat in SEATS}


class PointsSerializer(serializers.Serializer[Any]):
    NS = serializers.IntegerField()
    EW = serializers.IntegerField()


class PracticeOfSerializer(serializers.Serializer[Game]):
    game = serializers.CharField(source="practice_of_id")
    hand = serializers.IntegerField(source="practice_hand")
    step = serializers.IntegerField(source="practice_step")


class GameSerializer(serializers.ModelSerializer[Game]):
    url = serializers.SerializerMethodField()
    rules = RulesField()
    status = serializers.ChoiceField(["waiting", "playing", "finished"])
    seats = serializers.SerializerMethodField()
    winner = serializers.SerializerMethodField()
    ended_by = serializers.SerializerMethodField()
    points = serializers.SerializerMethodField(help_text="Null until the end.")
    practice_of = serializers.SerializerMethodField(help_text="For a practice table, the position that it tries again.")

    class Meta:
        model = Game
        fields = [
            *("id", "url", "commitment", "rules", "status", "seats", "turn_seconds", "bot_delay_ms", "hosted"),
            *("listed", "admits_newcomers", "created_at", "started_at", "finished_at", "winner", "ended_by", "points"),
            "practice_of",
        ]

    def get_url(self, game: Game) -> str:
        return absolute(game.get_absolute_url())

    @extend_schema_field(SeatsSerializer)
    def get_seats(self, game: Game) -> Mapping[str, Any]:
        places = {place.seat: place for place in game.places.all()}
        return self._seats.to_representation(dict.fromkeys(SEATS) | places)

    @cached_property
    def _seats(self) -> SeatsSerializer:
        """One for a whole list: making its fields costs more than using them."""
        return SeatsSerializer()

    @extend_schema_field(serializers.ChoiceField(SIDE_NAMES, allow_null=True))
    def get_winner(self, game: Game) -> str | None:
        return game.winner or None

    @extend_schema_field(serializers.ChoiceField(Game.EndedBy.choices, allow_null=True))
    def get_ended_by(self, game: Game) -> str | None:
        return game.ended_by or None

    @extend_schema_field(PointsSerializer(allow_null=True))
    def get_points(self, game: Game) -> dict[str, int] | None:
        return {"NS": game.ns_points, "EW": game.ew_points} if game.finished_at else None

    @extend_schema_field(PracticeOfSerializer(allow_null=True))
    def get_practice_of(self, game: Game) -> Mapping[str, Any] | None:
        return PracticeOfSerializer(game).data if game.practice_of_id else None


class SitterSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(required=False, max_length=NAME_LENGTH)
    bot = serializers.ChoiceField(LEVEL_CHOICES, required=False)

    def validate(self, attrs: dict[str, str]) -> Player:
        if len(attrs) != 1:
            raise serializers.ValidationError("Give a username or a bot's level; or null, for an open seat.")
        if "bot" in attrs:
            return Player(bot=attrs["bot"])
        user = get_user_model().objects.filter(username__iexact=attrs["username"], is_active=True).first()
        if user is None:
            raise serializers.ValidationError({"username": f"Nobody is called {attrs['username']}."})
        return Player(user)


class SeatingSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        return {seat.value: SitterSerializer(allow_null=True, required=False) for seat in SEATS}

    def to_internal_value(self, data: Any) -> dict[Seat, Player]:
        players = super().to_internal_value(data)
        if unknown := set(data) - set(SEATS):
            raise serializers.ValidationError({min(unknown)[:20]: ["The seats are N, E, S and W."]})
        return {Seat(seat): player for seat, player in players.items() if player}


class CompanySerializer(serializers.Serializer[Any]):
    listed = serializers.BooleanField(required=False, help_text="Show the game in the lobby.")
    admits_newcomers = serializers.BooleanField(required=False, help_text="Let people take the bots' seats.")


class NewGameSerializer(CompanySerializer):
    rules = RulesField(required=False)
    seats = SeatingSerializer(required=False, help_text="A seat left out is open. With no `seats`, you sit South.")
    turn_seconds = serializers.IntegerField(
        min_value=MIN_TURN_SECONDS,
        max_value=MAX_TURN_SECONDS,
        allow_null=True,
        required=False,
        help_text="Null is no clock. Left out, it is 30; or no clock, against three bots.",
    )
    bot_delay_ms = serializers.IntegerField(min_value=0, max_value=MAX_BOT_DELAY_MS, required=False)


class TakeSeatSerializer(serializers.Serializer[Any]):
    seat = serializers.ChoiceField(SEAT_CHOICES, required=False, help_text="Left out, any open seat.")


class FreeSeatSerializer(serializers.Serializer[Any]):
    seat = serializers.ChoiceField(SEAT_CHOICES)
    name = serializers.CharField(
        required=False, max_length=NAME_LENGTH, help_text="Whom you take to be in it. Anyone else is left alone."
    )


class AddBotsSerializer(serializers.Serializer[Any]):
    level = serializers.ChoiceField(LEVEL_CHOICES, default="strong")
    seat = serializers.ChoiceField(SEAT_CHOICES, required=False, allow_null=True, help_text="Left out, all open seats.")


class PreferencesSerializer(serializers.ModelSerializer[Preferences]):
    class Meta:
        model = Preferences
        fields = [
            *("four_colour", "large_cards", "suit_order", "auto_play", "sound", "always_offer_blind_nil"),
            *("sound_in_company", "face", "table_sounds", "show_reactions", "speed"),
        ]

    def to_representation(self, instance: Preferences) -> dict[str, Any]:
        return super().to_representation(instance) | {"face": instance.shown_face}
