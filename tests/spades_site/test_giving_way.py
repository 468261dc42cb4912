"""Long work waits for a loop that is behind, but never with a lock, and never for good."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread

import pytest
from django.db import transaction

from games.common import giving_way
from leagues import steps
from tests.leagues.scenes import Scene
from tests.support.people import client_for


@pytest.fixture
def loop(monkeypatch):
    loop, running = asyncio.new_event_loop(), Event()
    loop.call_soon(running.set)
    (thread := Thread(target=loop.run_forever)).start()
    running.wait()
    monkeypatch.setattr(giving_way, "_loop", loop)
    monkeypatch.setattr(giving_way, "WORK_SECONDS", 0)
    yield loop
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture
def catch_up(loop):
    """The loop is stuck until this is called."""
    loop.call_soon_threadsafe((free := Event()).wait)
    yield free.set
    free.set()


@pytest.fixture
def questions(loop, monkeypatch):
    asked, ask = [], loop.call_soon_threadsafe
    monkeypatch.setattr(loop, "call_soon_threadsafe", lambda callback: asked.append(ask(callback)))
    return asked


def test_work_goes_on_only_when_the_loop_has_caught_up(catch_up, monkeypatch):
    monkeypatch.setattr(giving_way, "LONGEST_REST_SECONDS", 60)
    with ThreadPoolExecutor() as threads:
        work = threads.submit(list, giving_way.giving_way("a"))
        with pytest.raises(TimeoutError):
            work.result(0.1)
        catch_up()
        assert work.result() == ["a"]


def test_work_finishes_even_if_the_loop_never_catches_up(catch_up):
    assert list(giving_way.giving_way("abc")) == ["a", "b", "c"]


@pytest.mark.django_db(transaction=True)
def test_steps_give_way_between_transactions_and_never_inside_one(questions):
    with transaction.atomic():
        steps.run_next(1)
    assert not questions
    steps.run_next(1)
    assert questions


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("file", ["export/schedule.csv", "export/schedule.xlsx", "calendar.ics"])
def test_a_file_gives_way_between_its_rows(file, questions):
    scene = Scene("ABCD")
    questions.clear()
    assert client_for(scene.organiser).get(f"/api/v1/seasons/{scene.season.pk}/{file}").status_code == 200
    assert len(questions) >= scene.season.matches.count() == 6
