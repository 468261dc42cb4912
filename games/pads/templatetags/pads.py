from django import template

from games.figures import figure

register = template.Library()
register.filter("figure", figure)
