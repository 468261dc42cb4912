from collections.abc import Mapping
from typing import IO, Any

import msgspec
from rest_framework import parsers
from rest_framework.exceptions import ParseError

from games.common.bounded import TooBigError, require_bounded


class JSONParser(parsers.JSONParser):
    """Stricter than DRF's: lone surrogates, infinities, long lists and deep nesting never reach a view."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            require_bounded(body := msgspec.json.decode(stream.read()))
        except TooBigError as error:
            raise ParseError(str(error)) from None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise ParseError(f"The body is not valid JSON: {error}") from None
        return body
