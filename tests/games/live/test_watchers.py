import pytest

from games.live import consumer
from games.live.admission import address_of
from games.live.audience import Audience


def counts(socket):
    return [frame["table"]["watchers"] for frame in socket.frames if "table" in frame]


def test_a_crowd_of_watchers_is_announced_once_a_second_and_the_last_count_arrives(live):
    party = live.casual("S")
    party["S"].frames.clear()
    crowd = [live.connect(party.game) for _ in range(20)]
    live.wait(0.9)
    assert counts(party["S"]) == [1]
    live.wait(0.2)
    assert counts(party["S"]) == [1, 20]
    assert {(len(socket.frames), socket.table["watchers"]) for socket in crowd} == {(2, 20)}

    for socket in crowd[5:]:
        socket.close()
    assert counts(party["S"]) == [1, 20]
    live.wait(1.1)
    live.wait(1.1)
    assert counts(party["S"]) == [1, 20, 5]


def test_a_watchers_arrival_does_not_go_over_the_others(live, monkeypatch):
    party = live.casual("S")
    live.connect(party.game)
    monkeypatch.setattr(Audience, "count", lambda *_: pytest.fail("Everyone was counted."))
    assert live.connect(party.game).view["you"] is None
    monkeypatch.undo()


def test_moves_and_players_are_announced_at_once_while_a_count_waits(live):
    party = live.casual("NS")
    first, second = live.connect(party.game), live.connect(party.game)
    party.step()
    assert first.seq == second.seq == party.anyone.seq
    party.leave("N")
    assert (second.table["seats"]["N"]["present"], second.table["watchers"]) == (False, 2)


def test_a_count_that_a_refresh_finds_also_waits_its_turn(live):
    party = live.casual("S")
    for _ in range(3):
        live.connect(party.game)
        live.loop.run_until_complete(live.registry.hubs[party.game.pk].refresh())
    assert party.table["watchers"] == 1
    live.wait(1.1)
    assert party.table["watchers"] == 3


def test_an_address_has_a_limit_of_watchers_with_no_account(live, ann, monkeypatch, settings):
    monkeypatch.setattr(consumer, "ANONYMOUS_SOCKETS_PER_ADDRESS", 2)
    settings.PROXY_COUNT, game = 1, live.casual("S").game

    def watch(address, user=None):
        return live.connect(game, user, headers={"x-forwarded-for": address})

    first, second, third = (watch("192.0.2.1") for _ in range(3))
    assert (first.closed, second.closed, third.closed) == (None, None, 4429)
    assert "Sign in" in third.frames[-1]["message"]
    assert (watch("192.0.2.2").closed, watch("192.0.2.1", ann).closed) == (None, None)
    first.close()
    assert watch("192.0.2.1").closed is None


@pytest.mark.parametrize(("proxies", "address"), [(0, "127.0.0.1"), (1, "192.0.2.2"), (2, "192.0.2.1")])
def test_only_the_hosts_own_proxies_say_what_an_address_is(settings, proxies, address):
    settings.PROXY_COUNT = proxies
    headers = [(b"x-forwarded-for", b"192.0.2.9, 192.0.2.1, 192.0.2.2")]
    assert address_of({"client": ["127.0.0.1", 5000], "headers": headers}) == address
