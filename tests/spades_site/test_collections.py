from spades_site.server import interpreter


def collections_after(monkeypatch, *readings):
    """How many full collections follow from these amounts of memory, read a second apart."""
    now, collections = [readings[0]], []
    monkeypatch.setattr(interpreter.sys, "getallocatedblocks", lambda: now[0])
    monkeypatch.setattr(interpreter.gc, "collect", lambda: collections.append(now[0]))
    watcher = interpreter.FullCollections()
    for now[0] in readings:
        watcher.collect_if_grown()
    return len(collections)


def test_memory_that_stays_grown_is_collected_once(monkeypatch):
    assert collections_after(monkeypatch, 100, *[130] * 60) == 1


def test_a_large_request_that_comes_and_goes_causes_no_collection(monkeypatch):
    assert collections_after(monkeypatch, 100, *[300] * 8, *[110] * 60) == 0
