"""What the engine refuses. Every message is in a player's words."""


class RulesError(ValueError):
    """A ruleset that cannot be played. `option` names the part at fault."""

    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option


class IllegalActionError(Exception):
    """A well-formed action that the rules forbid now."""


class NotYourTurnError(IllegalActionError):
    """An action that only the seat on turn may take."""
