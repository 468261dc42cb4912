"""The house rules. The API's schema, the form's limits and the checks on a ruleset all follow from `Options`."""

from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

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


class Parts(NamedTuple):
    """Null, or an object with a value for each part. One that is in `defaults` may be left out."""

    parts: dict[str, Whole | OneOf]
    defaults: tuple[str, ...] = ()

    @property
    def required(self) -> list[str]:
        return [name for name in self.parts if name not in self.defaults]

    def allows(self, value: object) -> bool:
        if not isinstance(value, dict):
            return value is None
        is_whole = set(self.required) <= value.keys() <= self.parts.keys()
        return is_whole and all(self.parts[name].allows(part) for name, part in value.items())

    def describe(self) -> str:
        return "null, or " + ", ".join(f'"{name}" ({part.describe()})' for name, part in self.parts.items())


class Stakes(NamedTuple):
    """Null, or the points for a contract made and set."""

    points: Whole

    @property
    def parts(self) -> dict[str, Whole | OneOf]:
        return {"made": self.points, "set": self.points}

    @property
    def required(self) -> list[str]:
        return list(self.parts)

    def allows(self, value: object) -> bool:
        return Parts(self.parts).allows(value)

    def describe(self) -> str:
        return f'null, or "made" and "set" points, each {self.points.describe()}'


class TenBid(Struct, frozen=True):
    made: int
    set: int


class BlindBid(Struct, frozen=True):
    min: int
    deficit: int
    lose: Literal["double", "single"] = "double"


_BLIND_BID = Parts(
    {"min": Whole(1, HAND_SIZE), "deficit": Whole(1, 2000), "lose": OneOf(("double", "single"))}, defaults=("lose",)
)


class Options(Struct, frozen=True):
    """Each option's type, the values it may take, and its value in the standard game."""

    preset: str = "standard"
    target: Annotated[int, Whole(50, 2000)] = 500
    floor: Annotated[int | None, Whole(-2000, -1)] = None
    max_hands: Annotated[int | None, Whole(1, MAX_HANDS)] = None
    time_limit_minutes: Annotated[int | None, Whole(1, 1440)] = None
    sets_to_lose: Annotated[int | None, Whole(1, MAX_HANDS)] = None
    set_scoring: Literal["minus_bid", "zero"] = "minus_bid"
    bag_points: Annotated[int, Whole(0, 1)] = 1
    bag_limit: Annotated[int | None, Whole(1, 100)] = 10
    bag_penalty: Annotated[int, Whole(0, 2000)] = 100
    nil_value: Annotated[int | None, Whole(1, 2000)] = 100
    failed_nil_tricks: Literal["ignored", "bags", "help"] = "ignored"
    double_nil: Literal["joint", "separate"] = "joint"
    blind_nil: Literal["always", "behind", "never"] = "always"
    blind_nil_deficit: Annotated[int, Whole(1, 2000)] = 100
    blind_nil_value: Annotated[int, Whole(1, 2000)] = 400
    blind_nil_pass: Annotated[int, Whole(0, 3)] = 0
    min_team_bid: Annotated[int, Whole(0, HAND_SIZE)] = 0
    ten_bid: Annotated[TenBid | None, Stakes(Whole(0, 2000))] = None
    lead_spades: Literal["broken", "anytime"] = "broken"
    deck: Annotated[str, OneOf(tuple(DECKS))] = "standard"
    bidding: Literal["free", "whiz", "mirror", "suicide", "team"] = "free"
    renege: Literal["three_tricks", "set"] = "three_tricks"
    first_hand: Literal["bid", "bids_itself"] = "bid"
    blind_bid: Annotated[BlindBid | None, _BLIND_BID] = None
    boston: Literal["nothing", "wins"] = "nothing"


def _allowed(annotation: Any) -> Whole | OneOf | Stakes | Parts:
    if get_origin(annotation) is Literal:
        return OneOf(get_args(annotation))
    kind, allowed = get_args(annotation)
    return allowed._replace(optional=NoneType in get_args(kind)) if isinstance(allowed, Whole) else allowed


OPTIONS = {field.name: _allowed(field.type) for field in fields(Options) if field.name != "preset"}
