"""Files and other costly output: built once for each edition, and counted against whoever had them built."""

import gzip
import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response

from games.common.throttling import spend
from leagues.queries.cache import cached_output
from leagues.queries.editions import Edition, digest

# Six of the largest season's files.
BUILT_ROWS_A_MINUTE = 200_000
TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


def count_build(request: HttpRequest, rows: int) -> None:
    if settings.RATE_LIMITS:
        refusal = (
            f"The limit is {BUILT_ROWS_A_MINUTE:,} rows a minute of new exports, calendars, pictures and cross-tables."
        )
        spend(request, "builds", BUILT_ROWS_A_MINUTE, refusal, rows)


def download(
    request: HttpRequest, name: str, edition: Edition, build: Callable[[], bytes], content_type: str
) -> HttpResponse:
    """It is kept compressed, which makes the largest calendar a twentieth of its size."""
    version = digest(name, edition.version, settings.BASE_URL)
    # Weak, because two builds of one edition differ in the time that they bear.
    headers = {"ETag": f'W/"{version}"', "Cache-Control": "private, no-cache", "Vary": "Accept-Encoding"}
    response = HttpResponse(content_type=content_type, headers=headers)
    if (short := get_conditional_response(request, etag=headers["ETag"], response=response)) is not response:
        return short or response

    def build_packed() -> bytes:
        count_build(request, edition.rows)
        return gzip.compress(build(), compresslevel=3)

    packed = cached_output(name, version, build_packed)
    if TAKES_GZIP.search(request.headers.get("Accept-Encoding", "")):
        response.content, response["Content-Encoding"] = packed, "gzip"
    else:
        response.content = gzip.decompress(packed)
    return response
