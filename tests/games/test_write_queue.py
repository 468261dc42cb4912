"""SQLite's writers take turns."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import IntegrityError, connection, transaction

from games.common.sqlite3.base import queues
from games.common.sqlite3.queue import WriteQueue, go_first
from games.models import Game, Place
from tests.support.server import wait_until


def test_a_writer_who_gives_up_leaves_the_queue():
    queue = WriteQueue()
    assert (queue.acquire(1), queue.acquire(0.01), len(queue)) == (True, False, 0)
    queue.release()
    assert queue.acquire(0)


if connection.vendor == "sqlite":

    def test_writes_go_in_order_of_arrival_but_moves_go_first(transactional_db):
        queue = queues[str(connection.settings_dict["NAME"])]

        def write(name):
            if name == "move":
                go_first()
            Game.objects.create(id=name, rules={})
            connection.close()

        with ThreadPoolExecutor(4) as pool, transaction.atomic():
            for waiting, name in enumerate(["c", "a", "move", "b"], 1):
                pool.submit(write, name)
                wait_until(lambda waiting=waiting: len(queue) == waiting)
        stored = Game.objects.raw(f"SELECT * FROM {Game._meta.db_table} ORDER BY rowid")
        assert [game.pk for game in stored] == ["move", "c", "a", "b"]

    def test_a_commit_that_fails_gives_up_its_turn(transactional_db):
        with pytest.raises(IntegrityError), transaction.atomic():
            Place.objects.create(game_id="nowhere", seat="N")
        queue = queues[str(connection.settings_dict["NAME"])]
        assert queue.acquire(0)
        queue.release()
