from django import forms

from games.limits import NAME_LENGTH


def _name(label: str, placeholder: str) -> forms.CharField:
    attrs = {"placeholder": placeholder, "autocapitalize": "words", "autocomplete": "off"}
    return forms.CharField(label=label, required=False, max_length=NAME_LENGTH, widget=forms.TextInput(attrs))


class NamesForm(forms.Form):
    N = _name("Player", "North")
    S = _name("Partner", "South")
    E = _name("Player", "East")
    W = _name("Partner", "West")
