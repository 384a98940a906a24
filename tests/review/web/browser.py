"""Real Chromium on a workbench that is served from this process, which starts much sooner than the command."""

import shutil
import threading
from contextlib import contextmanager

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from review.web.listen import ListenAddress
from tests.review.web.fixtures import PASSWORD

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=60_000)


@contextmanager
def served(app):
    site, server = ListenAddress(), uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    with site.listening() as listener:
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        try:
            yield site.url(listener)
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def browser_at(url, **options):
    """Gives a function that logs an account in, in a window of its own. No page may raise or break its policy."""
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)

        def logged_in(name):
            page = browser.new_context(base_url=url, viewport={"width": 1366, "height": 768}, **options).new_page()
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            page.goto("/")
            page.get_by_label("账号").fill(name)
            page.get_by_label("密码").fill(PASSWORD)
            page.keyboard.press("Enter")
            page.wait_for_url(url)
            return page

        yield logged_in
    assert faults == []


@contextmanager
def browsing(workbench):
    with served(workbench.app) as url, browser_at(url) as logged_in:
        yield logged_in


def ready(page):
    page.wait_for_selector("#stage:not([aria-busy]) .leaf")
    return page
