from typing import Any

from django.db import migrations
from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce


def count(apps: Any, editor: Any) -> None:
    games = apps.get_model("leagues.MatchGame").objects.filter(match=OuterRef("pk"), reported=False).order_by()
    won = {
        f"{end}_games": Coalesce(
            Subquery(games.filter(winner=end).values("match").annotate(n=Count("id")).values("n")), 0
        )
        for end in ("home", "away")
    }
    apps.get_model("leagues.Match").objects.using(editor.connection.alias).filter(outcome="played").update(**won)


class Migration(migrations.Migration):
    dependencies = [("leagues", "0004_revisions")]

    operations = [migrations.RunPython(count, migrations.RunPython.noop)]
