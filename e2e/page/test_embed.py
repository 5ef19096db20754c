"""The game in a sample blog post on another site."""

import json

import pytest
from playwright.sync_api import expect

from e2e.harness import chromium, pages
from e2e.harness.first_moves import start_cadoo, tap
from e2e.harness.hands import Fingers
from e2e.harness.layout import layout_faults
from e2e.harness.scenes import Scene, show
from e2e.harness.servers import Plain, serving
from e2e.harness.tour import Tour
from e2e.page.test_screens import AXE
from gamenight_web.page.shell.frame_home import BOXES, pastimes
from gamenight_web.page.shell.games import COVERS
from gamenight_web.page.ui.actions import OPEN
from gamenight_web.page.ui.embed_code import embed_code
from gamenight_web.page.ui.route import Route
from tests.lengths import long
from tests.page.saves import cadoo, stored

POST = """<!doctype html>
<meta charset="utf-8"><link rel="icon" href="data:,"><title>A wet Sunday</title>
<body style="margin: 0 auto; width: 320px">
<h1>A wet Sunday</h1>
<input aria-label="Search the blog" autofocus>
<p style="height: 300px">We played this all afternoon.</p>
{code}
<p style="height: 2000px">Comments</p>
"""
FIRST_RELEASES_CODE = """<iframe src="{}?game=cadoo" title="Cadoo" width="100%" height="720"
style="border:0;max-width:100%" allow="fullscreen; screen-wake-lock"
loading="lazy" data-gamenight></iframe>"""
POST_STATE = "[document.activeElement.localName, scrollY, history.length]"
CANNOT_SAVE = "won’t let the game save"


@pytest.fixture
def blog(tmp_path):
    """`localhost` and 127.0.0.1 are different sites."""
    with serving(tmp_path, Plain) as server:
        yield server.url.replace("127.0.0.1", "localhost")


@pytest.fixture
def open_post(blog, tmp_path):
    def open_post(page, code):
        (tmp_path / "index.html").write_text(POST.format(code=code), "utf-8")
        page.goto(blog)
        frame = page.locator("iframe").element_handle().content_frame()
        frame.wait_for_selector("#app main")
        return frame

    return open_post


def test_the_runtime_waits_for_the_reader_and_the_script_sizes_the_frame(new_page, blog, open_post, faults):
    faults.delayed = "*.wasm"
    page = new_page(origins=[blog, faults.url], viewport={"width": 1000, "height": 650})
    frame = open_post(page, embed_code(faults.url, Route(), sized=True))
    expect(page.locator("iframe")).to_have_css("height", "618px")
    page.mouse.move(500, 500)
    page.mouse.wheel(0, 200)
    page.wait_for_load_state("networkidle")
    assert [path for path in faults.requested if "pyodide" in path or "pyscript" in path] == []
    assert frame.evaluate("document.documentElement.scrollWidth") == 320

    with page.expect_request("**/*.wasm"):
        tap(frame, OPEN(*BOXES))
    tap(frame, "open clueno new")
    expect(pages.control(frame, "start")).to_be_visible()


@pytest.mark.long
def test_a_frame_steals_nothing_hands_its_game_to_a_tab_and_offers_it_on_return(
    new_page, blog, open_post, site_url
):
    page = new_page(origins=[blog])
    frame = open_post(page, FIRST_RELEASES_CODE.format(site_url))
    history = page.evaluate("history.length")
    pages.wait_until_ready(frame)
    assert page.evaluate(POST_STATE) == ["input", 0, history]

    page.locator("iframe").scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    start_cadoo(frame)
    assert frame.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(POST_STATE) == ["iframe", scrolled, history]

    tap(frame, "menu")
    tap(frame, "fill")
    pages.wait_until(page, "document.fullscreenElement?.localName === 'iframe'")
    tap(frame, "menu")
    with page.context.expect_page() as opened:
        tap(frame, "own-tab")
    pages.wait_until_ready(opened.value)
    tap(opened.value, "reply 0")
    expect(pages.control(opened.value, "play swap")).to_be_visible()
    expect(opened.value.locator("#app")).to_contain_text("Ada")
    opened.value.close()

    frame = open_post(page, embed_code(site_url, Route(), sized=False))
    expect(frame.get_by_text("Carry on with Cadoo")).to_be_visible(timeout=pages.START_TIMEOUT_MS)


def test_a_frame_that_runs_off_the_screen_points_to_its_foot(new_page, blog, open_post, site_url):
    page = new_page(origins=[blog], viewport={"width": 390, "height": 820})
    frame = open_post(page, embed_code(site_url, Route(), sized=False))
    more = frame.get_by_role("button", name="More below")
    expect(more).to_be_hidden()
    frame.dispatch_event("body", "click")
    expect(more).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("scrollY") == 0
    more.click()
    expect(more).to_be_hidden()
    expect(page.locator("iframe")).to_be_in_viewport(ratio=0.99)


