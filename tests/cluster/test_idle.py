import time

from tests.support.remote import assert_counted_once, league_table


def test_sockets_that_say_nothing_for_a_minute_stay_open_and_present(cluster):
    match, table = league_table(cluster.people, cluster.urls, hands=1)
    with table:
        table.play_to(10)
        time.sleep(62)
        assert all(sitter["present"] for seat in table.seats for sitter in seat.latest("table")["seats"].values())
        assert_counted_once(cluster.people[0], match, table.finish())
        assert [seat.close_codes for seat in table.seats] == [[]] * 4
    assert not [server.log for server in cluster.servers if "Redis" in server.log]
