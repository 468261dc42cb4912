"""Chromium against a real server, over plain http and by a host name, so that no page has a secure context."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tools import DESKTOP, DISABLED_FEATURES, HOST_NAME
from tests.support.people import session_for
from tests.support.server import Server

TIMEOUT_MS = 30_000
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def _module_server(django_db_setup):
    with Server.on_test_database(host_name=HOST_NAME, SPADES_RATE_LIMITS="off") as server:
        yield server


# Playwright keeps an event loop running on this thread, which must end before any async test begins.
@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        pytest.skip("Browser tests need Chromium on the PATH (on Debian: apt install chromium).")
    flags = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1"]
    flags.append(f"--disable-features={DISABLED_FEATURES}")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


@pytest.fixture
def browse(chromium, server):
    """`browse(user)` gives a page in a browser of its own. A script error or a CSP violation fails the test.

    `secure=True` reaches the site as 127.0.0.1, which is a secure context. Other options are Playwright's.
    """
    contexts, problems = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def new_page(user=None, *, secure=False, **options):
        url = server.direct_url if secure else server.url
        context = chromium.new_context(**{"base_url": url, "viewport": DESKTOP, "reduced_motion": "reduce"} | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda error: problems.append(error.error.stack or error.error.message))
        context.on("console", note)
        if user:
            context.add_cookies([{"name": "sessionid", "value": session_for(user), "url": url}])
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert not problems
