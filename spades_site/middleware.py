from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse

from .errors import refuse

Handler = Callable[[HttpRequest], HttpResponse]


def limit_request(get_response: Handler) -> Handler:
    """Refuse, before any view parses it, a body past the limit or an address that no database can look up."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if _is_too_large(request):
            return refuse(request, 413, "That is too large", "A request or an upload can be at most 1 MiB.")
        if "\0" in request.path:
            return refuse(request, 404, "There is no such page", "An address cannot hold a NUL character.")
        return get_response(request)

    return middleware


def _is_too_large(request: HttpRequest) -> bool:
    if "HTTP_TRANSFER_ENCODING" in request.META:
        # A chunked body states no length, and DRF would take it for an empty one.
        try:
            request.META["CONTENT_LENGTH"] = str(len(request.body))
        except RequestDataTooBig:
            return True
    length = request.META.get("CONTENT_LENGTH", "")
    return bool(length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
