"""What only a real browser can show: fingers and keys, history, other tabs, a full store, and files."""

import json
from functools import cache, partial

import pytest
from playwright.sync_api import expect

from e2e.harness.games import reload
from e2e.harness.hands import Fingers
from e2e.harness.pages import open_ready
from e2e.harness.scenes import every_scene, show, tap
from gamenight_web.page.platform.headless import MemoryStorage
from tests.page.phone import Phone
from tests.page.saves import documents

PRETEND_DEVICE = """
    window.asked = [];
    const release = async () => asked.push("asleep");
    navigator.wakeLock.request = async () => (asked.push("awake"), { release });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        { voiceURI: "cloud", lang: "en-US", localService: false, default: true },
        { voiceURI: "device", lang: "en-GB", localService: true, default: false },
    ];
    speechSynthesis.speak = ({ text, voice }) => asked.push(`${voice.voiceURI}: ${text}`);
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) { asked.push("note"); start.apply(this, when); };
    const { now } = Date;
    window.skipped = 0;
    Date.now = () => now() + skipped;
"""


@pytest.fixture
def page(shared):
    return shared


@pytest.fixture
def stage(page):
    return partial(staged, page)


def staged(page, scene):
    show(page, every_scene()[scene])
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return Fingers(page)


def touch(page, kind, *points):
    _session(page).send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@cache
def _session(page):
    return page.context.new_cdp_session(page)


def centre(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def stored_values(page):
    texts = documents(MemoryStorage(page.evaluate("({ ...localStorage })")))
    registry = Phone().app.catalogue.registry()
    return {name: registry.find(name).text(registry.find(name).parse(text)) for name, text in texts.items()}


def drawn(page):
    return json.loads(page.evaluate("localStorage['gamenight:drawing.cadoo.0012']"))["marks"]


def moves_saved(page, game):
    return len(json.loads(json.loads(page.evaluate(f"localStorage['gamenight:{game}']"))["match"])["log"])


def test_the_decoder_shows_only_while_a_finger_mouse_or_key_holds_it(page, stage):
    decoder, body = stage("combo-card").control("decode"), page.locator("body")
    finger = partial(touch, page)

    for press, release in [
        (lambda: (decoder.hover(), page.mouse.down()), page.mouse.up),
        (lambda: finger("touchStart", centre(decoder)), lambda: finger("touchEnd")),
        (lambda: finger("touchStart", centre(decoder)), lambda: finger("touchCancel")),
        (lambda: (decoder.focus(), page.keyboard.down("Space")), lambda: page.keyboard.up("Space")),
        (lambda: (decoder.focus(), page.keyboard.down("Enter")), lambda: page.keyboard.up("Enter")),
    ]:
        tap(page, "eyes-shut")
        press()
        expect(body).to_contain_text("Fish")
        release()
        page.evaluate("new Promise(requestAnimationFrame)")
        assert "Fish" not in page.content()
        page.wait_for_timeout(100)  # or the next tap would be taken for the key's own click


def test_a_double_tap_plays_one_move_and_does_not_fall_through(page, stage):
    page.mouse.dblclick(**centre(stage("roll-first").control("play roll")))
    assert moves_saved(page, "cadoo") == 1
    expect(page.locator('[data-do="play swap"]')).to_be_visible()


def test_a_finger_on_the_puzzles_own_picture_picks_that_answer(page, stage):
    page.touchscreen.tap(**centre(stage("pointing").control("point 1")))
    expect(page.get_by_role("button", name="Frog")).to_have_attribute("aria-pressed", "true")


def test_a_crayon_can_be_tapped_straight_after_a_quick_stroke(page, stage):
    stage("pad")
    for kind, x in [("touchStart", 60), *(("touchMove", x) for x in range(100, 340, 40)), ("touchEnd", None)]:
        touch(page, kind, *[{"x": x, "y": 300}] if x else [])
    crayon = page.get_by_role("button", name="Blue crayon")
    page.touchscreen.tap(**centre(crayon))
    expect(crayon).to_have_attribute("aria-pressed", "true")


def test_a_crayon_can_be_tapped_while_a_finger_rests_on_the_glass(page, stage):
    stage("pad")
    crayon, resting = page.get_by_role("button", name="Blue crayon"), {"x": 300, "y": 300, "id": 1}
    touch(page, "touchStart", resting)
    touch(page, "touchStart", resting, {**centre(crayon), "id": 2})
    touch(page, "touchEnd", {**centre(crayon), "id": 2})
    expect(crayon).to_have_attribute("aria-pressed", "true")
    touch(page, "touchEnd")
    assert len(drawn(page)) == 7


def test_hovering_draws_nothing_after_a_lost_mouse_up(page, stage):
    stage("pad")
    for kind, x, buttons in [("Pressed", 60, 1), ("Moved", 120, 1), ("Moved", 200, 0), ("Moved", 300, 0)]:
        event = {"x": x, "y": 300, "buttons": buttons, "button": "left" if buttons else "none"}
        _session(page).send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", **event})
    page.evaluate("new Promise(requestAnimationFrame)")
    assert len(drawn(page)[7][2]) == 2 * 3  # two points, of three numbers each


def test_a_pressed_control_looks_pressed_in_the_next_frame(page, stage):
    menu = stage("roll-first").control("menu")
    touch(page, "touchStart", centre(menu))
    sunk = menu.evaluate(
        "(it) => new Promise(requestAnimationFrame).then(() => getComputedStyle(it).translate)"
    )
    touch(page, "touchCancel")
    assert sunk == "0px 3px"


def test_talkback_opens_a_hold_with_its_click(page, stage):
    curtain = stage("curtain").control("lift")
    curtain.dispatch_event("pointerdown", {"pointerType": "mouse", "width": 1, "height": 1, "pressure": 0})
    curtain.dispatch_event("click", {"detail": 1, "buttons": 1})
    expect(curtain).to_have_count(0)


@pytest.mark.parametrize(("key", "then"), [("Enter", "pointermove"), (" ", "pointerdown")])
def test_a_key_just_let_go_does_not_swallow_a_screen_readers_click(page, stage, key, then):
    # All in one task, so that the click follows as closely on a busy machine as on a fast one.
    stage("roll-first").control("menu").evaluate(
        """(menu, [key, then]) => {
            document.body.dispatchEvent(new KeyboardEvent("keyup", { key, bubbles: true }));
            menu.dispatchEvent(new PointerEvent(then, { width: 0, height: 0, bubbles: true }));
            menu.click();
        }""",
        [key, then],
    )
    expect(page.locator(".sheet")).to_be_visible()


def test_escape_is_left_to_a_keyboard_that_is_composing(page, stage):
    stage("menu")
    page.dispatch_event("#sheet-title", "keydown", {"key": "Escape", "isComposing": True})
    expect(page.locator(".sheet")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".sheet")).to_have_count(0)


