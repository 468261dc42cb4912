from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, listing, takes
from leagues import access, actions
from leagues.api import filters
from leagues.api.serializers.announcements import AnnouncementSerializer, AnnouncementTextSerializer
from leagues.models import Announcement, League


class LeagueAnnouncements(Resource):
    queryset = League.objects.none()
    lookup_field = "slug"
    lookup_value_converter = "slug"

    @listing(AnnouncementSerializer, filters.AnnouncementFilter)
    def announcements(self, request: Request, slug: str) -> Response:
        """Its announcements, newest first."""
        return self.page(access.get_league(self.user, slug).announcements.select_related("author__user"))

    @takes(AnnouncementTextSerializer, AnnouncementSerializer, 201)
    @announcements.mapping.post
    def announce(self, request: Request, slug: str) -> Response:
        """An organizer tells the whole league, by notice and by mail, which plain names with an address get too."""
        access.require_organiser(self.user, league := access.get_league(self.user, slug))
        posted = actions.post_announcement(self.user, league, **self.given(AnnouncementTextSerializer))
        return self.answer(AnnouncementSerializer, posted, 201)


class Announcements(Resource):
    queryset = Announcement.objects.none()
    serializer_class = AnnouncementSerializer

    def announcement(self) -> Announcement:
        return access.get_announcement(self.user, self.kwargs["pk"])

    @takes(None, AnnouncementSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """One announcement."""
        return self.answer(AnnouncementSerializer, self.announcement())

    @takes(AnnouncementTextSerializer, AnnouncementSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Correct it, pin it or unpin it. It is not sent again."""
        access.require_organiser(self.user, (announcement := self.announcement()).league)
        actions.update_announcement(self.user, announcement, **self.given(AnnouncementTextSerializer, partial=True))
        return self.answer(AnnouncementSerializer, announcement)

    def destroy(self, request: Request, pk: int) -> Response:
        """Delete it, with its notices."""
        actions.delete_announcement(self.user, self.announcement())
        return Response(status=204)
