"""Built into every template, in place of Django's own tag, so that no form can be left out: allauth's, the admin's."""

from secrets import token_urlsafe

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Django's field, and the one by which `spades_site.once` knows a form that is sent again."""
    csrf = mark_safe(CsrfTokenNode().render(context))
    return format_html('{}<input type="hidden" name="once" value="{}">', csrf, token_urlsafe(12))
