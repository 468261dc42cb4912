from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, listing, reading, takes
from leagues import access, actions
from leagues.api import filters
from leagues.api.serializers import leagues as shapes
from leagues.api.serializers.matches import MatchSerializer
from leagues.demo.actions import try_league
from leagues.models import Claim, Match, Member, Notice
from leagues.queries.matches import matches_of
from leagues.queries.players import profile
from leagues.queries.tasks import awaited_answers


class Members(Resource):
    queryset = Member.objects.none()
    serializer_class = shapes.MemberSerializer

    def member(self) -> Member:
        return access.get_member(self.user, self.kwargs["pk"])

    def organised(self) -> Member:
        access.require_organiser(self.user, (member := self.member()).league)
        return member

    @takes(None, shapes.MemberSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """One member of a league."""
        return self.answer(shapes.MemberSerializer, self.member())

    @reading(shapes.LeagueRecordSerializer)
    def record(self, request: Request, pk: int) -> Response:
        """Their record in this league."""
        return self.answer(shapes.LeagueRecordSerializer, profile([self.member()]))

    @command(shapes.MemberNameSerializer, shapes.MemberSerializer)
    def rename(self, request: Request, pk: int) -> Response:
        """Change the name that the league knows them by. For the member, or an organizer."""
        access.require_self_or_organiser(self.user, member := self.member())
        name = self.given(shapes.MemberNameSerializer)["name"]
        return self.answer(shapes.MemberSerializer, actions.rename_member(self.user, member, name))

    @command(shapes.MemberRoleSerializer, shapes.MemberSerializer)
    def role(self, request: Request, pk: int) -> Response:
        """Make them an organizer, or no longer one."""
        member = actions.set_organiser(self.user, self.organised(), **self.given(shapes.MemberRoleSerializer))
        return self.answer(shapes.MemberSerializer, member)

    @command(shapes.RemovalSerializer, shapes.MemberSerializer)
    def remove(self, request: Request, pk: int) -> Response:
        """Remove or ban them. Their results stay."""
        member = actions.remove_member(self.user, self.organised(), **self.given(shapes.RemovalSerializer))
        return self.answer(shapes.MemberSerializer, member)

    @command(None, shapes.MemberSerializer)
    def unban(self, request: Request, pk: int) -> Response:
        """Let them join again."""
        return self.answer(shapes.MemberSerializer, actions.lift_ban(self.user, self.member()))

    @command(None, shapes.ClaimSerializer, 201)
    def claim(self, request: Request, pk: int) -> Response:
        """Say that this plain name is yours. An organizer decides."""
        return self.answer(shapes.ClaimSerializer, actions.request_claim(self.user, self.member()), 201)


class Claims(Resource):
    queryset = Claim.objects.none()

    @command(shapes.ClaimLinkSerializer, shapes.MemberSerializer, detail=False, url_path="by-link")
    def by_link(self, request: Request) -> Response:
        """Claim a plain name with its personal link."""
        member = actions.claim_by_link(self.user, **self.given(shapes.ClaimLinkSerializer))
        return self.answer(shapes.MemberSerializer, member)

    @command(shapes.ClaimDecisionSerializer, shapes.MemberSerializer)
    def decide(self, request: Request, pk: int) -> Response:
        """Approve or decline a claim. The answer is the claimant."""
        access.require_organiser(self.user, (claim := access.get_claim(self.user, pk)).place.league)
        claimant = actions.decide_claim(self.user, claim, **self.given(shapes.ClaimDecisionSerializer))
        return self.answer(shapes.MemberSerializer, claimant)


class Invites(Resource):
    serializer_class = shapes.LeagueSerializer
    lookup_field = "invite"
    lookup_value_converter = "slug"

    @extend_schema(parameters=[OpenApiParameter("invite", str, "path", description="An invite link's last part.")])
    def retrieve(self, request: Request, invite: str) -> Response:
        """The league that an invite link is for. Join it at `leagues/{slug}/members/`."""
        return self.answer(shapes.LeagueSerializer, access.get_invited_league(invite))


class Players(Resource):
    serializer_class = shapes.PlayerProfileSerializer
    lookup_field = "username"
    lookup_value_converter = "str"

    @extend_schema(parameters=[OpenApiParameter("username", str, "path")])
    def retrieve(self, request: Request, username: str) -> Response:
        """A player's record over the leagues that you can see."""
        player, members = access.get_player(self.user, username)
        shown = {"username": player.username, "name": player.name, "memberships": members, "record": profile(members)}
        return self.answer(shapes.PlayerProfileSerializer, shown)


class Me(Resource):
    queryset = Notice.objects.none()
    permission_classes = [IsAuthenticated]

    @listing(MatchSerializer, filters.MatchFilter, detail=False)
    def matches(self, request: Request) -> Response:
        """The matches in which you have a seat, in order of time."""
        return self.page(matches_of(self.user).with_everything())

    @listing(shapes.TaskSerializer, filters.TaskQuery, detail=False)
    def tasks(self, request: Request) -> Response:
        """The invitations, proposals and results that wait for your answer."""
        return self.page(awaited_answers(self.user))

    @listing(shapes.NoticeSerializer, filters.NoticeFilter, detail=False)
    def notices(self, request: Request) -> Response:
        """Your notices, newest first."""
        return self.page(Notice.objects.filter(user=self.user).select_related("league"))

    @command(None, shapes.SubscriptionSerializer, detail=False, url_path="notices/read")
    def read_notices(self, request: Request) -> Response:
        """Mark them all as read."""
        actions.mark_notices_read(self.user)
        return self.answer(shapes.SubscriptionSerializer, actions.subscription_of(self.user))

    @reading(shapes.SubscriptionSerializer, detail=False)
    def subscription(self, request: Request) -> Response:
        """The mail that you decline, and your calendar's address."""
        return self.answer(shapes.SubscriptionSerializer, actions.subscription_of(self.user))

    @takes(shapes.SubscriptionSerializer, shapes.SubscriptionSerializer)
    @subscription.mapping.post
    def mute(self, request: Request) -> Response:
        """Choose the kinds of notice that are not mailed."""
        subscription = actions.mute_mail(self.user, self.given(shapes.SubscriptionSerializer)["muted"])
        return self.answer(shapes.SubscriptionSerializer, subscription)

    @command(None, shapes.SubscriptionSerializer, detail=False, url_path="calendar/renew")
    def renew_calendar(self, request: Request) -> Response:
        """Give your calendar a new address. The old one stops working."""
        return self.answer(shapes.SubscriptionSerializer, actions.renew_calendar_link(self.user))

    @command(None, shapes.LeagueSerializer, detail=False)
    def trial(self, request: Request) -> Response:
        """Your private league of bots to try things in, made if none is under way."""
        place = try_league(self.user)
        return self.answer(shapes.LeagueSerializer, place.season.league if isinstance(place, Match) else place)
