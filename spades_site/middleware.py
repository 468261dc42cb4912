from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from .errors import refuse

Handler = Callable[[HttpRequest], HttpResponse]


def limit_request(get_response: Handler) -> Handler:
    """Refuse, before any view parses it, a body past the limit or an address that no database can look up."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return refuse(request, 413, "That is too large", "A request or an upload can be at most 1 MiB.")
        if "\0" in request.path:
            return refuse(request, 404, "There is no such page", "An address cannot hold a NUL character.")
        return get_response(request)

    return middleware
