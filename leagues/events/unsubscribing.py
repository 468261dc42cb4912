"""The link in a notice's mail that stops its topic, with no sign-in."""

from django.contrib.auth import get_user_model
from django.core.signing import BadSignature, Signer
from django.http import Http404
from django.urls import reverse

from games.common.users import User
from leagues.models import Notice


def unsubscribe_path(user: User, topic: str) -> str:
    return reverse("leagues:unsubscribe", args=[user.pk, _signer(user).sign(topic)])


def read_unsubscribe_link(user_id: int, token: str) -> tuple[User, Notice.Kind]:
    if user := get_user_model().objects.filter(pk=user_id).first():
        try:
            return user, Notice.Kind(_signer(user).unsign(token))
        except BadSignature:
            pass
    raise Http404


def _signer(user: User) -> Signer:
    """Whoever reads a former address has no say over the mail to a new one."""
    return Signer(salt=f"unsubscribe:{user.pk}:{user.email}", sep=".")
