"""Seasons and their teams, standings and brackets."""

from typing import Any

from rest_framework import serializers

from games.models import LEVEL_CHOICES
from leagues import limits
from leagues.actions import SEASON_SETTINGS, Entrant
from leagues.api.serializers.common import Answer, id_field, note_field
from leagues.api.serializers.leagues import MemberBriefSerializer, ShowsInsidersMore
from leagues.api.serializers.scoring import ScoringSettingsSerializer
from leagues.competition.tiebreaks import TIEBREAKS
from leagues.models import PartnerRequest, Round, Season, Team
from leagues.queries.teams import waiting_places


def api_names(settings: tuple[str, ...]) -> list[str]:
    return [{"table_limit": "tables"}.get(name, name) for name in settings]


SETTINGS = api_names(SEASON_SETTINGS)


def _texts(most: int, help_text: str) -> serializers.ListField:
    child = serializers.CharField(max_length=40)
    return serializers.ListField(child=child, required=False, max_length=most, help_text=help_text)


class CalendarSettingsSerializer(serializers.ModelSerializer[Season]):
    start_times = _texts(limits.START_TIMES, "Of a night's rounds, such as 19:00. With none, that of `first_round`.")
    skip_dates = _texts(limits.SKIP_DATES, "Dates with no play, such as 2027-01-19.")
    tables = serializers.IntegerField(
        source="table_limit",
        required=False,
        allow_null=True,
        min_value=1,
        max_value=limits.TABLES,
        help_text="For a round robin: the most matches at one time, over all divisions.",
    )


class SeasonSettingsSerializer(CalendarSettingsSerializer, ScoringSettingsSerializer):
    tiebreaks = serializers.ListField(child=serializers.ChoiceField(list(TIEBREAKS)), required=False, max_length=20)

    class Meta:
        model = Season
        fields = SETTINGS


class SeasonSerializer(Answer, CalendarSettingsSerializer, ScoringSettingsSerializer):
    league = serializers.CharField(source="league.slug")
    tiebreaks = serializers.ListField(child=serializers.ChoiceField(list(TIEBREAKS)))

    class Meta:
        model = Season
        fields = ["id", "league", *SETTINGS, "status", "started_at", "champion", "awaits_seeds", "previous"]
        fields += ["series", "night", "finished_at"]
        fields += ["canceled_at"]


class NextSeasonSerializer(serializers.ModelSerializer[Season]):
    class Meta:
        model = Season
        fields = ["name", "first_round"]


class TeamBriefSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()


class TeamSerializer(ShowsInsidersMore):
    players = MemberBriefSerializer(many=True, source="members")
    waiting_place = serializers.SerializerMethodField(help_text="Its place on the waiting list, from 1.")
    # Not read-only, which would make the schema promise them to everyone.
    paid = serializers.BooleanField(required=False, help_text="Only organizers see it.")
    note = serializers.CharField(required=False, allow_blank=True, help_text="Only organizers see it.")

    class Meta:
        model = Team
        fields = ["id", "season", "name", "status", "voided", "division", "former_division", "seed", "players"]
        fields += ["named_after_players", "waiting_place", "paid", "note"]

    def get_waiting_place(self, team: Team) -> int | None:
        if not team.is_waiting:
            return None
        if (key := f"waiting:{team.season_id}") not in self.context:
            self.context[key] = waiting_places(team.season_id)
        places: dict[int, int] = self.context[key]
        return places.get(team.pk)

    def to_representation(self, team: Team) -> dict[str, Any]:
        shown = super().to_representation(team)
        if not self.organises(team.season.league_id):
            del shown["paid"], shown["note"]
        return shown


class TeamMarksSerializer(serializers.Serializer[Any]):
    paid = serializers.BooleanField(required=False)
    note = serializers.CharField(required=False, allow_blank=True, max_length=limits.NOTE_LENGTH)


class TeamsSerializer(serializers.Serializer[Any]):
    teams = TeamSerializer(many=True)


class EntrantSerializer(serializers.Serializer[Any]):
    """A `member` by id or `username`, or a `name`. A name that no member has becomes a plain name, or a `bot`."""

    member = id_field(required=False)
    username = serializers.CharField(required=False, max_length=limits.NAME_LENGTH)
    name = serializers.CharField(required=False, max_length=limits.NAME_LENGTH)
    email = serializers.CharField(required=False, allow_blank=True, help_text="Is sent the link that claims the name.")
    bot = serializers.ChoiceField(LEVEL_CHOICES, required=False)

    def validate(self, attrs: dict[str, Any]) -> Entrant:
        return Entrant(**attrs)


