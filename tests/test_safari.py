"""Nothing on the site needs a later Safari than 15.4, unless it has a fallback."""

import json
import shutil
import subprocess
import tarfile

import pytest

from tests.support.safari import Markup, Scripts, Styles
from tests.support.server import ROOT

MDN = "@mdn/browser-compat-data@8.1.9"
# These scripts first ask whether the browser has push, or a full screen.
GUARDED = {
    "notifications.js": {
        *("Notification", "permission", "requestPermission", "getNotifications"),
        *("pushManager", "getSubscription", "subscribe", "unsubscribe"),
    },
    "projector.js": {"fullscreenEnabled", "fullscreenElement", "requestFullscreen"},
    "service-worker.js": {"showNotification"},
}


@pytest.fixture(scope="module")
def finders(tmp_path_factory):
    npm = shutil.which("npm") or pytest.skip("This test needs npm (on Debian: apt install npm).")
    folder = tmp_path_factory.mktemp("mdn")
    fetch = subprocess.run([npm, "pack", "--prefer-offline", MDN], cwd=folder, capture_output=True, text=True)
    if fetch.returncode:
        pytest.skip(f"npm could not fetch {MDN}: {fetch.stderr}")
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        mdn = json.load(package.extractfile("package/data.json"))
    return {"css": Styles(mdn), "js": Scripts(mdn), "html": Markup(mdn)}


@pytest.mark.parametrize("kind", ["css", "js", "html"])
def test_the_site_needs_nothing_later(finders, kind):
    paths = [
        path for top in ("games", "leagues", "spades_site", "templates") for path in ROOT.glob(f"{top}/**/*.{kind}")
    ]
    assert paths
    late = [
        f"{path.relative_to(ROOT)}:{line}: {name}"
        for path in paths
        for line, name in finders[kind](path.read_text())
        if name not in GUARDED.get(path.name, ())
    ]
    assert not late, "Safari 15.4 lacks these. Give each a fallback:\n" + "\n".join(late)


@pytest.mark.parametrize(
    ("kind", "source", "late"),
    [
        ("css", "a { width: min(1px, 9cqh) }", ["cqh"]),
        ("css", "a { width: 9vh; width: 9cqh }", []),
        ("css", "a { width: 9vh; width: calc(9cqh * var(--n)) }", ["cqh"]),
        ("css", "a { --n: 9vh; --n: 9cqh }", ["cqh"]),
        ("css", "a { color: color-mix(in srgb, red, blue) }", ["color-mix()"]),
        ("css", "a { color: rgb(from red r g b) }", ["a relative color"]),
        ("css", "@supports (width: 1cqh) { a { --n: 9cqh } }", []),
        ("css", "@supports not (width: 1cqh) { a { --n: 9cqh } }", ["cqh"]),
        ("css", "@supports (display: grid) { a { --n: 9cqh } }", ["cqh"]),
        ("css", "@media (width < 40rem) { a { overflow: clip } }", ["overflow: clip", "range_syntax"]),
        ("css", "@media (max-width: 40rem) { a:has(b) { height: 100dvh } }", []),
        ("css", "a { grid-template-columns: subgrid }", ["grid-template-columns: subgrid"]),
        ("css", "a { backdrop-filter: blur(1px) }", ["backdrop-filter"]),
        ("css", "a { -webkit-user-select: none; user-select: none }", []),
        ("css", "a:user-invalid { & b { top: 0 } }", ["nesting", ":user-invalid"]),
        ("css", "@starting-style { a { top: 0 } }", ["@starting-style"]),
        ("js", "cards.toSorted().at(-1)", ["toSorted"]),
        ("js", "`${Object.groupBy(cards, suit)} .toSorted()` // .toSorted()", ["groupBy"]),
        ("js", "fetch(url, { signal: AbortSignal.timeout(5) })", ["timeout"]),
        ("js", "navigator.wakeLock.request()", ["wakeLock"]),
        ("js", "navigator.wakeLock?.request()", []),
        ("js", 'if ("wakeLock" in navigator) navigator.wakeLock.request()', []),
        ("js", "form.requestSubmit(); form.inert = true", ["requestSubmit", "inert"]),
        ("js", "new OffscreenCanvas(1, 1); requestIdleCallback(go)", ["OffscreenCanvas", "requestIdleCallback"]),
        ("js", "text.split(/(?<=a)/)", ["a lookbehind"]),
        ("js", "class A { static { go() } }", ["a static block"]),
        ("html", '<search><p popover title="inert">', ["<search>", "popover"]),
    ],
)
def test_what_counts_as_late(finders, kind, source, late):
    assert [name for _, name in finders[kind](source)] == late
