import pytest
from playwright.sync_api import expect


@pytest.fixture(autouse=True, scope="package")
def patience():
    """A busy machine can take longer than Playwright's five seconds."""
    expect.set_options(timeout=30_000)
