import operator
import os
import threading
import time

import psutil
import pytest

from games.live.bots.process import ProcessGoneError, SearchProcess, stop_all


@pytest.fixture
def process():
    process = SearchProcess(None, 0)
    yield process
    process.stop()


def test_calls_run_in_another_process(process):
    assert process.submit(os.getpid).result(60) == process.pid != os.getpid()


def test_a_call_that_raises_leaves_the_process_working(process):
    failing, following = process.submit(operator.truediv, 1, 0), process.submit(operator.add, 1, 2)
    assert isinstance(failing.exception(60), ZeroDivisionError)
    assert following.result(60) == 3


def test_a_canceled_call_is_never_run(process):
    process.submit(time.sleep, 0.1)
    assert process.submit(os._exit, 1).cancel()
    assert process.submit(operator.add, 1, 2).result(60) == 3


def test_stopping_in_mid_call_answers_everyone_and_leaves_nothing_behind():
    threads = set(threading.enumerate())
    process = SearchProcess(None, 0)
    process.submit(os.getpid).result(60)
    running, canceled, queued = (process.submit(time.sleep, 600) for _ in range(3))
    canceled.cancel()
    stop_all()
    late = process.submit(os.getpid)
    assert [type(future.exception(0)) for future in (running, queued, late)] == [ProcessGoneError] * 3
    assert not psutil.pid_exists(process.pid)
    assert set(threading.enumerate()) <= threads
