"""Before Python is ready: nothing is lost, progress is real, and a failure is explained."""

import json

import pytest
from playwright.sync_api import expect

from e2e.harness.first_moves import tap
from e2e.harness.pages import control, open_ready, wait_until, wait_until_ready
from e2e.harness.scenes import Scene, show
from tests.lengths import long
from tests.page.households import at_home, family

FAILED_REQUEST = r"Failed to (load|fetch)|Refused to (apply|execute)"
PROGRESS = "document.getElementById('loading-progress').value"


def field(page, name):
    return page.locator(f'[data-field="{name}"]')


def violations(page, axe_source):
    page.evaluate(axe_source)
    return page.evaluate("axe.run('#loading').then(({ violations }) => violations.map(({ id }) => id))")


@pytest.fixture
def loading(new_page, faults):
    """A page whose runtime stops half way until `faults.release()`."""
    faults.delayed = "*.wasm"
    page = new_page(origins=[faults.url])
    page.goto(faults.url)
    return page


def ticked(page):
    return page.locator("[aria-pressed=true]").evaluate_all("(all) => all.map((it) => it.dataset.do)")


def test_setup_works_while_python_starts_and_back_or_a_reload_loses_nothing(loading, faults):
    for action in ("open cadoo new", "way race", "seat fox", "way teams", "seat fox", "seat panda"):
        tap(loading, action)
    chosen = ["seat fox", "way teams"]
    assert ticked(loading) == chosen
    loading.go_back()
    tap(loading, "open cadoo new")
    loading.reload()
    assert ticked(loading) == chosen
    expect(loading.locator("html")).to_have_attribute("data-state", "loading")

    faults.release()
    wait_until_ready(loading)
    assert ticked(loading) == chosen
    expect(control(loading, "start")).to_be_disabled()
    expect(loading.locator("#loading")).to_be_hidden()
    loading.go_back()
    expect(control(loading, "open cadoo new")).to_be_visible()


def test_options_and_a_name_can_be_set_while_python_starts_and_the_typing_goes_on(loading, faults):
    name, quiet = field(loading, "name"), field(loading, "switch quiet")
    tap(loading, "open cadoo new")
    tap(loading, "options")
    quiet.check()
    loading.go_back()
    expect(quiet).to_have_count(0)
    tap(loading, "person fox")
    tap(loading, "age 1")
    name.fill("Zo")
    loading.reload()
    expect(name).to_have_value("Zo")
    name.press("End")
    expect(loading.locator("html")).to_have_attribute("data-state", "loading")

    faults.release()
    wait_until_ready(loading)
    loading.keyboard.type("e\n")
    expect(loading.get_by_role("button", name="Change Zoe")).to_be_visible()
    tap(loading, "options")
    expect(quiet).to_be_checked()
    tap(loading, loading.get_by_role("dialog").get_by_role("button", name="Zoe").get_attribute("data-do"))
    expect(control(loading, "age 1")).to_have_attribute("aria-pressed", "true")


def test_a_second_tap_on_a_box_does_nothing_to_the_setup(loading, faults):
    # Both taps are made in one task, so that a busy machine cannot hold them a second apart.
    loading.evaluate(
        """["open clueno new", "seat fox"].forEach((action) =>
            document.querySelector(`[data-do="${action}"]`).dispatchEvent(
                new MouseEvent("click", { bubbles: true, detail: 1, clientX: 99, clientY: 400 })))"""
    )
    assert ticked(loading) == ["seat fox", "seat panda", "rival bolt"]
    assert [path for path in faults.requested if path.endswith(".pack")] == []


@pytest.mark.long
def test_a_return_visit_shows_the_household_before_python_starts(new_page, faults):
    page = new_page(origins=[faults.url], service_workers="block")
    show(open_ready(page, faults.url), Scene(at_home(family(4), 3), "?game=cadoo#new"))
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.reload()
    assert ticked(page) == ["seat ada", "seat ben", "seat mum", "way race"]
    tap(page, "seat gus")
    tap(page, "seat ben")
    tap(page, "start")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")

    held[0].continue_()
    expect(control(page, "play roll")).to_be_visible(timeout=60_000)
    match = json.loads(json.loads(page.evaluate("localStorage['gamenight:cadoo']"))["match"])
    assert match["names"] == ["Ada", "Mum", "Gus"]


def test_with_people_stored_but_no_screens_kept_the_setup_waits_rather_than_show_strangers(loading):
    loading.evaluate("localStorage['gamenight.cadoo.players'] = '{}'")
    loading.reload()
    tap(loading, "open cadoo new")
    expect(loading.get_by_text("Fetching the games")).to_be_visible()
    expect(control(loading, "seat fox")).to_have_count(0)


