"""What a review finds about one decision."""

from msgspec import Struct

LOOK_INSTEAD = "look"
"""The better choice than a blind bid."""


class Verdict(Struct, frozen=True):
    better: str | None = None
    """The card or bid that the strong bot prefers, if it measured better."""
    points_lost: float = 0.0
    error: float = 0.0
    """The standard error of `points_lost`."""
    chance_lost: float = 0.0
    """Of winning the game, in percent."""
    clear: bool = False
    """The loss is beyond sampling noise, and was not the price of a better chance of winning."""
    why: str | None = None
    """For a clear loss, what makes `better` better."""
