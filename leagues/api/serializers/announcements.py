from typing import Any

from rest_framework import serializers

from leagues.api.serializers.leagues import MemberBriefSerializer, ShowsInsidersMore
from leagues.models import Announcement


class AnnouncementSerializer(ShowsInsidersMore):
    league = serializers.CharField(source="league.slug", read_only=True)
    author = MemberBriefSerializer(allow_null=True, read_only=True)
    # Not read-only, which would make the schema promise it to everyone.
    unreached = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        help_text="The ids of the members whom the site could not mail it to. Only organizers see it.",
    )

    class Meta:
        model = Announcement
        fields = ["id", "league", "author", "text", "pinned", "posted_at", "edited_at", "unreached"]

    def to_representation(self, announcement: Announcement) -> dict[str, Any]:
        shown = super().to_representation(announcement)
        if not self.organises(announcement.league_id):
            del shown["unreached"]
        return shown


class AnnouncementTextSerializer(serializers.ModelSerializer[Announcement]):
    class Meta:
        model = Announcement
        fields = ["text", "pinned"]
