import asyncio
import os
import signal
from pathlib import Path

import psutil
import pytest

from games.bots import Level, choose
from games.bots.selfplay import play_game, shuffled_deals
from games.engine import Ruleset, position
from games.thinking.pool import Pool

SEED = 1


@pytest.fixture(scope="module")
def telling():
    """A position in which the two levels differ, with the choice of each."""
    rules = Ruleset()
    for _, state in play_game(rules, (Level.NORMAL,) * 4, shuffled_deals(rules.cards, 1), SEED):
        if state.turn:
            now = position(state)
            if (normal := choose(now, Level.NORMAL, SEED)) != (strong := choose(now, Level.STRONG, SEED)):
                return now, normal, strong
    raise AssertionError("The levels never differ.")


@pytest.fixture
def pool():
    pool = Pool(deadline=60, retry_seconds=0)
    # Where this process's own compiled search is, so that it is compiled only once.
    pool.start(Path(os.environ["NUMBA_CACHE_DIR"]))
    yield pool
    pool.stop()


def think(pool, position, level=Level.STRONG):
    return asyncio.run(pool.think(position, level, SEED))


def warm(pool):
    """The pool's process, once it can search."""
    pool.warm_up()
    pool._warming.result(180)
    (process_id,) = pool._processes._processes
    return psutil.Process(process_id)


def test_normal_plays_until_the_search_is_warm(pool, telling):
    now, normal, strong = telling
    assert think(pool, now) == normal
    warm(pool)
    assert think(pool, now) == strong


def test_normal_plays_when_a_search_misses_its_deadline(pool, telling):
    now, normal, strong = telling
    process = warm(pool)
    process.send_signal(signal.SIGSTOP)
    pool.deadline = 0.05
    assert think(pool, now) == normal
    process.send_signal(signal.SIGCONT)
    pool.deadline = 60
    assert think(pool, now) == strong


def test_normal_plays_when_the_process_dies_and_a_new_one_takes_over(pool, telling):
    now, normal, strong = telling
    process = warm(pool)
    process.send_signal(signal.SIGSTOP)

    async def killed_in_mid_search():
        asyncio.get_running_loop().call_later(0.01, process.kill)
        return await asyncio.gather(*(pool.think(now, Level.STRONG, SEED) for _ in range(5)))

    assert asyncio.run(killed_in_mid_search()) == [normal] * 5
    assert warm(pool).pid != process.pid
    assert think(pool, now) == strong


def test_a_process_that_stays_silent_is_replaced(pool, telling):
    now, normal, _ = telling
    process = warm(pool)
    process.send_signal(signal.SIGSTOP)
    pool.deadline, pool.hung_seconds = 0.05, 0
    assert think(pool, now) == normal
    assert warm(pool).pid != process.pid


def test_no_process_starts_for_the_rule_based_levels(pool, telling):
    now, normal, _ = telling
    assert think(pool, now, Level.NORMAL) == normal
    assert pool._processes is None
