from typing import Any

from django import forms

from .actions import Player
from .bots import Level
from .common.users import User
from .engine import Seat

OPEN = "open"
_SITTERS = [(OPEN, "A person"), *((level.value, f"A bot: {level}") for level in reversed(Level))]
_CLOCKS = [
    ("usual", "Usual: 30 seconds"),
    *((str(seconds), f"{seconds} seconds") for seconds in (10, 20, 30, 60, 120)),
    ("none", "No clock"),
]


class NewGameForm(forms.Form):
    """The creator sits South."""

    N = forms.ChoiceField(label="Your partner", choices=_SITTERS)
    W = forms.ChoiceField(label="On your left", choices=_SITTERS)
    E = forms.ChoiceField(label="On your right", choices=_SITTERS)
    clock = forms.ChoiceField(
        label="Time for each turn", choices=_CLOCKS, help_text="Against three bots, the usual is no clock."
    )
    listed = forms.BooleanField(
        label="Show it in the lobby",
        required=False,
        help_text="Anyone can then take an open seat, or watch. Otherwise they need your link.",
    )
    admits_newcomers = forms.BooleanField(
        label="Let people join after it starts",
        required=False,
        help_text="A newcomer takes a bot’s seat at the next hand.",
    )

    def players(self, creator: User) -> dict[Seat, Player]:
        chosen = {seat: self.cleaned_data[seat] for seat in (Seat.N, Seat.E, Seat.W)}
        return {Seat.S: Player(creator)} | {seat: Player(bot=level) for seat, level in chosen.items() if level != OPEN}

    def options(self) -> dict[str, Any]:
        clock = self.cleaned_data["clock"]
        turn_seconds = {"usual": "usual", "none": None}[clock] if clock.isalpha() else int(clock)
        return {"turn_seconds": turn_seconds} | {
            name: self.cleaned_data[name] for name in ("listed", "admits_newcomers")
        }
