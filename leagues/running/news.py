"""Notices on the site and by mail, written in the transaction that causes them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from django.contrib.auth import get_user_model
from django.core import mail
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.dateformat import format as format_date

from games.links import absolute
from games.users import User
from leagues.competition.results import ENDS, End
from leagues.models import League, Match, Member, Notice, Subscription, Team, TeamPlayer, new_token

Kind = Notice.Kind


@dataclass(frozen=True, slots=True)
class News:
    to: Iterable[Member]
    kind: Notice.Kind
    title: str
    text: str
    path: str
    times: Sequence[datetime] = ()
    """Put after the text, in each reader's zone."""
    key: str = ""
    """Names an occasion that may be noticed more than once, so that it is announced only once."""


def tell(league: League, *all_news: News) -> None:
    keyed = [(news.key or new_token(), news, _user_ids(news.to)) for news in all_news]
    user_ids = {user_id for _, _, readers in keyed for user_id in readers}
    if not user_ids:
        return
    users = get_user_model().objects.in_bulk(user_ids)
    told = set(Notice.objects.filter(key__in=[key for key, _, _ in keyed]).values_list("key", "user"))
    notices = Notice.objects.bulk_create(
        _notice(league, users[user_id], key, news)
        for key, news, readers in keyed
        for user_id in readers
        if (key, user_id) not in told
    )
    muted = dict(Subscription.objects.filter(user__in=user_ids).values_list("user", "muted"))
    wanted = [notice for notice in notices if notice.user.email and notice.kind not in muted.get(notice.user_id, ())]
    mail.get_connection().send_messages([_mail(notice) for notice in wanted])


def about_match(
    match: Match,
    kind: Notice.Kind,
    title: str,
    text: str,
    *,
    ends: Sequence[End] = ENDS,
    times: Sequence[datetime] = (),
    key: str = "",
) -> News:
    """News for the teams of a match: their own players, and any substitutes."""
    own = TeamPlayer.objects.filter(team__in=[match.team(end) for end in ends]).select_related("member")
    readers = [player.member for player in own] + [member for end in ends for member in match.seated(end)]
    return News(readers, kind, f"{title}: {match}", text, match.get_absolute_url(), times, key)


def about_team(team: Team, title: str, text: str, *, but: Member | None = None, gone: bool = False) -> News:
    """News for a team's players, `but` for the one who caused it."""
    readers = [member for member in team.members if member != but]
    return News(readers, Kind.INVITATION, title, text, (team.season if gone else team).get_absolute_url())


def for_organisers(league: League, title: str, text: str, key: str = "") -> News:
    desk = reverse("leagues:desk", args=[league.slug])
    return News(league.members.filter(is_organiser=True), Kind.DECISION, title, text, desk, key=key)


def invite_by_mail(member: Member, team_name: str) -> None:
    """Send a plain name the personal link that makes the place theirs."""
    context = {"member": member, "team_name": team_name, "link": absolute(member.claim_path)}
    body = render_to_string("leagues/mail/invitation.txt", context)
    mail.send_mail(f"[{member.league}] You are entered with {team_name}", body, None, [member.email])


def spoken_time(time: datetime, zone: tzinfo) -> str:
    return format_date(time.astimezone(zone), "l j F, g:i A T")


def _user_ids(members: Iterable[Member]) -> set[int]:
    return {member.user_id for member in members if member.user_id and member.is_active}


def _notice(league: League, user: User, key: str, news: News) -> Notice:
    zone = ZoneInfo(user.time_zone or league.time_zone)
    times = " or ".join(spoken_time(time, zone) for time in news.times)
    text = f"{news.text} {times}." if times else news.text
    return Notice(user=user, league=league, kind=news.kind, key=key, title=news.title, text=text, path=news.path)


def _mail(notice: Notice) -> mail.EmailMessage:
    opt_out = absolute(reverse("leagues:notice-settings"))
    context = {"notice": notice, "link": absolute(notice.path), "opt_out": opt_out}
    return mail.EmailMessage(
        f"[{notice.league}] {notice.title}",
        render_to_string("leagues/mail/notice.txt", context),
        to=[notice.user.email],
        headers={"List-Unsubscribe": f"<{opt_out}>"},
    )