@pytest.mark.long
def test_a_reload_in_the_middle_of_a_stroke_keeps_the_stroke(page, stage):
    stage("pad")
    page.mouse.move(100, 250)
    page.mouse.down()
    page.mouse.move(300, 280, steps=5)
    reload(page)
    assert len(drawn(page)) == 7 + 1
    expect(page.locator("#craft")).to_be_visible()


def test_the_curtain_needs_a_hold_and_lifting_the_finger_taps_nothing(page, stage):
    fingers = stage("curtain")
    fingers.control("lift").click()
    page.wait_for_timeout(900)
    before = moves_saved(page, "clueno")
    fingers.use("lift")
    expect(page.locator(".desk-choose")).to_be_visible()
    assert moves_saved(page, "clueno") == before
    fingers.use("hide", "menu")
    page.get_by_label("Tap instead of hold").check()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="tap to open").click()
    expect(page.locator(".desk-choose")).to_be_visible()


@pytest.mark.long
def test_back_closes_a_sheet_over_the_first_page_and_returns_from_the_cards(new_page, site_url):
    page = new_page()
    page.goto(f"{site_url}licences.txt")
    fingers = Fingers(open_ready(page, site_url))
    fingers.use("menu", "embed")
    for left in ("#sheet-menu", ".home:not([inert])"):
        page.evaluate("history.back()")
        expect(page.locator(left)).to_be_visible()
        page.wait_for_timeout(200)  # a step that only closed something is taken back
    fingers.use("open cadoo new", "shelf", "back")
    page.evaluate("history.back()")
    expect(page.locator(".home")).to_be_visible()
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{site_url}licences.txt")


@pytest.mark.long
def test_back_closes_a_sheet_then_the_curtain_then_the_game_and_forward_returns(new_page, site_url):
    page = new_page()
    fingers = Fingers(open_ready(page, site_url))
    fingers.use("open clueno new", "start", "lift", "hide", "help")

    def travel(way, selector, url):
        page.evaluate(f"history.{way}()")
        expect(page.locator(selector)).to_be_visible()
        page.wait_for_timeout(200)  # a step that only closed something is taken back
        expect(page).to_have_url(site_url + url)

    travel("back", ".curtain:not([inert])", "?game=clueno")
    fingers.use("lift")
    travel("back", ".curtain", "?game=clueno")
    travel("back", ".home", "")
    travel("forward", ".curtain", "?game=clueno")


@pytest.mark.parametrize(
    "leave", ["dispatchEvent(new Event('blur'))", "dispatchEvent(new Event('pagehide'))"]
)
def test_leaving_for_another_app_brings_the_curtain_down_at_once(page, stage, leave):
    stage("turn")
    assert page.evaluate(f"{leave}, document.querySelector('main').className").endswith("curtain")


