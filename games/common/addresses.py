"""Whose request it is, for limits on those with no account."""

from ipaddress import IPv6Address, IPv6Network

from django.conf import settings


def visitor_address(peer: str, forwarded_for: str) -> str:
    """Only the entries that the host's own proxies add to X-Forwarded-For can be trusted."""
    address = peer
    if settings.PROXY_COUNT and forwarded_for:
        address = forwarded_for.split(",")[-settings.PROXY_COUNT :][0].strip()
    try:
        ipv6 = IPv6Address(address)
    except ValueError:
        return address
    # One home or phone has a whole /64 to choose its address from.
    return str(ipv6.ipv4_mapped or IPv6Network((int(ipv6), 64), strict=False))
