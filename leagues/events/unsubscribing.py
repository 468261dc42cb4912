"""The link in a notice's mail that stops its topic, with no sign-in."""

from hashlib import sha256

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


def address_digest(address: str) -> str:
    return sha256(address.lower().encode()).hexdigest()


def address_unsubscribe_path(address: str, topic: str) -> str:
    """For an address that has no account."""
    token = _address_signer().sign(f"{address_digest(address)}.{topic}")
    return reverse("leagues:unsubscribe-address", args=[token])


def read_address_link(token: str) -> tuple[str, Notice.Kind]:
    """The address's digest, and the topic."""
    try:
        digest, topic = _address_signer().unsign(token).split(".")
    except BadSignature:
        raise Http404 from None
    return digest, Notice.Kind(topic)


def _address_signer() -> Signer:
    return Signer(salt="unsubscribe:address", sep=".")


def _signer(user: User) -> Signer:
    """Whoever reads a former address has no say over the mail to a new one."""
    return Signer(salt=f"unsubscribe:{user.pk}:{user.email}", sep=".")
