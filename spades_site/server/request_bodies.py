"""Keeps a request's body from costing the event loop anything. Twisted would store and parse all of it, at any size."""

from io import BytesIO
from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings

LINGER_SECONDS = 30
"""How long the rest of a refused body is read and thrown away. A browser that is cut off while it is still sending
shows its own error page, not the answer."""


def bound_bodies(factory: Any) -> None:
    """Make Daphne's HTTP factory use `BoundedRequest`."""
    build = factory.buildProtocol

    def build_bounded(address: Any) -> Any:
        channel = build(address)
        channel.requestFactory = BoundedRequest
        return channel

    factory.buildProtocol = build_bounded


class BoundedRequest(WebRequest):  # type: ignore[misc]
    content: Any
    _refused = False

    def __init__(self, *args: Any) -> None:
        # Django parses forms itself, in a thread.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        if length is not None and length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse(length)
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self._refused:
            return
        if (length := self.content.tell() + len(data)) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse(length)
        else:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if not self._refused:
            super().requestReceived(*request_line)

    def _refuse(self, length: int) -> None:
        """Pass the request on now, with its length and no body, for `limit_request` to word the refusal."""
        self._refused, channel = True, self.channel
        if self.content:
            self.content.close()
        self.content = BytesIO()
        for name in (b"Transfer-Encoding", b"Expect", b"Upgrade"):
            self.requestHeaders.removeHeader(name)
        self.requestHeaders.setRawHeaders(b"Content-Length", [b"%d" % length])
        # The client is told to close the connection, and until it does, nothing more that it sends is looked at.
        self.setHeader(b"Connection", b"close")
        channel.persistent = True
        channel.dataReceived = lambda data: None
        channel.setTimeout(LINGER_SECONDS)
        super().requestReceived(channel._command, channel._path, channel._version)
