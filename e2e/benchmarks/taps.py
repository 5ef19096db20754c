"""How quickly taps are answered, beside the site of format 1, and how long any task blocks the page.

Both sites play four-seat games by touch at a quarter of the processor, taking turns of a few taps each.

    python -m e2e.benchmarks.taps [--taps N] [--games NAME ...]
"""

import argparse
import json
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from e2e.harness import first_release, pages, players
from e2e.harness.games import seed_python, settled
from e2e.harness.hands import Fingers
from e2e.harness.servers import serving
from e2e.harness.sites import browsing
from gamenight import Match
from tests.page.playing import new_game
from tests.page.saves import NAMES

SLOWDOWN = 4
READING_MS = 1000  # between taps, as a quick player would
FINGER_DOWN_MS = 80
TAPS_IN_A_TURN = 3  # few, so that both sites meet the same changes in the machine's own speed
TARGET, LONGEST_TASK_MS = 0.65, 200

# From the moment of the click to the end of the frame that shows its result.
TIME_TAPS = """() => {
    window.taps = [];
    window.tasks = [];
    addEventListener("click", ({ target, timeStamp }) => {
        const action = target.closest("[data-do]")?.dataset.do;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => action && taps.push([action, performance.now() - timeStamp]);
        requestAnimationFrame(() => port2.postMessage(0));
    }, true);
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration)))
        .observe({ type: "longtask" });
}"""


class Release(NamedTuple):
    storage: Callable
    players: Callable


def _first_storage(game):
    document = {"format": 1, "over": False, "match": Match.start(game, NAMES[:4], seed=1).dumps()}
    table = {"notebooks": [{"help": "detective"}] * 4} if game == "clueno" else {}
    return {f"gamenight.{game}": json.dumps({**document, "table": table})}


def _storage(game):
    options = {"ages": [[2]] * 4} if game == "cadoo" else {"notes": [{"help": "detective"}] * 4}
    storage = new_game(game, people=4, **options).device.storage
    return {key: text for key, text in storage.items() if key.startswith("gamenight:")}


RELEASES = {
    "first": Release(_first_storage, first_release.players),
    "now": Release(_storage, lambda: vars(players)),
}


class Unhurried(Fingers):
    """Touches the glass and waits, so that none of Playwright's own scripts is timed with the tap."""

    def __init__(self, page, pause):
        super().__init__(page)
        self._pause = pause
        self._session = page.context.new_cdp_session(page)

    def _click(self, control, offset):
        box = control.bounding_box()
        finger = {"x": box["x"] + offset.real, "y": box["y"] + offset.imag}
        for kind, points, wait in (("touchStart", [finger], FINGER_DOWN_MS), ("touchEnd", [], self._pause)):
            self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(wait)


def opened(browser, url, release, game):
    context = browser.new_context(**pages.PHONE, service_workers="block")
    seed_python(context, 1)
    context.add_init_script(f"Object.assign(localStorage, {json.dumps(release.storage(game))})")
    page = pages.open_ready(context.new_page(), f"{url}?game={game}")
    settled(page)
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(2000)  # as everyone sits down
    return page


def script(page, release, game, pause=READING_MS):
    """Yields after each tap, for ever. In Clueno, each turn ends with a look at the notebook."""
    fingers, rng, choose = Unhurried(page, pause), Random(1), release.players()[f"next_{game}_action"]
    while True:
        offered = fingers.actions()
        action = choose(offered, rng) or "rematch"
        look = ("pane notes", "tab destination", "pane") * (action == "play end" and "pane notes" in offered)
        for each in (*look, action):
            fingers.use(each)
            yield


def throttle(page, rate):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return session


def compare(browser, urls, game, count):
    tabs = {name: opened(browser, urls[name], release, game) for name, release in RELEASES.items()}
    scripts = {name: script(tabs[name], RELEASES[name], game) for name in tabs}
    for page in tabs.values():
        page.evaluate(TIME_TAPS)
    for _ in range(count // TAPS_IN_A_TURN):
        for name, page in tabs.items():
            session = throttle(page, SLOWDOWN)  # A throttled page keeps a core busy even while it waits.
            list(islice(scripts[name], TAPS_IN_A_TURN))
            session.detach()
    medians = {name: report(f"{game}, {name}", page) for name, page in tabs.items()}
    ratio = medians["now"] / medians["first"]
    print(
        f"{game}: {ratio:.2f} of the first release's time: {'met' if ratio <= TARGET else 'MISSED'}",
        flush=True,
    )


def report(title, page):
    timed, tasks = page.evaluate("[taps, tasks]")
    page.context.close()
    times, by_kind = [time for _, time in timed], defaultdict(list)
    for action, time in timed:
        by_kind[" ".join(action.split()[:2])].append(time)
    slowest = sorted(by_kind, key=lambda kind: -median(by_kind[kind]))[:5]
    long = sum(task > LONGEST_TASK_MS for task in tasks)
    most = quantiles(times, n=20)[-1]
    print(
        f"{title}: {len(times)} taps, median {median(times):.0f} ms, 95% within {most:.0f} ms;"
        f" longest task {max(tasks, default=0):.0f} ms, {long} over {LONGEST_TASK_MS}\n  slowest:",
        ", ".join(f"{kind} {median(by_kind[kind]):.0f} ms" for kind in slowest),
    )
    return median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--taps", type=int, default=120)
    parser.add_argument("--games", nargs="+", default=["cadoo", "clueno"])
    options = parser.parse_args()
    with ExitStack() as stack:
        first = Path(stack.enter_context(tempfile.TemporaryDirectory()), "first")
        first_release.build(first)
        browser, url = stack.enter_context(browsing())
        urls = {"first": stack.enter_context(serving(first)).url, "now": url}
        for game in options.games:
            compare(browser, urls, game, options.taps)


if __name__ == "__main__":
    main()