@pytest.mark.long
def test_a_tap_that_needs_python_waits_with_real_progress(loading, faults, axe_source):
    # Half of the largest file has come.
    wait_until(loading, f"{PROGRESS} > 0.25")
    control(loading, "open cadoo new").click()
    control(loading, "start").click()
    expect(loading.get_by_text("Fetching the games")).to_be_visible()
    assert loading.evaluate("document.getElementById('app').inert")
    assert violations(loading, axe_source) == []
    assert loading.evaluate(PROGRESS) < 0.4

    faults.release()
    wait_until_ready(loading)
    expect(control(loading, "play roll")).to_be_visible()
    expect(loading.locator("#app")).to_contain_text("Fox")
    assert not loading.evaluate("document.getElementById('app').inert")


def test_a_games_address_shows_its_setup_unless_there_is_a_game_to_resume(loading, faults):
    loading.goto(f"{faults.url}?game=clueno")
    expect(control(loading, "start")).to_be_visible()
    loading.evaluate("localStorage.setItem('gamenight:clueno', '{}')")
    loading.reload()
    expect(loading.get_by_text("Fetching the games")).to_be_visible()
    expect(control(loading, "start")).to_have_count(0)


def test_a_stalled_download_offers_to_try_again(new_page, faults):
    faults.delayed = "*.wasm"
    page = new_page(origins=[faults.url])
    page.clock.install()
    page.goto(faults.url)
    while not page.get_by_text("taking a long time").is_visible():
        assert page.evaluate("performance.now()") < 3_600_000
        page.clock.fast_forward(21_000)
    expect(page.locator("html")).to_have_attribute("data-state", "loading")


def test_morphing_keeps_what_the_user_and_the_painters_own(loading):
    def morph(label, name="name"):
        parts = f'<canvas></canvas><input data-field="{name}" value="stale"><button>{label}</button>'
        loading.evaluate("(markup) => gamenight.show(markup)", f'<main id="same">{parts}</main>')

    morph("One")
    loading.locator("#app canvas").evaluate("(canvas) => { canvas.width = 9; canvas.style.opacity = 0.5 }")
    field(loading, "name").fill("typed")
    morph("Two")
    expect(field(loading, "name")).to_have_value("typed")
    assert loading.locator("#app canvas").evaluate("(it) => [it.width, it.style.opacity]") == [9, "0.5"]
    morph("Two", "other")
    expect(field(loading, "other")).to_have_value("stale")
    loading.locator("#app button").focus()
    morph("Three")
    expect(loading.locator("#app button:focus")).to_have_text("Three")


def test_without_javascript_the_page_says_so(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url)
    expect(page.get_by_text("Game Night needs JavaScript")).to_be_visible()


def test_without_webassembly_the_page_says_so(page, site_url, axe_source):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site_url)
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    expect(page.get_by_text("needs WebAssembly")).to_be_visible()
    assert violations(page, axe_source) == []


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("*.wasm", "cut"),
        long("*.wasm", "wrong"),
        ("*/core.*.pack", "cut"),
        long("*/pyodide.asm.*", "missing"),
        long("*/core-*.js", "missing"),
        long("*/error-*.js", "missing"),
        ("*/style.*", "missing"),
        ("*/loader.*", "missing"),
    ],
)
def test_a_broken_download_is_explained(new_page, faults, pattern, fault):
    faults.spoilt = {pattern: fault}
    page = new_page(origins=[faults.url], expected=FAILED_REQUEST)
    page.goto(faults.url)
    expect(page.get_by_text("download broke").filter(visible=True)).to_have_count(1)
    expect(page.get_by_text("try again").filter(visible=True).last).to_be_visible()


@pytest.mark.long
def test_trying_again_keeps_the_taps_and_a_game_can_be_fetched_again(new_page, faults):
    faults.spoilt, faults.delayed = {"*/library.*": "wrong"}, "*.wasm"
    page = new_page(origins=[faults.url], expected=FAILED_REQUEST)
    page.goto(f"{faults.url}?game=cadoo")
    tap(page, "seat panda")
    faults.release()
    expect(page.locator("html")).to_have_attribute("data-state", "failed")

    faults.spoilt = {"*/clueno.*.pack": "missing"}
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_until_ready(page)
    assert ticked(page) == ["seat fox", "way together"]

    load = "gamenight.load('clueno').then(() => 'loaded', () => 'failed')"
    assert page.evaluate(load) == "failed"
    faults.spoilt = {}
    assert page.evaluate(load) == "loaded"


@pytest.mark.long
def test_an_error_in_python_is_shown_with_its_details(new_page, site_url, site):
    page = new_page(expected="ZeroDivisionError")
    broken = (site / "index.html").read_text("utf-8").replace("; main()", "; 1 / 0")
    page.route(site_url, lambda route: route.fulfill(body=broken, content_type="text/html"))
    page.goto(site_url)
    expect(page.get_by_text("could not start")).to_be_visible(timeout=60_000)
    expect(page.locator("#loading-details")).to_contain_text("ZeroDivisionError")
