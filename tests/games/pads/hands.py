"""Hands to write on pads, and the same hands as the page's form sends them."""

from bs4 import BeautifulSoup

EVEN = {"bids": {"NS": 6, "EW": 7}, "tricks": {"NS": 6, "EW": 7}}
"""60 to 70."""
NS_BIG = {"bids": {"NS": 10, "EW": 4}, "tricks": {"NS": 10, "EW": 3}}
"""100 to −40."""
EW_BIG = {"bids": {"NS": 4, "EW": 10}, "tricks": {"NS": 3, "EW": 10}}


def poll_of(client, path):
    """What a page that is opened now goes on asking for."""
    return f"{path}?unless={BeautifulSoup(client.get(path).text, 'html.parser').select_one('.pad')['data-version']}"


def typed(hand, **extra):
    fields = {}
    for part in ("bids", "tricks"):
        for who, value in hand.get(part, {}).items():
            fields[f"{part}-{who}"] = value
            if len(who) == 2:
                fields[f"{part}-{who}-together"] = "on"
    return fields | extra
