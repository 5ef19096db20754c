"""What is wrong with the layout of the screen that a page is showing."""

from base64 import b64encode
from pathlib import Path

CHECK = (Path(__file__).parent / "layout.js").read_text("utf-8")
TRIES = 3  # The screen may change after its screenshot, as when the porter has finished thinking.


def layout_faults(page, *, colours=False):
    """`colours` takes a screenshot, which costs more than all the rest."""
    for _ in range(TRIES):
        before = page.inner_html("#app")
        screenshot = b64encode(page.screenshot(type="jpeg", quality=90)).decode() if colours else None
        faults = page.evaluate(CHECK, screenshot)
        if not faults or page.inner_html("#app") == before:
            break
    return faults
