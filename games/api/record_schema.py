"""The shape of `history.record`, for the OpenAPI schema."""

from typing import Any

from games.engine import SEATS, SIDES

from .examples import RECORD
from .fields import RULES_SCHEMA

Schema = dict[str, Any]


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _list(item: Schema, description: str = "") -> Schema:
    return {"type": "array", "items": item, "description": description}


def _by_seat(value: Schema) -> Schema:
    return _object(**{seat.value: value for seat in SEATS})


def _by_side(value: Schema) -> Schema:
    return _object(**{side.value: value for side in SIDES})


_TEXT: Schema = {"type": "string"}
_NUMBER: Schema = {"type": "integer"}
_NUMBER_OR_NULL = _NUMBER | {"nullable": True}
_TEXT_OR_NULL = _TEXT | {"nullable": True}
_SEAT = _TEXT | {"pattern": "^[NESW]$"}
_CARD = _TEXT | {"example": "QS"}

RECORD_SCHEMA = _object(
    rules=RULES_SCHEMA,
    commitment=_TEXT,
    secret=_TEXT_OR_NULL | {"description": "Null until the end."},
    entropy=_by_seat(_TEXT),
    first_hands=_by_seat(_NUMBER) | {"description": "Above 1 where a newcomer took a bot's seat, at that hand."},
    winner=_TEXT_OR_NULL,
    ended_by=_TEXT_OR_NULL,
    hands=_list(
        _object(
            dealer=_SEAT,
            deal=_by_seat(_list(_CARD, "Before any pass.")),
            bids=_by_seat({"oneOf": [_NUMBER, _TEXT | {"pattern": "^(nil|blind_nil)$"}]})
            | {"description": "With team bidding, a side's first is a suggestion. All 0 in a hand that bids itself."},
            contracts=_by_side(_NUMBER_OR_NULL),
            blind=_by_side(_TEXT_OR_NULL | {"description": '"bid" if the side bid blind.'}),
            bids_itself={"type": "boolean"},
            passes=_list(_object(seat=_SEAT, cards=_list(_CARD))),
            plays=_list(_CARD, "All 52, in order."),
            tricks=_by_seat(_NUMBER),
            score=_by_side(_object(points=_NUMBER, bags=_NUMBER)),
            covered=_list(_object(seat=_SEAT, type=_TEXT, card=_TEXT_OR_NULL), "The turns a bot took for a player."),
        ),
        "Finished hands only.",
    ),
) | {"example": RECORD}
