"""What a case needs of a real browser: the local date, a list that scrolls, and the clipboard."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.harness.pages import control, open_ready
from e2e.harness.scenes import Scene, show, tap
from tests.page.games.clueno.case.casework import TODAYS, part_solved


@pytest.mark.long
def test_a_case_goes_by_the_local_date_keeps_each_hint_in_sight_and_copies_its_ticket(new_page, site_url):
    page = new_page(timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"])
    open_ready(page, site_url).set_viewport_size({"width": 320, "height": 480})
    page.clock.set_fixed_time(datetime(2027, 2, 28, 20, tzinfo=UTC))  # Monday morning in Auckland
    show(page, Scene(part_solved(TODAYS, steps=1), "?game=clueno#case", ("hint",)))
    expect(page.locator("h1")).to_have_text("Today’s case")
    scrolled = 0
    while control(page, "show").count():
        expect(page.locator(".case-leads")).to_be_in_viewport(ratio=0.9)
        scrolled += page.locator(".case-grid").evaluate("(grid) => grid.scrollTop")
        tap(page, "show", "hint")
    assert scrolled
    tap(page, "accuse", "charge", "share")
    expect(page.locator("#toast")).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith("?game=clueno#case/2027-03-01")


def test_ticking_a_clue_leaves_the_list_where_it_is(still):
    still.set_viewport_size({"width": 390, "height": 600})
    show(still, Scene(part_solved(TODAYS, steps=0), "?game=clueno#case/practice/5/1"))
    clues = still.get_by_role("group", name="Clues")
    box = clues.locator(".case-slip:has(.case-none) .case-box").last
    box.scroll_into_view_if_needed()
    before = clues.evaluate("(list) => list.scrollTop")
    box.click()
    expect(box).to_have_attribute("aria-pressed", "true")
    assert clues.evaluate("(list) => list.scrollTop") == before > 0
