"""Matches, and what can be said about them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from leagues import limits
from leagues.actions import GameScore, Ruling
from leagues.api.serializers.common import Answer, id_field, note_field
from leagues.api.serializers.leagues import MemberBriefSerializer, ShowsInsidersMore
from leagues.api.serializers.seasons import TeamBriefSerializer
from leagues.models import Match, MatchGame, ProposedTime
from leagues.models.match import END_CHOICES

TIME_HELP = "ISO 8601. With no offset, it is read on the league's clock."


class LineUpSerializer(serializers.Serializer[Any]):
    N = MemberBriefSerializer()
    E = MemberBriefSerializer()
    S = MemberBriefSerializer()
    W = MemberBriefSerializer()


class MatchGameSerializer(Answer):
    id = serializers.CharField(source="game_id", allow_null=True, help_text="Null unless played at the live table.")
    line_up = LineUpSerializer(help_text="Who played this game, whoever has taken their seats since.")

    class Meta:
        model = MatchGame
        fields = ["id", "home", "away", "winner", "ended_by", "line_up"]


class ReportSerializer(serializers.Serializer[Any]):
    games = MatchGameSerializer(many=True, source="reported_games")
    by = serializers.SerializerMethodField(help_text="home, away, or null for a score pad.")
    counts_at = serializers.DateTimeField(allow_null=True, help_text="When it counts if nobody answers.")
    dispute = serializers.CharField(help_text="Why it is disputed. Only members see it.")

    def get_by(self, match: Match) -> str | None:
        return match.reported_by or None


class ProposedTimeSerializer(Answer):
    class Meta:
        model = ProposedTime
        fields = ["by", "starts_at"]


class MatchSerializer(ShowsInsidersMore):
    round = serializers.IntegerField(source="round.number")
    playoff = serializers.BooleanField(source="round.is_playoff")
    home = TeamBriefSerializer(help_text="Sits North and South. In a mixer, North's entry.")
    away = TeamBriefSerializer(help_text="In a mixer, East's entry.")
    home_partner = TeamBriefSerializer(allow_null=True, help_text="In a mixer, South's entry.")
    away_partner = TeamBriefSerializer(allow_null=True, help_text="In a mixer, West's entry.")
    line_up = LineUpSerializer()
    outcome = serializers.SerializerMethodField(
        help_text="Once final: played, forfeit or double_forfeit. Played with no winner is a draw."
    )
    games = MatchGameSerializer(many=True, source="played_games")
    live_game = serializers.CharField(source="live_game_id", allow_null=True)
    report = serializers.SerializerMethodField(help_text="A result that does not count yet.")
    proposed_times = ProposedTimeSerializer(many=True)

    class Meta:
        model = Match
        fields = [
            *("id", "season", "round", "label", "playoff", "division", "table_number", "best_of", "home", "away"),
            *("line_up", "starts_at", "status", "outcome", "winner", "home_points", "away_points", "games"),
            *("live_game", "report", "proposed_times", "grace_ends_at", "forfeit_at", "revision", "plays_every_game"),
            *("home_partner", "away_partner"),
        ]

    def get_outcome(self, match: Match) -> str | None:
        return match.outcome or None

    @extend_schema_field(ReportSerializer(allow_null=True))
    def get_report(self, match: Match) -> dict[str, Any] | None:
        if not match.reported_at:
            return None
        return {
            **ReportSerializer(match).data,
            "dispute": match.dispute if match.season.league_id in self.roles() else "",
        }


class GameScoreSerializer(serializers.Serializer[Any]):
    home = serializers.IntegerField(min_value=-limits.GAME_POINTS, max_value=limits.GAME_POINTS)
    away = serializers.IntegerField(min_value=-limits.GAME_POINTS, max_value=limits.GAME_POINTS)
    winner = serializers.ChoiceField(
        END_CHOICES, required=False, allow_null=True, help_text="Only where it is not the higher score."
    )

    def validate(self, attrs: dict[str, Any]) -> GameScore:
        return GameScore(**attrs)


class ResultSerializer(serializers.Serializer[Any]):
    games = serializers.ListField(child=GameScoreSerializer(), min_length=1)
    reason = note_field(help_text="For the log, when an organizer corrects a result.")


class DisputeSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(max_length=limits.NOTE_LENGTH)


class RulingSerializer(DisputeSerializer):
    kind = serializers.ChoiceField(Ruling.choices)
    games = serializers.ListField(child=GameScoreSerializer(), required=False, help_text="For `correct`.")
    winner = serializers.ChoiceField(END_CHOICES, required=False, help_text="For `forfeit`.")
    starts_at = serializers.CharField(required=False, max_length=40, help_text=f"For `replay`. {TIME_HELP}")


class ProposalSerializer(serializers.Serializer[Any]):
    times = serializers.ListField(
        child=serializers.CharField(max_length=40), min_length=1, max_length=limits.PROPOSED_TIMES, help_text=TIME_HELP
    )


class ChosenTimeSerializer(serializers.Serializer[Any]):
    starts_at = serializers.CharField(max_length=40, help_text=TIME_HELP)


class NewTimeSerializer(ChosenTimeSerializer):
    reason = note_field()


class SubstitutionSerializer(serializers.Serializer[Any]):
    leaving = id_field(help_text="A member's id.")
    arriving = id_field(allow_null=True, help_text="A member's id, or null for a bot.")


class LiveGameSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
