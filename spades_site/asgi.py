import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")
django.setup(set_prefix=False)

from games.live.routing import websocket_urlpatterns  # noqa: E402  (needs the apps loaded)
from spades_site.pages import Pages  # noqa: E402

pages = Pages()
application = ProtocolTypeRouter({"http": pages, "websocket": URLRouter(websocket_urlpatterns)})
