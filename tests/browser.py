"""Real Chromium against a real `up`. A test module asks for `open_browser`."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

TABLET, DESK = {"width": 1024, "height": 768}, {"width": 1440, "height": 900}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--disable-gpu",
]


def chromium():
    # The headless shell is Chromium without its window, which a full one draws for each sign-in.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=QUIET)


def sign_in(page, name, password):
    page.goto("/sign-in")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_selector(".who")


# For one module at a time: while Playwright's event loop runs, Django refuses to touch the database.
@pytest.fixture(scope="module")
def browser():
    if not chromium():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No Chromium or Chrome on PATH, so the browser tests did not run")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_browser(browser):
    """`open_browser(url, name, password)` gives a signed-in page. A script or policy error fails the test.

    With the `cookies` of an earlier sign-in it gives a blank page in that session, which saves a second sign-in.
    """
    contexts, errors = [], []

    def open_page(url, name, password, *, touch=False, cookies=None):
        contexts.append(
            browser.new_context(base_url=url, viewport=TABLET if touch else DESK, has_touch=touch)
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        if cookies:
            page.context.add_cookies(cookies)
        else:
            sign_in(page, name, password)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
