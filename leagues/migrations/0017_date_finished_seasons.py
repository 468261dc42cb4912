from typing import Any

from django.db import migrations
from django.db.models import Max, OuterRef, Subquery, Value
from django.db.models.functions import Coalesce, Greatest, Least
from django.utils import timezone


def date(apps: Any, editor: Any) -> None:
    """The time of a season's last match is the best that is known."""
    matches = apps.get_model("leagues.Match").objects.filter(season=OuterRef("pk")).order_by()
    last = Coalesce(Subquery(matches.values("season").annotate(at=Max("starts_at")).values("at")), "started_at")
    seasons = apps.get_model("leagues.Season").objects.using(editor.connection.alias)
    finished = seasons.filter(status="finished").exclude(started_at=None)
    finished.update(finished_at=Least(Greatest(last, "started_at"), Value(timezone.now())))


class Migration(migrations.Migration):
    dependencies = [("leagues", "0016_series_and_places")]

    operations = [migrations.RunPython(date, migrations.RunPython.noop)]