def plays_without_storage(frame):
    frame.frame_element().scroll_into_view_if_needed()  # Playwright cannot scroll a post to a sheet in it.
    pages.wait_until_ready(frame)
    assert (
        frame.evaluate("() => { try { localStorage } catch ({ name }) { return name } }") == "SecurityError"
    )
    start_cadoo(frame)
    expect(frame.locator(".warning")).to_contain_text(CANNOT_SAVE)


@pytest.mark.long
def test_text_is_copied_in_a_frame_that_is_not_allowed_the_clipboard(new_page, blog, open_post, site_url):
    page = new_page(origins=[blog], expected="[Pp]ermissions policy", viewport={"width": 390, "height": 1300})
    frame = open_post(page, FIRST_RELEASES_CODE.format(site_url))
    pages.wait_until_ready(frame)
    Fingers(frame).use("menu", "embed", "copy")
    expect(frame.locator("#toast")).to_have_text("Copied.")
    page.get_by_label("Search the blog").press("ControlOrMeta+V")
    assert page.get_by_label("Search the blog").input_value().startswith("<iframe")


def test_in_a_sandboxed_frame_one_tap_opens_a_puzzle_and_a_game_plays_on_unsaved(
    new_page, blog, open_post, site_url
):
    code = embed_code(site_url, Route(), sized=False).replace("<iframe", '<iframe sandbox="allow-scripts"')
    # Playwright's way of blocking workers itself throws in a sandbox.
    frame = open_post(new_page(origins=[blog], service_workers="allow"), code)
    tap(frame, "open cadoo five")
    expect(frame.locator(".card")).to_be_visible(timeout=pages.START_TIMEOUT_MS)
    assert layout_faults(frame) == []
    for action in ("home", OPEN(*BOXES), "open cadoo new"):
        tap(frame, action)
    plays_without_storage(frame)


@pytest.mark.long
def test_every_way_to_play_works_in_a_sandboxed_frame(new_page, blog, open_post, site_url):
    code = embed_code(site_url, Route(), sized=False).replace("<iframe", '<iframe sandbox="allow-scripts"')
    frame = open_post(new_page(origins=[blog], service_workers="allow", reduced_motion="reduce"), code)
    frame.frame_element().scroll_into_view_if_needed()
    tap(frame, OPEN(*BOXES))
    pages.wait_until_ready(frame)
    Tour(Fingers(frame)).everywhere()


@pytest.mark.long
def test_with_third_party_storage_blocked_it_plays_on_and_says_so(
    playwright, blog, open_post, site_url, tmp_path
):
    browser = chromium.require(playwright, chromium.WITH_PREFERENCES)
    blocked = {f"{site_url.rstrip('/')},*": {"setting": 2}}
    preferences = tmp_path / "profile/Default/Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(
        json.dumps({"profile": {"content_settings": {"exceptions": {"cookies": blocked}}}})
    )
    with playwright.chromium.launch_persistent_context(
        tmp_path / "profile", executable_path=browser, **pages.PHONE
    ) as context:
        problems = pages.watch(context, [blog, site_url])
        plays_without_storage(open_post(context.pages[0], embed_code(site_url, Route("cadoo"), sized=False)))
    assert problems == []


@pytest.mark.parametrize(
    "route",
    [Route(), *(long(route) for route in pastimes(COVERS))],
    ids=lambda route: route.page or "everything",
)
def test_a_frames_first_screen_fits_and_is_accessible_with_no_runtime(
    new_page, blog, open_post, faults, axe_source, route
):
    page = new_page(origins=[blog, faults.url])
    frame = open_post(page, embed_code(faults.url, route, sized=False))
    expect(frame.locator(".invitation")).to_be_visible()
    frame.evaluate(axe_source)
    assert frame.evaluate(AXE) == []
    for width, height in [(320, 480), (320, 720), (740, 340), (1000, 700)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "document.querySelector('iframe').style = 'position:fixed;inset:0;height:100%;border:0'"
        )
        pages.wait_until(frame, f"innerWidth === {width} && innerHeight === {height}")
        assert layout_faults(frame) == [], (width, height)
    assert [path for path in faults.requested if "pyodide" in path] == []


def test_the_preview_is_a_new_readers_screen_and_starts_no_second_runtime(still):
    page = still
    show(page, Scene(stored(cadoo(["a1"])), "", ("menu", "embed")))
    state = "[history.length, Object.entries(localStorage).filter(([key]) => key.includes(':')).sort()]"
    before, requests = page.evaluate(state), []
    page.on("request", lambda request: request.frame.parent_frame and requests.append(request.url))
    preview = page.frame_locator(".post iframe")
    expect(preview.get_by_text("Play with others")).to_be_visible()
    tap(page, "opens-on 1")
    expect(pages.control(preview, "start")).to_be_visible()  # and not the blogger's own game
    assert any("?game=cadoo" in url for url in requests)
    assert [url for url in requests if "pyodide" in url or url.endswith(".pack")] == []
    page.get_by_label("Picture link").click()
    pages.wait_until(page, "document.querySelector('.post img')?.naturalWidth === 1200")
    assert page.evaluate(state) == before
