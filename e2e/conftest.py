"""The built site, served with its real headers, and a browser that fails a test on any error."""

import re
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from e2e.harness import chromium, pages
from e2e.harness.scenes import Scene, show
from e2e.harness.servers import Faults, serving
from gamenight_web.page.platform.gestures import FINAL
from gamenight_web.site import npm, output
from gamenight_web.site.build import build

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, worker_id):
    """A folder that all the workers of this run share."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session")
def site(run_folder):
    """The folder of the built site. Copy it before changing it."""
    folder = run_folder / "site"
    with FileLock(run_folder / "site.lock"):
        if not output.is_site(folder):
            output.write(folder, build())
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    """Ends with a slash."""
    with serving(site) as server:
        yield server.url


@pytest.fixture
def faults(site):
    """The site at `faults.url`, on a server that the test can make slow or unreliable."""
    faults = Faults()
    with serving(site, faults.handler) as server:
        faults.url = server.url
        yield faults
        faults.release()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = chromium.launch(playwright)
    yield browser
    browser.close()


@pytest.fixture
def new_page(browser, site_url):
    """Makes a phone-sized page with storage of its own. Other keywords go to Playwright's `new_context`.

    `origins` names further servers that the test runs; `expected` is a pattern for errors that it provokes.
    """
    opened = []

    def new_page(*, origins=(), expected=None, browser=browser, **options):
        context = browser.new_context(**{**pages.PHONE, "service_workers": "block", **options})
        opened.append((context, pages.watch(context, [site_url, *origins]), expected))
        return context.new_page()

    yield new_page
    unexpected = []
    for context, problems, expected in opened:
        unexpected += [problem for problem in problems if not (expected and re.search(expected, problem))]
        context.close()
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture
def page(new_page):
    """Not yet opened: see `e2e.harness.pages.open_ready`."""
    return new_page()


@pytest.fixture(scope="session")
def started(browser, site_url):
    context = browser.new_context(**pages.PHONE, service_workers="block")
    problems = pages.watch(context, [site_url])
    page = pages.open_ready(context.new_page(), site_url)
    page.evaluate("Promise.all(['cadoo', 'clueno', 'more'].map(gamenight.load))")
    yield page, problems
    context.close()


@pytest.fixture
def shared(started):
    """A page that has started already, which saves seconds. Stage it with `e2e.harness.scenes.show`."""
    page, problems = started
    page.set_viewport_size(pages.PHONE["viewport"])
    page.emulate_media(media="screen", reduced_motion="no-preference")
    show(page, Scene({}))
    pages.put_the_remote_down(page)
    page.wait_for_timeout(1000 * FINAL)  # so that no tap is taken for an echo of the last test's
    yield page
    found, problems[:] = problems[:], []
    assert not found, "\n".join(found)


@pytest.fixture
def still(shared):
    shared.emulate_media(reduced_motion="reduce")
    return shared


@pytest.fixture(scope="session")
def test_packages():
    return npm.install(Path(__file__).parent / "harness/npm")


@pytest.fixture(scope="session")
def axe_source(test_packages):
    """Pass it to `page.evaluate`; the policy would refuse it as a script tag."""
    return (test_packages / "axe-core/axe.min.js").read_text("utf-8")
