from typing import Any

from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.settings import api_settings

from games.common.api import command
from leagues.actions.imports import import_entries, plan_import
from leagues.api.asking import asks_first
from leagues.api.seasons import SeasonResource
from leagues.api.serializers import imports as shapes
from leagues.inputs import invalid
from leagues.models import Season, Team
from leagues.queries.teams import with_players
from leagues.spreadsheets.entries import Reading, read_upload
from leagues.spreadsheets.quoting import quoted
from leagues.spreadsheets.reading import read_file, read_text

PARSERS = [MultiPartParser, *api_settings.DEFAULT_PARSER_CLASSES]


class Imports(SeasonResource):
    """A season's sign-up sheets."""

    @asks_first
    @command(shapes.ImportSerializer, shapes.ImportedSerializer, 201, url_path="teams/import", parser_classes=PARSERS)
    def import_teams(self, request: Request, pk: int) -> Response:
        """Enter every new team of a sign-up sheet, or none, with errors by row."""
        season, given = self.organised(), self.given(shapes.ImportSerializer)
        (reading := _read(season, given)).require_certainty()
        plan, teams = import_entries(self.user, season, reading.entries, skip_errors=given["skip_errors"])
        made = {
            "teams": with_players(Team.objects.filter(pk__in=[team.pk for team in teams])),
            "players": [row.members[0] for row in plan.new_singles],
            "notes": reading.notes + plan.notes + plan.skipped,
        }
        return self.answer(shapes.ImportedSerializer, made, 201)

    @command(shapes.ImportSerializer, shapes.PreviewSerializer, url_path="teams/preview", parser_classes=PARSERS)
    def preview_import(self, request: Request, pk: int) -> Response:
        """What importing a sign-up sheet would do, and how each column was read. Changes nothing."""
        reading = _read(season := self.organised(), self.given(shapes.ImportSerializer))
        plan = plan_import(self.user, season, reading.entries)
        how = {"columns": reading.columns, "sheets": reading.tables, "doubts": reading.doubts}
        return self.answer(shapes.PreviewSerializer, how | {"rows": plan.rows, "notes": reading.notes + plan.notes})


def _read(season: Season, given: dict[str, Any]) -> Reading:
    upload = read_file(given["file"].read()) if "file" in given else read_text(given["text"])
    reading = read_upload(upload, given.get("columns"), given.get("heading_rows", ()), by_person=season.is_by_person)
    reading.require_entries()
    keys = set(given.get("leave_out", ()))
    if unknown := sorted(keys - {entry.key for entry in reading.entries}):
        raise invalid("leave_out", f"No row of the preview has the key {quoted(unknown[0])}.")
    reading.leave_out(keys)
    return reading
