from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from leagues.forms.fields import id_choice
from leagues.models import Member


class PartnerForm(forms.Form):
    def __init__(self, data: QueryDict | None, members: Sequence[Member]) -> None:
        super().__init__(data)
        self.fields["partner"] = id_choice(
            "Your partner",
            {"": "Choose a member", **{member.pk: member.name for member in members}},
            error_messages={"invalid_choice": "That player is no longer free. Choose another."},
        )
