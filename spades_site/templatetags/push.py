from typing import Any

from django import template
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils.html import json_script

from spades_site.push import keys
from spades_site.push.models import PushSubscription

register = template.Library()


@register.simple_tag(takes_context=True)
def push_config(context: Any) -> str:
    """What `notifications.js` needs, for a user who is signed in."""
    request: HttpRequest = context["request"]
    if not request.user.is_authenticated:
        return ""
    here = PushSubscription.objects.filter(user=request.user, session_key=request.session.session_key)
    config = {
        "key": keys.public_key(),
        "url": reverse("api-push-subscription-list"),
        "csrf_token": get_token(request),
        "subscription": here.values("id", "endpoint").first(),
    }
    return json_script(config, "push-config")
