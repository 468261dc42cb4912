from django import forms
from django.http import QueryDict

from games.common.zones import zone_names

from .models import NAME_LIMIT, User


def zone_choices() -> list[tuple[str, str]]:
    return [("", "Follow my browser"), *((name, name.replace("_", " ")) for name in sorted(zone_names()))]


class ProfileForm(forms.Form):
    name = forms.CharField(
        label="Display name",
        max_length=NAME_LIMIT,
        required=False,
        help_text="What other players see, such as Aunt Mae.",
    )
    email = forms.EmailField(max_length=254, help_text="For password resets and league notices. Never shown to others.")
    time_zone = forms.ChoiceField(choices=zone_choices, required=False, help_text="Match times are shown in this zone.")

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"name": user.display_name, "email": user.email, "time_zone": user.time_zone})
        if user.is_guest:
            del self.fields["email"]
            self.fields["name"].required = True
        else:
            self.fields["name"].widget.attrs["placeholder"] = user.username
        if data is not None and "name" not in data:
            del self.fields["name"]


class TokenForm(forms.Form):
    name = forms.CharField(max_length=NAME_LIMIT, label="What is it for?")
    read_only = forms.BooleanField(required=False, label="Read-only", help_text="It can look, but not change or play.")


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data)
        if user.is_guest:
            del self.fields["password"]