@pytest.mark.long
def test_the_timer_keeps_the_screen_awake_and_rings_on_time_after_a_sleep(new_page, site_url):
    page = new_page()
    page.add_init_script(PRETEND_DEVICE)
    fingers = staged(open_ready(page, site_url), "combo-card")
    fingers.use("speak", "play start")
    expect(page.locator(".countdown")).to_contain_text("5")
    page.evaluate("skipped = 61_000")
    expect(page.locator(".countdown")).to_contain_text("Time!")
    expect(page.locator(".flash")).to_be_attached()
    page.wait_for_timeout(300)
    spoken, *rest = page.evaluate("asked")
    assert spoken.startswith("device: Draw it!")
    assert "Fish" not in spoken
    assert list(dict.fromkeys(rest)) == ["awake", "asleep", "note"]


@pytest.mark.long
def test_two_tabs_follow_each_other(page, stage, site_url):
    first = stage("roll-first")
    other = open_ready(page.context.new_page(), f"{site_url}?game=cadoo")
    first.use("play roll")
    Fingers(other).use("play swap")
    first.use(*{"play start", "play look"}.intersection(first.actions()))
    expect(other.locator(".running")).to_be_visible()
    other.close()
    assert moves_saved(page, "cadoo") == 3


@pytest.mark.long
def test_a_full_store_keeps_the_game_and_its_drawings(new_page, site_url):
    page = open_ready(new_page(), site_url)
    fingers = staged(page, "pad")
    page.evaluate(
        """() => {
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                try { localStorage.other = (localStorage.other ?? "") + "x".repeat(size); } catch {}
            }
        }"""
    )
    fingers.use("play miss", "onward", "onward", "play roll")
    assert "gamenight:drawing.cadoo.0012" in page.evaluate("Object.keys(localStorage)")
    reload(page)
    expect(page.locator('[data-do="play swap"]')).to_be_visible()


def test_files_go_out_and_come_in(page, stage, tmp_path):
    def downloaded(action):
        with page.expect_download() as download:
            tap(page, action)
        return download.value.path()

    stage("gallery")
    assert downloaded("keep").read_bytes().startswith(b"\x89PNG")
    tap(page, "close", "menu", "open cadoo cards", "add-to")
    (tmp_path / "cards.csv").write_bytes("kind;answer\r\ndraw;Crème brûlée\r\n".encode("cp1252"))
    page.set_input_files("[type=file]", tmp_path / "cards.csv")
    tap(page, "add-cards")
    page.get_by_role("button", name="Share").dispatch_event("click")
    assert "Crème brûlée" in downloaded("save-file").read_text("utf-8")
    everything = stored_values(page)
    tap(page, "close", "menu")
    backup = downloaded("export")
    stage("menu")
    page.get_by_label("Open a backup").set_input_files(backup)
    tap(page, "reply 0")
    expect(page.locator(".toast")).to_contain_text("Everything was brought in")
    assert stored_values(page) == everything


def test_printing_gives_only_the_blank_notes(page, stage):
    stage("blank-notes")
    page.emulate_media(media="print")
    expect(page.locator("main")).to_be_hidden()
    expect(page.get_by_role("button", name="Print")).to_be_hidden()
    expect(page.get_by_role("rowheader")).to_have_count(21)


def test_a_flick_rolls_the_die_once(page, stage):
    start, touch = centre(stage("roll-first").control("play roll")), page.context.new_cdp_session(page)
    for kind, up in (("touchStart", 0), ("touchMove", 40), ("touchMove", 160)):
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{**start, "y": start["y"] - up}]}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator('[data-do="play swap"]')).to_be_visible()
    assert moves_saved(page, "cadoo") == 1


@pytest.mark.long
def test_the_pad_keeps_its_size_and_its_stroke_when_time_is_up(new_page, site_url):
    page = new_page()
    page.add_init_script(PRETEND_DEVICE)
    staged(open_ready(page, site_url), "pad")
    pad = page.locator("#craft")
    box = pad.bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 40, box["y"] + 20)
    page.evaluate("skipped = 61_000")
    expect(page.locator(".countdown")).to_contain_text("Time!")
    page.mouse.move(box["x"] + box["width"] - 20, box["y"] + 20, steps=4)
    page.mouse.up()
    assert pad.bounding_box() == box
    *_, steps = json.loads(page.evaluate("localStorage['gamenight:drawing.cadoo.0012']"))["marks"][-1]
    assert sum(steps[3::3]) > 700


def test_a_browser_that_forces_dark_colours_leaves_the_secret_alone(page, stage):
    stage("decoded")
    assert set(page.locator(".lens b").evaluate("b => getComputedStyle(b).colorScheme").split()) == {
        "only",
        "light",
    }
