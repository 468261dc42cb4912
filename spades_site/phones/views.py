import json
from hashlib import sha256
from pathlib import Path

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from spades_site.push import actions, sessions
from spades_site.push.models import PushSubscription

FELT = "#0d3b25"
ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))
OFFLINE_FILES = {"tokens": "site/tokens.css", "style": "site/app/offline.css", "script": "site/app/offline.js"}


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"site/app/{name}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size, purpose in ICONS
    ]
    shortcuts = {"Play": "games:lobby", "Leagues": "leagues:list", "Score pad": "pads:new"}
    app = {
        "id": "/",
        "name": "Spades League",
        "short_name": "Spades",
        "description": "Play Spades with friends, bots or your league.",
        "lang": "en-US",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": FELT,
        "background_color": FELT,
        "icons": icons,
        "shortcuts": [{"name": name, "url": reverse(page)} for name, page in shortcuts.items()],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser installs it again when its text changes, so the text names the offline page's version."""
    site = {
        "version": sha256(_offline_page().encode()).hexdigest()[:12],
        "offlinePage": reverse("phones:offline"),
        "offlineFiles": list(_offline_files().values()),
        "icon": static("site/app/icon-192.png"),
        "badge": static("site/app/badge-96.png"),
    }
    source = Path(str(finders.find("site/app/service-worker.js"))).read_text("utf-8")
    return HttpResponse(f"self.site = {json.dumps(site)};\n{source}", content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


def _offline_page() -> str:
    """Rendered with no request, so that it can say nothing of whoever is signed in."""
    return render_to_string("phones/offline.html", _offline_files())


def _offline_files() -> dict[str, str]:
    """At addresses of their own, so that the service worker never answers for another page's files."""
    return {name: f"{static(path)}?offline" for name, path in OFFLINE_FILES.items()}


@require_safe
@never_cache
def app(request: HttpRequest) -> HttpResponse:
    subscriptions = sessions.subscriptions_of(request.user) if request.user.is_authenticated else []
    elsewhere = [each for each in subscriptions if each.session_key != request.session.session_key]
    return render(request, "phones/app.html", {"elsewhere": elsewhere})


@login_required
@require_POST
def stop_notifications(request: HttpRequest, pk: int) -> HttpResponse:
    subscription = get_object_or_404(PushSubscription, pk=pk, user=request.user)
    actions.unsubscribe(subscription)
    messages.success(request, f"Notifications are off for {subscription.name}.")
    return redirect("phones:app")
