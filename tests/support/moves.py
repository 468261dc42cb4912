"""A plain player that needs only the view."""


def next_message(view):
    """What to send now, or None if the game does not wait for this seat."""
    legal, turn = view["legal"], view["turn"]
    if not turn or turn["seat"] != view["you"]:
        return None
    if legal["look"]:
        return {"type": "look"}
    if legal["bids"]:
        return {"type": "bid", "turn": turn["number"], "bid": 3 if 3 in legal["bids"] else _least(legal["bids"])}
    if legal["pass"]:
        return {"type": "pass", "turn": turn["number"], "cards": view["hand"][: legal["pass"]]}
    return {"type": "play", "turn": turn["number"], "card": legal["cards"][0]} if legal["cards"] else None


def _least(bids):
    return next((bid for bid in bids if isinstance(bid, int)), bids[0])
