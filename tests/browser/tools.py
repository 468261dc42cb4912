import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

AXE = Axe()
HOST_NAME = "spades.test"
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}

# Chromium draws its address bar's popups as web pages, even headless, at nearly a second of CPU for each context.
# Only the last --disable-features counts, so the lines after the first repeat what matters from Playwright's own.
DISABLED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose,LensOverlay,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,AvoidUnnecessaryBeforeUnloadCheckSync"
)


def follow(control):
    """A click alone returns when the next page begins to arrive, before its text is there or its scripts have run."""
    control.click()
    control.page.wait_for_load_state()


def press(page, name):
    button, link = (page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    follow(button.or_(link).first)


def assert_accessible(page):
    """axe finds nothing serious, light or dark, and nothing makes the page scroll sideways."""
    # The scheme changes only colors, so the dark one needs only the rules that look at them.
    for scheme, rules in {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}.items():
        page.emulate_media(color_scheme=scheme)
        violations = AXE.run(page, options={"resultTypes": ["violations"], **rules}).response["violations"]
        serious = [
            (violation["id"], [node["html"] for node in violation["nodes"][:3]])
            for violation in violations
            if violation["impact"] in ("serious", "critical")
        ]
        assert not serious, f"{page.url} ({scheme}): {serious}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{page.url} scrolls sideways"


def screenshot(page, name, **options):
    """Saved only when SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", **{"full_page": True} | options)
