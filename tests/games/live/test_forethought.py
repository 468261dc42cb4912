"""A strong bot thinks during its table's pause, and hurries when the server had no time for that."""

import pytest

from games.bots import Level, choose
from games.live import bots


@pytest.mark.parametrize(
    ("pause_ms", "has_time", "expected"),
    [(700, True, ["ponder"]), (700, False, ["ponder", "think"]), (100, True, ["think"])],
)
def test_a_strong_bot_ponders_once_in_a_pause_that_is_long_enough(live, monkeypatch, pause_ms, has_time, expected):
    calls = {}

    async def ponder(position, seed):
        calls.setdefault(position.seat, []).append("ponder")
        return choose(position, Level.NORMAL, seed) if has_time else None

    async def think(position, level, seed):
        calls.setdefault(position.seat, []).append("think")
        return choose(position, Level.NORMAL, seed)

    monkeypatch.setattr(bots, "ponder", ponder)
    monkeypatch.setattr(bots, "think", think)
    party = live.casual("S", bot="strong", bot_delay_ms=pause_ms)
    for _ in range(8):
        if party.view["turn"]["seat"] == "S" and party.view["bids"]["S"] is None:
            party["S"].send("bid", turn=party.number, bid=3)
        if party.view["bids"]["W"] is None:
            live.wait(pause_ms / 1000)
    assert party.view["bids"]["W"] is not None
    assert calls["W"][: len(expected)] == expected
    assert ("think" in calls["W"]) == ("think" in expected)
