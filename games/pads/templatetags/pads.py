from django import template

from games.common.points import format_points

register = template.Library()
register.filter("points", format_points)
