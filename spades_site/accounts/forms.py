from typing import Any

from allauth.account.forms import SignupForm
from allauth.core import context
from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict

from games.common.zones import zone_names

from .actions import checked_name, rename
from .guests.actions import guest_of
from .models import NAME_LIMIT, User


def zone_choices() -> list[tuple[str, str]]:
    return [("", "Follow my browser"), *((name, name.replace("_", " ")) for name in sorted(zone_names()))]


class DisplayNameField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            label="Display name",
            max_length=NAME_LIMIT,
            required=False,
            help_text="What other players see, such as Aunt Mae.",
            widget=forms.TextInput({"autocomplete": "nickname", "autocapitalize": "words"}),
        )


class SignUpForm(SignupForm):  # type: ignore[misc]
    name = DisplayNameField()
    field_order = ["name", "username", "email"]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["username"].help_text = "For signing in. One word, such as mae52."
        if guest := guest_of(context.request):
            self.initial["name"] = guest.name

    def clean_name(self) -> str:
        try:
            return checked_name(self.cleaned_data["name"], required=False)
        except ValidationError as error:
            raise ValidationError(error.messages) from None

    def signup(self, request: HttpRequest, user: User) -> None:
        if name := self.cleaned_data["name"]:
            rename(user, name)


class ProfileForm(forms.Form):
    name = DisplayNameField()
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
