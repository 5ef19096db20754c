"""Home as it is first painted, a frame's Home, and the screens for when things go wrong."""

from itertools import pairwise

import pytest

from e2e.harness.layout import layout_faults
from e2e.harness.pages import open_ready
from e2e.harness.unstaged import show_markup, unstaged_screens

PARTS = ".home-top, .box, .things, .actions"


@pytest.mark.parametrize("size", [(320, 568), (390, 844)], ids=str)
def test_double_size_text_pushes_the_parts_of_home_apart(new_page, faults, size):
    faults.delayed = "*.wasm"
    page = new_page(origins=[faults.url], viewport={"width": size[0], "height": size[1]})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.goto(faults.url)
    boxes = [part.bounding_box() for part in page.locator(PARTS).all()]
    assert len(boxes) == 5
    assert all(above["y"] + above["height"] <= below["y"] for above, below in pairwise(boxes))


@pytest.mark.long
def test_the_screens_that_cannot_be_staged_fit_at_every_size(new_page, site_url):
    page, screens, faults = open_ready(new_page(reduced_motion="reduce"), site_url), unstaged_screens(), []
    page.evaluate("gamenight.load('cadoo')")
    for width, height in ((320, 568), (390, 720), (740, 340), (820, 1180), (1180, 820), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        for name, markup in screens.items():
            show_markup(page, markup)
            faults += [(width, name, fault) for fault in layout_faults(page)]
    assert faults == []
