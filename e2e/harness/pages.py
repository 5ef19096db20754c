"""Opening the game in a browser, and noticing whatever should never happen there."""

import time
from textwrap import dedent
from urllib.parse import urlsplit

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
# Generous, since a busy machine may take this long to start Python.
START_TIMEOUT_MS = 90_000
HAS_SNAPSHOT = "caches.match('snapshot').then(Boolean)"


def wait_until_ready(page):
    """Works on a page or a frame, and fails at once, with the cause, if the runtime does."""
    page.wait_for_selector(
        "html:is([data-state=ready], [data-state=failed])", state="attached", timeout=START_TIMEOUT_MS
    )
    assert page.get_attribute("html", "data-state") == "ready", page.text_content("#loading-details")


def wait_until(page, expression):
    """Playwright's `wait_for_function` needs eval, which the page's policy forbids."""
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while not page.evaluate(expression):
        assert time.monotonic() < deadline, f"Still false: {expression}"
        page.wait_for_timeout(50)


def open_ready(page, url):
    page.goto(url)
    wait_until_ready(page)
    return page


def control(page, action):
    return page.locator(f'[data-do="{action}"]')


def put_the_remote_down(page):
    """After an arrow key, the page asks other questions until it is touched again."""
    page.dispatch_event("body", "pointerdown")
    page.dispatch_event("body", "pointerup")


def run_python(page, code):
    """In the page's own interpreter. Returns the last expression, which should be a string or a number."""
    return page.evaluate(
        """async (code) => {
          const pyodide = await globalThis[Symbol.for("gamenight.interpreter")];
          return pyodide.runPython(code, { globals: pyodide.toPy({}) });
        }""",
        dedent(code),
    )


def watch(context, origins):
    """Returns a list that gathers page errors, console errors (CSP too) and requests to other origins."""
    problems = []
    allowed = {urlsplit(origin).netloc for origin in origins}

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme not in ("data", "blob") and url.netloc not in allowed:
            problems.append(f"request to another origin: {request.url}")

    def on_console(message):
        if message.type == "error":
            problems.append(f"console error: {message.text} ({message.location['url']})")

    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda event: problems.append(f"page error: {event.error.stack or event.error}"))
    return problems
