import ifaddr
import pytest

from games.common.links import absolute
from spades_site.server import address

ADAPTERS = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}


@pytest.fixture(autouse=True)
def _a_laptop(monkeypatch, settings, tmp_path):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    settings.BASE_URL, settings.DATA_DIR, settings.ALLOWED_HOSTS = "", tmp_path, ["localhost"]


@pytest.mark.django_db
def test_on_every_interface_links_use_the_wifi_address_and_other_names_are_refused(client):
    address.serve_at("0.0.0.0", 8000)
    assert absolute("/join/") == "http://192.168.1.20:8000/join/"
    hosts = ("192.168.1.20:8000", "localhost:8000", "elsewhere.example")
    assert [client.get("/", headers={"Host": host}).status_code for host in hosts] == [200, 200, 400]


def test_a_command_makes_links_to_where_the_site_was_last_served(settings):
    address.serve_at("::1", 8123)
    settings.BASE_URL = ""
    address.recall()
    assert absolute("/") == "http://[::1]:8123/"


def test_a_base_url_that_the_host_set_stands(settings):
    settings.BASE_URL = "https://spades.example"
    address.serve_at("0.0.0.0", 8000)
    assert (absolute("/"), settings.ALLOWED_HOSTS) == ("https://spades.example/", ["localhost"])
