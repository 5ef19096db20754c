"""A television: only the arrows and Enter."""

import re

import pytest
from playwright.sync_api import expect

from e2e.harness.pages import control, open_ready, put_the_remote_down
from e2e.harness.scenes import Scene, every_scene, show
from gamenight_web.page.platform.gestures import FINAL, HARMLESS
from tests.page.saves import NAMES, cadoo, card_of, stored

TELEVISION = {"width": 1920, "height": 1080}
PARTS = 6
# Presses each arrow from each control that it has come to, and names the controls that it never came to.
OUT_OF_REACH = """() => {
    const press = (key) => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    document.activeElement.blur();
    press("ArrowDown");
    const reached = new Set([document.activeElement]);
    for (const start of reached) {
        for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
            start.focus();
            const tries = start.localName === "canvas" ? 150 : start.closest(".scroller") ? 8 : 1;
            for (let i = 0; i < tries && document.activeElement === start; i++) press(key);
            reached.add(document.activeElement);
        }
        for (const radio of start.closest("[role=radiogroup]")?.querySelectorAll("input") ?? [])
            reached.add(radio);
    }
    return [...document.querySelectorAll("#app :is(button, input, select, textarea, canvas[tabindex])")]
        .filter((e) => !reached.has(e) && !e.disabled && !e.closest("[inert]") && e.checkVisibility())
        .map((e) => e.dataset.do ?? e.outerHTML.slice(0, 80));
}"""


@pytest.fixture
def television(still):
    still.set_viewport_size(TELEVISION)
    return still


def test_the_first_arrow_finds_the_main_action(television):
    page, keyboard = television, television.keyboard
    show(page, every_scene()["roll"])
    keyboard.press("ArrowDown")
    keyboard.press("Enter")
    expect(control(page, "play swap")).to_be_visible()


def test_enter_as_the_very_first_key_shows_the_focus_and_presses_nothing(page, site_url):
    open_ready(page, site_url).keyboard.press("Enter")
    expect(control(page, "begin cadoo new")).to_be_focused()
    page.keyboard.press("Enter")
    expect(control(page, "start")).to_be_visible()


def test_the_first_arrow_on_the_board_passes_over_a_padlock(television):
    match = cadoo(("b1", "-", "c1", "-", "d1", "-"), card_of("act"), ("start", "got-it"), NAMES[:2])
    show(television, Scene(stored(match), "?game=cadoo"))
    expect(control(television, "pick place a1")).to_have_accessible_name(re.compile("locked"))
    television.keyboard.press("ArrowDown")
    expect(control(television, "pick place a2")).to_be_focused()


def test_the_pad_can_be_left_for_every_other_control(television):
    show(television, every_scene()["pad"])
    television.wait_for_selector("canvas#craft[width]")
    assert television.evaluate(OUT_OF_REACH) == []


def test_the_clay_explains_the_keys_in_place_of_dragging(television):
    show(television, every_scene()["clay"])
    expect(television.get_by_text("Drag to roll")).to_be_visible()
    television.keyboard.press("ArrowDown")
    expect(television.get_by_text("Enter starts a stroke")).to_be_visible()
    expect(television.get_by_text("Drag to roll")).to_be_hidden()


def test_the_pad_comes_first_and_its_edge_leads_to_the_verdict(television):
    page, keyboard = television, television.keyboard
    show(page, every_scene()["pad"])
    page.wait_for_selector("canvas#craft[width]")
    keyboard.press("ArrowDown")
    expect(page.locator("canvas#craft")).to_be_focused()
    for _ in range(40):
        keyboard.down("ArrowRight")  # held, so it stops at the edge
    keyboard.up("ArrowRight")
    expect(page.locator("canvas#craft")).to_be_focused()
    keyboard.press("Enter")  # It can be left with the crayon down,
    for _ in range(3):  # and a press too many does no harm.
        keyboard.press("ArrowRight")
        expect(control(page, "play got-it")).to_be_focused()


@pytest.mark.parametrize("presses", [1, 2])
def test_enter_leads_on_to_the_next_thing_to_press(television, presses):
    page, keyboard = television, television.keyboard
    show(page, every_scene()["place"]._replace(taps=()))
    keyboard.press("ArrowDown")
    for _ in range(presses):
        keyboard.press("Enter")
    expect(page.get_by_role("button", name="Put it here")).to_be_focused()
    keyboard.press("Enter")
    expect(control(page, "play roll")).to_be_focused()


def test_each_arrow_moves_one_square_of_the_board_whether_or_not_it_is_taken(television):
    show(television, every_scene()["place"]._replace(taps=()))
    television.focus("[data-spot=b1]")
    for key, spot in [("Down", "b2"), ("Right", "c2"), ("Right", "d2"), ("Down", "d3"), ("Left", "c3")]:
        television.keyboard.press(f"Arrow{key}")
        expect(television.locator(f"[data-spot={spot}]")).to_be_focused()


def test_after_a_held_peek_the_focus_goes_on_to_the_start_button(television):
    page, keyboard = television, television.keyboard
    show(page, every_scene()["combo-card"]._replace(taps=("eyes-shut",)))
    keyboard.press("ArrowDown")
    keyboard.down("Enter")
    expect(page.locator(".lens")).to_be_visible()
    keyboard.up("Enter")
    expect(control(page, "play start")).to_be_focused()
    page.wait_for_timeout(1000 * FINAL)
    keyboard.press("Enter")
    expect(page.get_by_role("button", name="We have real paper")).to_be_focused()


def test_the_focus_starts_on_the_middle_tile_and_stays_where_one_was_lifted(television):
    show(television, every_scene()["small-tiles"])
    television.keyboard.press("ArrowDown")
    for column in (4, 5):
        expect(television.get_by_label(f"Lift row 4, column {column}")).to_be_focused()
        television.keyboard.press("Enter")
        television.wait_for_timeout(2000 * HARMLESS)
        expect(television.get_by_label(f"Lifted: row 4, column {column}")).to_be_focused()
        television.keyboard.press("ArrowRight")


def test_enter_flips_a_switch(television):
    show(television, every_scene()["sofa-options"])
    television.keyboard.press("ArrowDown")
    television.keyboard.press("Enter")
    expect(television.get_by_role("switch").first).to_be_checked()


@pytest.mark.long
@pytest.mark.parametrize("part", range(PARTS))
def test_arrows_reach_every_control_of_every_screen(television, part):
    missed = {}
    for name, scene in list(every_scene().items())[part::PARTS]:
        show(television, scene)
        missed[name] = television.evaluate(OUT_OF_REACH)
        put_the_remote_down(television)
    assert {name: controls for name, controls in missed.items() if controls} == {}
