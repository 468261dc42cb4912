"""Leagues, their people and their records."""

from typing import Any

from rest_framework import serializers

from games.api.fields import RulesField
from games.common.links import absolute
from leagues import limits
from leagues.access import memberships
from leagues.api.serializers.common import Answer, note_field
from leagues.models import Claim, League, LogEntry, Member, Notice, Subscription


class ShowsInsidersMore(Answer):
    def organises(self, league: int) -> bool:
        return self.roles().get(league, False)

    def roles(self) -> dict[int, bool]:
        """For each league of the reader's, whether they organize it. Read once for a whole list."""
        if "roles" not in self.context:
            self.context["roles"] = dict(
                memberships(self.context["request"].user).values_list("league", "is_organiser")
            )
        return dict(self.context["roles"])


class LeagueSerializer(ShowsInsidersMore):
    rules = RulesField()
    role = serializers.SerializerMethodField(help_text="Yours: `organiser`, `member`, or null.")
    # Not read-only, which would make the schema promise them to everyone.
    invite = serializers.CharField(required=False, help_text="Only organizers see it.")
    invite_url = serializers.CharField(required=False, source="invite_path", help_text="Only organizers see it.")

    class Meta:
        model = League
        fields = [
            *("slug", "name", "description", "visibility", "time_zone", "rules", "set_phrases_only"),
            *("created_at", "role", "invite", "invite_url", "color", "venue"),
        ]

    def get_role(self, league: League) -> str | None:
        return {True: "organiser", False: "member", None: None}[self.roles().get(league.pk)]

    def to_representation(self, league: League) -> dict[str, Any]:
        shown = super().to_representation(league)
        invite, path = shown.pop("invite"), shown.pop("invite_url")
        return shown | ({"invite": invite, "invite_url": absolute(path)} if self.organises(league.pk) else {})


class LeagueSettingsSerializer(serializers.ModelSerializer[League]):
    time_zone = serializers.CharField(required=False, max_length=64, help_text="Such as America/New_York.")
    rules = RulesField(required=False)

    class Meta:
        model = League
        fields = ["name", "description", "visibility", "time_zone", "rules", "set_phrases_only", "color", "venue"]


class JoinSerializer(serializers.Serializer[Any]):
    invite = serializers.CharField(default="", allow_blank=True, max_length=100, help_text="For a private league.")
    name = serializers.CharField(
        default="", allow_blank=True, max_length=limits.NAME_LENGTH, help_text="Left out, your display name."
    )


class MemberBriefSerializer(Answer):
    username = serializers.CharField(source="user.username", allow_null=True, read_only=True)
    bot = serializers.SerializerMethodField(help_text="A bot's level.")

    class Meta:
        model = Member
        fields = ["id", "name", "username", "bot"]

    def get_bot(self, member: Member) -> str | None:
        return member.bot or None


class MemberSerializer(MemberBriefSerializer, ShowsInsidersMore):
    league = serializers.CharField(source="league.slug", read_only=True)
    claim_url = serializers.SerializerMethodField(help_text="A plain name's personal link. Only organizers see it.")

    class Meta(MemberBriefSerializer.Meta):
        fields = [*MemberBriefSerializer.Meta.fields, "league", "is_organiser", "status", "joined_at", "claim_url"]

    def to_representation(self, member: Member) -> dict[str, Any]:
        shown = super().to_representation(member)
        # A ban is the league's own business.
        return shown if member.is_active or member.league_id in self.roles() else shown | {"status": Member.Status.LEFT}

    def get_claim_url(self, member: Member) -> str | None:
        return absolute(member.claim_path) if self.organises(member.league_id) and member.is_claimable else None


class MemberNameSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)


class MemberRoleSerializer(serializers.Serializer[Any]):
    is_organiser = serializers.BooleanField()


class RemovalSerializer(serializers.Serializer[Any]):
    ban = serializers.BooleanField(default=False)
    reason = note_field()


class ClaimSerializer(Answer):
    claimant = MemberBriefSerializer()
    place = MemberBriefSerializer()

    class Meta:
        model = Claim
        fields = ["id", "claimant", "place"]


class ClaimLinkSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(max_length=100, help_text="The last part of a personal link.")


class ClaimDecisionSerializer(serializers.Serializer[Any]):
    approve = serializers.BooleanField()


class RatingSerializer(serializers.Serializer[Any]):
    member = MemberBriefSerializer()
    rating = serializers.IntegerField()
    provisional = serializers.BooleanField(help_text="True for the first few matches.")
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()


class PartnershipSerializer(serializers.Serializer[Any]):
    partner = MemberBriefSerializer()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()


class LeagueRecordSerializer(serializers.Serializer[Any]):
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    partners = PartnershipSerializer(many=True)
    hands = serializers.IntegerField(source="stats.hands", help_text="At the live table, as are the figures after it.")
    contracts = serializers.IntegerField(source="stats.contracts")
    contracts_made = serializers.IntegerField(source="stats.contracts_made")
    nils = serializers.IntegerField(source="stats.nils")
    nils_made = serializers.IntegerField(source="stats.nils_made")
    bags_a_hand = serializers.FloatField(allow_null=True)


class PlayerProfileSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    name = serializers.CharField(help_text="Their display name.")
    memberships = MemberSerializer(many=True, help_text="In the leagues that you can see.")
    record = LeagueRecordSerializer()


class LogEntrySerializer(Answer):
    actor = MemberBriefSerializer(allow_null=True)
    text = serializers.CharField(source="__str__")

    class Meta:
        model = LogEntry
        fields = ["id", "at", "actor", "text", "reason", "is_ruling", "match"]


class LinkField(serializers.CharField):
    def to_representation(self, path: str) -> str:
        return absolute(path)


class TaskSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField()
    subject = serializers.IntegerField(help_text="The id of the match, team, season, claim, report or rated table.")
    title = serializers.CharField()
    text = serializers.CharField()
    url = LinkField(source="path")


class NoticeSerializer(Answer):
    league = serializers.CharField(source="league.slug")
    url = LinkField(source="path")

    class Meta:
        model = Notice
        fields = ["id", "at", "league", "kind", "title", "text", "url", "read"]


class SubscriptionSerializer(serializers.ModelSerializer[Subscription]):
    muted = serializers.ListField(child=serializers.ChoiceField(Notice.Kind.choices), help_text="Kinds not mailed.")
    calendar_url = LinkField(source="calendar_path", read_only=True, help_text="Your matches. Keep it to yourself.")
    unread = serializers.SerializerMethodField()

    class Meta:
        model = Subscription
        fields = ["muted", "calendar_url", "unread"]

    def get_unread(self, subscription: Subscription) -> int:
        return Notice.objects.filter(user=subscription.user_id, read=False).count()
