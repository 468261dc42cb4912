from typing import Any

from django import forms
from django.http import QueryDict

from leagues.models import Season
from leagues.spreadsheets.columns import Use
from leagues.spreadsheets.reading import Upload, read_file, read_text
from leagues.spreadsheets.tables import NO_HEADINGS

USE_PREFIX = "use-"
EXAMPLE = "Aces: Ann Lee & Bob Ray\nCy Young & Di Ross\nEve Stone"


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Spreadsheet",
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        help_text="CSV or Excel (.xlsx), as you keep it, or as it comes from a form or a ticket site.",
    )
    text = forms.CharField(
        label="Or paste names",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6, "placeholder": EXAMPLE, "spellcheck": "false"}),
        help_text="A team on each line, or cells from a spreadsheet. A name on its own is a player to be paired.",
    )

    def __init__(self, season: Season, *args: Any) -> None:
        super().__init__(*args)
        if season.is_by_person:
            self.fields["text"].widget.attrs["placeholder"] = "Ann Lee\nBob Ray\nCy Young"
            self.fields["text"].help_text = "A name on each line, or cells from a spreadsheet."

    def clean(self) -> dict[str, Any]:
        if not self.errors and not self.cleaned_data["file"] and not self.cleaned_data["text"].strip():
            raise forms.ValidationError("Choose a file, or paste some names.")
        if self.cleaned_data.get("file") and self.cleaned_data.get("text", "").strip():
            raise forms.ValidationError("Give a file or pasted names, not both at once.")
        return self.cleaned_data

    @property
    def source(self) -> str:
        return "text" if self.data.get("text", "").strip() else "file"

    def upload(self) -> Upload:
        file = self.cleaned_data["file"]
        return read_file(file.read()) if file else read_text(self.cleaned_data["text"])


def chosen_uses(data: QueryDict) -> dict[str, str]:
    """By the key of each column."""
    fields = {name.removeprefix(USE_PREFIX): data.get(name, "") for name in data if name.startswith(USE_PREFIX)}
    return {key: use for key, use in fields.items() if use in Use.values}


def chosen_heading_rows(data: QueryDict) -> list[int]:
    return [int(row) if row.isdecimal() and len(row) < 10 else NO_HEADINGS for row in data.getlist("heading_row")]
