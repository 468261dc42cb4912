from collections.abc import Mapping
from typing import IO, Any

import msgspec
from rest_framework import parsers
from rest_framework.exceptions import ParseError


class JSONParser(parsers.JSONParser):
    """Stricter than DRF's: lone surrogates, infinities and bottomless nesting never reach a view."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            return msgspec.json.decode(stream.read())
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise ParseError(f"The body is not valid JSON: {error}") from None
