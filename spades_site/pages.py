"""Runs Django for each HTTP request, from start to finish in one thread.

Django's own ASGI handler goes back and forth between the event loop and threads for each middleware. That takes time
from the tables, and it renders error pages in a thread whose database connection is never given back (ticket 36027).
It also drops the answer when the browser hangs up, which a second tap does, and `once` needs that answer.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, cast

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.db import connections
from django.http.response import HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

STEADY_THREADS = 8
"""These keep their SQLite connections. Requests beyond them get spare threads, which do not."""
SPARE_THREADS = 400


class Pages(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._steady = ThreadPoolExecutor(STEADY_THREADS, "request")
        self._spare = ThreadPoolExecutor(SPARE_THREADS, "spare-request")
        self._steady_in_use = 0
        self._file_or_page = ServeStaticMiddleware(self._page)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            request, refusal = self.create_request(scope, body)
            response = await self._file_or_page(request) if request else cast("HttpResponseBase", refusal)
            response.setdefault("X-Content-Type-Options", "nosniff")
            try:
                await self.send_response(response, send)
            finally:
                if response.streaming:
                    await asyncio.get_running_loop().run_in_executor(self._spare, response.close)

    async def _page(self, request: ASGIRequest) -> HttpResponseBase:
        is_steady = self._steady_in_use < STEADY_THREADS
        self._steady_in_use += is_steady
        try:
            threads, run = self._steady if is_steady else self._spare, copy_context().run
            return await asyncio.get_running_loop().run_in_executor(threads, run, self._respond, request, is_steady)
        finally:
            self._steady_in_use -= is_steady

    def _respond(self, request: ASGIRequest, keeps_connection: bool) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=request.scope)
        response = self.get_response(request)
        if not response.streaming:
            response.close()
        if response.streaming or not keeps_connection:
            connections.close_all()
        return response
