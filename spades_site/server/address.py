"""The address that the site gives out when the host has not set SPADES_BASE_URL."""

from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr
from django.conf import settings

SERVED_AT = "served_at"
EVERY_INTERFACE = ("0.0.0.0", "::")
HOME_NETWORKS = IPv4Network("192.168.0.0/16")
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


def lan_addresses() -> list[str]:
    """This machine's addresses, the one most likely on the Wi-Fi first."""
    found = [
        (adapter.name.startswith(VIRTUAL_ADAPTERS), address not in HOME_NETWORKS, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def serve_at(host: str, port: int) -> None:
    if settings.BASE_URL:
        return
    names = lan_addresses() if host in EVERY_INTERFACE else [f"[{host}]" if ":" in host else host]
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *names]
    settings.BASE_URL = f"http://{names[0] if names else 'localhost'}:{port}"
    (settings.DATA_DIR / SERVED_AT).write_text(settings.BASE_URL)


def recall() -> None:
    """Let a command make links to wherever the site was last served."""
    note: Path = settings.DATA_DIR / SERVED_AT
    if not settings.BASE_URL and note.exists():
        settings.BASE_URL = note.read_text()
