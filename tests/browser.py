"""Headless Chromium for the tests of the site and the preview. conftest.py hands these fixtures to every test."""

import shutil

import pytest

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 60_000
"""Milliseconds. Only a failing test waits this long."""


@pytest.fixture(scope="module")
def chromium():
    """The system's own browser, so that nothing is downloaded. Playwright holds the thread's event loop meanwhile."""
    from playwright.sync_api import expect, sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("chrome")
    if not program:
        pytest.fail("These tests need Chromium on the PATH. `make test` installs it.")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """Opens an address in a fresh profile. An uncaught error in a page's script fails the test."""
    contexts, errors = [], []

    def visit(address=None, device=DESKTOP, **options):
        contexts.append(context := chromium.new_context(**device, **options))
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.on("pageerror", errors.append)
        if address:
            page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors
