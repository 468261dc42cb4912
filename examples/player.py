"""Joins a game and plays it to the end. Needs `pip install httpx websockets`.

Usage: SPADES_TOKEN=spl_... python player.py https://spades.example.org/games/h3KqZ81mTf0c/
"""

import json
import os
import secrets
import sys

import httpx
from websockets.sync.client import connect

RANKS = "23456789TJQKA"


def strength(card):
    return 99 if card in ("BJ", "LJ") else RANKS.index(card[0]) + 13 * (card[1] == "S")


def choose(view, by_team):
    """The message for my turn. Put your own ideas here: `legal` lists all that the rules allow."""
    legal, turn = view["legal"], view["turn"]["number"]
    if legal["look"]:
        return {"type": "look"}
    if legal["bids"]:
        tricks = sum(card[0] in "AK" or strength(card) > 21 for card in view["hand"])
        partner = "NESW"["NESW".index(view["you"]) - 2]
        if by_team:  # Our partner's number, if they have spoken, was a suggestion, and we bid for us both.
            tricks += view["bids"][partner] or 0
        bid = min(legal["bids"], key=lambda bid: abs(bid - tricks) if isinstance(bid, int) else 99)
        return {"type": "bid", "turn": turn, "bid": bid}
    if legal["pass"]:
        return {"type": "pass", "turn": turn, "cards": sorted(view["hand"], key=strength)[: legal["pass"]]}
    return {"type": "play", "turn": turn, "card": max(legal["cards"], key=strength)}


site, game = sys.argv[1].rstrip("/").rsplit("/games/", 1)
headers = {"Authorization": f"Bearer {os.environ['SPADES_TOKEN']}"}
api = httpx.Client(base_url=f"{site}/api/v1/", headers=headers)
me = api.get("account/").raise_for_status().json()["username"]
details = api.get(f"games/{game}/").raise_for_status().json()
seats = details["seats"]
if not any(player and player["username"] == me for player in seats.values()):
    seat = next((seat for seat, player in seats.items() if not player), None) or sys.exit("Every seat is taken.")
    api.post(f"games/{game}/seats/", json={"seat": seat}).raise_for_status()

with connect(f"ws{site.removeprefix('http')}/ws/games/{game}/", additional_headers=headers) as socket:
    socket.send(json.dumps({"type": "ready", "entropy": secrets.token_hex(8)}))
    for message in map(json.loads, socket):
        if message["type"] == "error" and message["code"] != "stale":
            print(message["message"], file=sys.stderr)
        elif message["type"] == "state":
            view = message["view"]
            if view["phase"] == "finished":
                print(f"Winner: {view['winner']}. Score: {view['score']}")
                break
            if view["turn"] and view["turn"]["seat"] == view["you"] and any(view["legal"].values()):
                socket.send(json.dumps(choose(view, details["rules"]["bidding"] == "team")))
