"""What every route has in common, added to the generated schema."""

from typing import Any

from games.api import examples as game_examples
from games.pads.api import examples as pad_examples
from leagues.api import conduct_examples
from leagues.api import examples as league_examples
from spades_site.accounts.api import examples as account_examples
from spades_site.career import examples as career_examples
from spades_site.push.api import examples as push_examples

_REFUSAL = {"type": "object", "properties": {"detail": {"type": "string"}}, "required": ["detail"]}
_CAUSES = {
    "type": "object",
    "additionalProperties": {},
    "description": "The causes, by field or as `non_field_errors`.",
}
_ERRORS = {
    "400": ("Bad input. Nothing has changed.", {"name": ["This field is required."]}),
    "401": (
        "It needs an account, or the token is unknown.",
        {"detail": "Authentication credentials were not provided."},
    ),
    "403": ("You have no right to do it.", {"detail": "This token is read-only."}),
    "404": ("It does not exist, or is private.", {"detail": "There is no such game."}),
    "409": (
        "It has changed since `revision`, or `ask_first` found something to ask about. Nothing has changed.",
        {"detail": "It has changed since revision 3, and is now at revision 4. Read it again."},
    ),
    "413": ("The body is over 1 MiB.", {"detail": "That is too large. A request or an upload can be at most 1 MiB."}),
    "415": ("The body is of a type that this route does not take.", {"detail": "Unsupported media type."}),
    "429": ("Too many requests.", {"detail": "The limit is 300 requests a minute."}),
    "503": ("The database does not answer.", {"detail": "The database does not answer. Try again in a moment."}),
}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}


def add_errors(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    result["components"]["responses"] = {f"Error{status}": _answer(status) for status in _ERRORS}
    for operations in result["paths"].values():
        for operation in operations.values():
            asks = any(each["name"] in ("revision", "ask_first") for each in operation.get("parameters", ()))
            applies = {"409": asks, "413": "requestBody" in operation, "415": "requestBody" in operation}
            for status in _ERRORS:
                if applies.get(status, True):
                    operation["responses"].setdefault(status, {"$ref": f"#/components/responses/Error{status}"})
    return result


def add_examples(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Each app lists its examples by the name of their shape, so that one serves every route with that shape."""
    shapes = result["components"]["schemas"]
    for app in (
        conduct_examples,
        account_examples,
        career_examples,
        push_examples,
        game_examples,
        pad_examples,
        league_examples,
    ):
        for name, example in app.ANSWERS.items():
            shapes[name]["example"] = example
        for name, example in app.REQUESTS.items():
            for shape in shapes.keys() & {f"{name}Request", f"Patched{name}Request"}:
                shapes[shape]["example"] = example
    return result


def _answer(status: str) -> dict[str, Any]:
    description, example = _ERRORS[status]
    body = {"schema": _CAUSES if status == "400" else _REFUSAL, "example": example}
    headers = {"headers": _RETRY_AFTER} if status == "429" else {}
    return {"description": description, "content": {"application/json": body}, **headers}