class EntrySerializer(serializers.Serializer[Any]):
    name = serializers.CharField(
        max_length=limits.NAME_LENGTH, default="", allow_blank=True, help_text="Default: called after its players."
    )
    players = serializers.ListField(
        child=EntrantSerializer(), min_length=1, max_length=2, help_text="Two, or in a mixer one."
    )
    division = serializers.IntegerField(required=False, min_value=1, max_value=limits.DIVISIONS)


class TeamNameSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(
        max_length=limits.NAME_LENGTH, allow_blank=True, help_text="Empty calls it after its players."
    )


class WithdrawalSerializer(serializers.Serializer[Any]):
    void = serializers.BooleanField(default=False, help_text="An organizer strikes out the team's results.")
    reason = note_field(help_text="Needed with `void`.")


class ReplacementSerializer(serializers.Serializer[Any]):
    leaving = id_field(help_text="A member's id.")
    player = EntrantSerializer()


class PartnerRequestSerializer(serializers.ModelSerializer[PartnerRequest]):
    member = MemberBriefSerializer(read_only=True)

    class Meta:
        model = PartnerRequest
        fields = ["member", "note"]


class PairOffSerializer(serializers.Serializer[Any]):
    members = serializers.ListField(
        child=id_field(), required=False, help_text="Paired in this order. Default: all, drawn at random."
    )
    at_random = serializers.BooleanField(
        default=False, help_text="Draw partners among `members`, whatever their order."
    )


class PlacingSerializer(serializers.Serializer[Any]):
    team = id_field()
    seed = serializers.IntegerField(min_value=1, max_value=limits.TEAMS_IN_SEASON, help_text="Equal ones are drawn.")


class StartPlacingSerializer(PlacingSerializer):
    division = serializers.IntegerField(required=False, min_value=1, max_value=limits.DIVISIONS)


class StartSerializer(serializers.Serializer[Any]):
    seeds = StartPlacingSerializer(many=True, required=False, help_text="Default: the order of entry.")


class PlayoffsSerializer(serializers.Serializer[Any]):
    seeds = PlacingSerializer(many=True, required=False, help_text="Default: the ranks in the standings.")
    first_round = serializers.CharField(required=False, max_length=40, help_text="Wall time in the league's zone.")
    days_between_rounds = serializers.IntegerField(required=False, min_value=0, max_value=limits.DAYS_BETWEEN_ROUNDS)


class RoundSerializer(Answer):
    byes = serializers.SerializerMethodField(
        help_text="The teams given a Swiss bye, or the entries that sit out in a mixer."
    )

    class Meta:
        model = Round
        fields = ["number", "name", "starts_at", "is_playoff", "called", "byes"]

    def get_byes(self, round_: Round) -> list[int]:
        return [bye.team_id for bye in round_.byes.all()]


class StandingsRowSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(
        help_text="Within the division. Teams tied on everything share one. In elimination, the place in the bracket."
    )
    team = TeamBriefSerializer()
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    lost = serializers.IntegerField()
    points_for = serializers.IntegerField()
    points_against = serializers.IntegerField()
    point_diff = serializers.IntegerField()
    tiebreak = serializers.CharField(
        allow_null=True, help_text="What decided, where teams were tied on wins or league points."
    )
    division = serializers.IntegerField()
    form = serializers.CharField(help_text="The last five results, oldest first, each W, D or L.")
    drawn = serializers.IntegerField()
    games_won = serializers.IntegerField(help_text="A forfeit or a bye is a win with every game won.")
    games_lost = serializers.IntegerField()
    league_points = serializers.IntegerField(allow_null=True, help_text="With adjustments. Null where there are none.")


class StandingsSerializer(serializers.Serializer[Any]):
    season = serializers.IntegerField(allow_null=True, help_text="Null for a league with no season started.")
    season_name = serializers.CharField(allow_null=True)
    rows = StandingsRowSerializer(many=True)


class BracketPlaceSerializer(serializers.Serializer[Any]):
    team = TeamBriefSerializer(allow_null=True, help_text="Null for a bye, and while undecided.")
    seed = serializers.IntegerField(allow_null=True)
    bye = serializers.BooleanField()
    won = serializers.BooleanField()


class BracketSlotSerializer(serializers.Serializer[Any]):
    key = serializers.CharField(source="slot.key")
    part = serializers.ChoiceField(["winners", "losers", "final"], source="slot.part")
    column = serializers.IntegerField(source="slot.column", help_text="Its round within its part.")
    name = serializers.CharField(source="label")
    home = BracketPlaceSerializer()
    away = BracketPlaceSerializer()
    match = serializers.IntegerField(source="match.pk", allow_null=True)


class BracketSerializer(serializers.Serializer[Any]):
    division = serializers.IntegerField()
    double = serializers.BooleanField()
    best_of = serializers.IntegerField()
    champion = TeamBriefSerializer(allow_null=True)
    slots = BracketSlotSerializer(many=True)
