from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, reading
from games.queries.career import FORM_LENGTH, RECENT_GAMES
from games.review.losses import LATEST_GAMES
from leagues.competition.ratings import RatingChange

from .gathering import MOST_PEOPLE, career_of


class HandStatsSerializer(serializers.Serializer[Any]):
    """Games at the live table that had a winner and at least one hand."""

    games = serializers.IntegerField()
    hands = serializers.IntegerField()
    contracts = serializers.IntegerField(help_text="Hands in which your side had a bid, and you did not bid nil.")
    contracts_made = serializers.IntegerField(help_text="Those in which your side made its bid.")
    nils = serializers.IntegerField()
    nils_made = serializers.IntegerField()
    bags = serializers.IntegerField(help_text="Your side's.")
    bags_a_hand = serializers.FloatField(allow_null=True)


class TrendPointSerializer(serializers.Serializer[Any]):
    game = serializers.IntegerField(help_text="Your first is 1.")
    at = serializers.DateTimeField()
    win_percent = serializers.IntegerField(help_text="Over the `trend_window` games up to this one.")


class HeadToHeadSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    username = serializers.CharField(allow_null=True)
    bot = serializers.CharField(allow_null=True, help_text="A level. All bots of one level are one row.")
    won = serializers.IntegerField(help_text="Games that you won.")
    lost = serializers.IntegerField()


class RatingPointSerializer(serializers.Serializer[Any]):
    match = serializers.SerializerMethodField()
    rated_table = serializers.SerializerMethodField()
    rating = serializers.IntegerField(source="after")

    def get_match(self, change: RatingChange) -> int | None:
        return change.match if change.match > 0 else None

    def get_rated_table(self, change: RatingChange) -> int | None:
        return -change.match if change.match < 0 else None


class LeagueCareerSerializer(serializers.Serializer[Any]):
    league = serializers.CharField(source="member.league.slug")
    member = serializers.IntegerField(source="member.pk")
    rating = serializers.IntegerField(source="rating.rating")
    provisional = serializers.BooleanField(source="rating.provisional")
    rank = serializers.IntegerField(help_text="By rating.")
    rated_players = serializers.IntegerField()
    won = serializers.IntegerField(source="rating.won", help_text="Matches.")
    drawn = serializers.IntegerField(source="rating.drawn")
    lost = serializers.IntegerField(source="rating.lost")
    history = RatingPointSerializer(many=True, help_text="After each match and rated table.")


class GameLossesSerializer(serializers.Serializer[Any]):
    game = serializers.CharField()
    at = serializers.DateTimeField()
    hands = serializers.IntegerField(help_text="Those in which you made a decision of your own.")
    bidding = serializers.FloatField()
    play = serializers.FloatField()


class LossesSerializer(serializers.Serializer[Any]):
    """Points clearly lost a hand, by the reviews of your games."""

    bidding = serializers.FloatField(allow_null=True, help_text="Over `games`. Null with none.")
    play = serializers.FloatField(allow_null=True)
    games = GameLossesSerializer(many=True, help_text=f"The latest {LATEST_GAMES} that were reviewed, oldest first.")
    next_to_review = serializers.CharField(allow_null=True, help_text="Your latest game with no review.")


class CareerSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField(source="results.played")
    entered = serializers.IntegerField(help_text="Of those, the league games whose scores were entered by hand.")
    won = serializers.IntegerField(source="results.won")
    lost = serializers.IntegerField(source="results.lost")
    form = serializers.CharField(source="results.form", help_text=f'The last {FORM_LENGTH}, oldest first: "WWL".')
    streak = serializers.IntegerField(source="results.streak", help_text="Wins in a row, up to the latest game.")
    best_streak = serializers.IntegerField(source="results.best_streak")
    trend_window = serializers.IntegerField(source="results.window")
    trend = TrendPointSerializer(source="results.trend", many=True)
    stats = HandStatsSerializer()
    recent_stats = HandStatsSerializer(allow_null=True, help_text=f"The last {RECENT_GAMES}, once there are more.")
    partners = HeadToHeadSerializer(many=True, help_text=f"The {MOST_PEOPLE} people met most, and then bots.")
    opponents = HeadToHeadSerializer(many=True)
    leagues = LeagueCareerSerializer(many=True, help_text="Those of yours in which you have a rating.")
    points_lost = LossesSerializer(source="losses")


class MyCareer(Resource):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="me_record")
    @reading(CareerSerializer, detail=False)
    def record(self, request: Request) -> Response:
        """Your games, wins, bids, partners, opponents and ratings, over casual and league games."""
        return self.answer(CareerSerializer, career_of(self.user))
