import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")
pages = get_asgi_application()

from games.live.routing import websocket_urlpatterns  # noqa: E402  (needs the apps loaded)
from spades_site.once import finishing_posts  # noqa: E402

application = ProtocolTypeRouter({"http": finishing_posts(pages), "websocket": URLRouter(websocket_urlpatterns)})
