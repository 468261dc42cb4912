import asyncio
import os
import signal
from pathlib import Path

import psutil
import pytest

from games.bots import Level, choose
from games.bots.selfplay import play_game, shuffled_deals
from games.bots.strong import choose as choose_strongly
from games.engine import Ruleset, position
from games.live.bots.searcher import Searcher
from tests.support.server import wait_until

SEED = 1


@pytest.fixture(scope="module")
def telling():
    """A position in which the two levels differ, with the choice of each."""
    rules = Ruleset()
    for _, state in play_game(rules, (Level.NORMAL,) * 4, shuffled_deals(rules.cards, 1), SEED):
        if state.turn:
            now = position(state)
            if (normal := choose(now, Level.NORMAL, SEED)) != (hurried := choose_strongly(now, SEED, hurried=True)):
                return now, normal, hurried
    raise AssertionError("The levels never differ.")


@pytest.fixture
def searcher():
    searcher = Searcher(deadline=60, retry_seconds=0)
    # Where this process's own compiled search is, so that it is compiled only once.
    searcher.start(Path(os.environ["NUMBA_CACHE_DIR"]))
    yield searcher
    searcher.stop()


def think(searcher, position, level=Level.STRONG):
    return asyncio.run(searcher.think(position, level, SEED))


def warm(searcher):
    """The searcher's process, once it can search."""
    wait_until(searcher.warm_up, 180, "the search to be compiled")
    return psutil.Process(searcher.process.pid)


def test_normal_plays_until_the_search_is_warm(searcher, telling):
    now, normal, strong = telling
    assert think(searcher, now) == normal
    warm(searcher)
    assert think(searcher, now) == strong


def test_normal_plays_when_a_search_misses_its_deadline(searcher, telling):
    now, normal, strong = telling
    process = warm(searcher)
    process.send_signal(signal.SIGSTOP)
    searcher.deadline = 0.05
    assert think(searcher, now) == normal
    process.send_signal(signal.SIGCONT)
    searcher.deadline = 60
    assert think(searcher, now) == strong


def test_normal_plays_when_the_process_dies_and_a_new_one_takes_over(searcher, telling):
    now, normal, strong = telling
    process = warm(searcher)
    process.send_signal(signal.SIGSTOP)

    async def killed_in_mid_search():
        asyncio.get_running_loop().call_later(0.01, process.kill)
        return await asyncio.gather(*(searcher.think(now, Level.STRONG, SEED) for _ in range(5)))

    assert asyncio.run(killed_in_mid_search()) == [normal] * 5
    assert warm(searcher).pid != process.pid
    assert think(searcher, now) == strong


def test_a_process_that_stays_silent_is_replaced(searcher, telling):
    now, normal, _ = telling
    process = warm(searcher)
    process.send_signal(signal.SIGSTOP)
    searcher.deadline, searcher.hung_seconds = 0.05, 0
    assert think(searcher, now) == normal
    assert warm(searcher).pid != process.pid


def test_a_bot_ponders_at_full_effort_only_while_the_search_has_time(searcher):
    rules = Ruleset()
    states = play_game(rules, (Level.NORMAL,) * 4, shuffled_deals(rules.cards, 1), SEED)
    positions = (position(state) for _, state in states if state.turn)
    now = next(now for now in positions if choose_strongly(now, SEED) != choose_strongly(now, SEED, hurried=True))
    full, hurried = choose_strongly(now, SEED), choose_strongly(now, SEED, hurried=True)
    warm(searcher)

    async def ponder(tables):
        return await asyncio.gather(*(searcher.ponder(now, SEED) for _ in range(tables)))

    searcher.slow_seconds = 60
    assert asyncio.run(ponder(2)) == [full, None]
    assert asyncio.run(ponder(1)) == [full]
    searcher.slow_seconds = 0
    assert think(searcher, now) == hurried
    assert asyncio.run(ponder(1)) == [None]


def test_no_process_starts_for_the_rule_based_levels(searcher, telling):
    now, normal, _ = telling
    assert think(searcher, now, Level.NORMAL) == normal
    assert searcher.process is None
