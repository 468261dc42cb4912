from django import template

from ..working import figure

register = template.Library()
register.filter("figure", figure)
