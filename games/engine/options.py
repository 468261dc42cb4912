"""The values that each house rule may take."""

from typing import NamedTuple

from .cards import DECKS, HAND_SIZE

MAX_HANDS = 200


class Whole(NamedTuple):
    """A whole number in a range; an optional one may be null."""

    low: int
    high: int
    optional: bool = False

    def allows(self, value: object) -> bool:
        if value is None:
            return self.optional
        return type(value) is int and self.low <= value <= self.high

    def describe(self) -> str:
        return f"a whole number from {self.low} to {self.high}" + (", or null" if self.optional else "")


class OneOf(NamedTuple):
    values: tuple[str, ...]

    def allows(self, value: object) -> bool:
        return value in self.values

    def describe(self) -> str:
        return "one of " + ", ".join(self.values)


class Stakes(NamedTuple):
    """Null, or the points for a contract made and set."""

    points: Whole

    def allows(self, value: object) -> bool:
        if not isinstance(value, dict):
            return value is None
        return value.keys() == {"made", "set"} and all(map(self.points.allows, value.values()))

    def describe(self) -> str:
        return f'null, or "made" and "set" points, each {self.points.describe()}'


OPTIONS: dict[str, Whole | OneOf | Stakes] = {
    "target": Whole(50, 2000),
    "floor": Whole(-2000, -1, optional=True),
    "max_hands": Whole(1, MAX_HANDS, optional=True),
    "time_limit_minutes": Whole(1, 1440, optional=True),
    "sets_to_lose": Whole(1, MAX_HANDS, optional=True),
    "set_scoring": OneOf(("minus_bid", "zero")),
    "bag_points": Whole(0, 1),
    "bag_limit": Whole(1, 100, optional=True),
    "bag_penalty": Whole(0, 2000),
    "nil_value": Whole(1, 2000, optional=True),
    "failed_nil_tricks": OneOf(("ignored", "bags", "help")),
    "double_nil": OneOf(("joint", "separate")),
    "blind_nil": OneOf(("always", "behind", "never")),
    "blind_nil_deficit": Whole(1, 2000),
    "blind_nil_value": Whole(1, 2000),
    "blind_nil_pass": Whole(0, 3),
    "min_team_bid": Whole(0, HAND_SIZE),
    "ten_bid": Stakes(Whole(0, 2000)),
    "lead_spades": OneOf(("broken", "anytime")),
    "deck": OneOf(tuple(DECKS)),
    "bidding": OneOf(("free", "whiz", "mirror", "suicide")),
    "renege": OneOf(("three_tricks", "set")),
}
