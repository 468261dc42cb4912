from typing import Any, cast

from django.urls import re_path

from .consumer import TableConsumer, no_such_socket

websocket_urlpatterns: list[Any] = [
    re_path(r"^ws/games/(?P<game_id>[A-Za-z0-9]+)/\Z", cast("Any", TableConsumer.as_asgi())),
    re_path(r"", cast("Any", no_such_socket)),
]
