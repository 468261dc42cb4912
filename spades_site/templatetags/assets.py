from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join

from spades_site.assets.sources import needed_by

register = template.Library()


@register.simple_tag
@cache
def preload(script: str) -> str:
    """Links to all that a module needs, which a browser would otherwise find one import at a time."""
    links = (("modulepreload" if name.endswith(".js") else "prefetch", static(name)) for name in needed_by(script))
    return format_html_join("", '<link rel="{}" href="{}">', links)
