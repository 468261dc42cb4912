import pytest

from games.common.addresses import visitor_address


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "127.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (1, "127.0.0.1", "2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_a_visitor_cannot_choose_the_address_that_they_are_counted_by(settings, proxies, peer, forwarded, address):
    settings.PROXY_COUNT = proxies
    assert visitor_address(peer, forwarded) == address
