from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CONTEXT_OPTIONS = {"reduced_motion": "reduce", "has_touch": True}


@contextmanager
def chromium(path):
    """Not for the whole run: Playwright keeps an event loop going, which other tests would meet."""
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=offline)
