"""Every screen of the page, each as what is stored and the taps that lead to it."""

import json
from datetime import date
from functools import cache
from typing import NamedTuple

from e2e.harness import own_card_scenes
from e2e.harness.backup_scenes import backup_scenes
from e2e.harness.cadoo_scenes import cadoo_scenes
from e2e.harness.case_scenes import case_scenes
from e2e.harness.clueno_scenes import clueno_scenes
from e2e.harness.games import settled
from e2e.harness.hands import Fingers, selector_of
from e2e.harness.home_scenes import home_scenes
from e2e.harness.people_scenes import people_scenes
from e2e.harness.scrapbook_scenes import scrapbook_scenes
from tests.page.saves import NAMES, cadoo, clueno, stored

LONGEST_NAMES = tuple(letter * 20 for letter in "WMQOGD")


class Scene(NamedTuple):
    storage: dict
    suffix: str = ""
    taps: tuple = ()


@cache
def every_scene(names=NAMES):
    cases = {name: Scene(*scene) for name, scene in case_scenes().items()}
    own = {name: Scene(*scene) for name, scene in own_card_scenes.scenes().items()}
    played = {name: Scene(*scene) for name, scene in clueno_scenes(names).items()}
    return {**cases, **own, **_common(names), **_cadoo(names[:4]), **played}


def _common(names):
    scrapbook = {name: Scene(*scene) for name, scene in scrapbook_scenes(names[:4]).items()}
    at_home = {name: Scene(*scene) for name, scene in home_scenes(names).items()}
    both = {**stored(cadoo(names=names[:4])), **stored(clueno(lambda view: True, names))}
    return {
        "home": Scene({}),
        **at_home,
        "home-carry-on": Scene(both),
        **scrapbook,
        "menu": Scene({}, "", ("menu",)),
        "embed": Scene({}, "", ("menu", "embed")),
        "cadoo-help": Scene({}, "", ("help",)),
        "clueno-help": Scene({}, "", ("help", "help clueno")),
        **{name: Scene(*parts) for name, parts in people_scenes(names).items()},
        "ask-first": Scene(both, "?game=cadoo#new", ("start",)),
        **{name: Scene(*parts) for name, parts in backup_scenes(names).items()},
    }


def _cadoo(names):
    return {name: Scene(*scene) for name, scene in cadoo_scenes(names).items()}


def show(page, scene):
    """Stage a scene on a page that is ready, without the cost of starting Python again."""
    page.evaluate(
        """([storage, suffix]) => {
            const go = (to) => {
                history.replaceState(history.state, "", location.pathname + to);
                dispatchEvent(new PopStateEvent("popstate"));
            };
            go("");
            // As another tab would do it, so that the page does not take this for storage being cleared.
            const era = localStorage["gamenight-era"] ?? "staged";
            localStorage.clear();
            Object.assign(localStorage, storage, { "gamenight-era": era, "gamenight-stamp": Math.random() });
            go(suffix);
        }""",
        [_with_clueno_played_today(scene.storage), scene.suffix],
    )
    settled(page)
    if page.locator("#scene-welcome-back").count():  # It came by way of Home, and a staged game has no date.
        tap(page, "carry-on")
    tap(page, *scene.taps)
    settled(page)


def _with_clueno_played_today(storage):
    """With no date, it would open on a reminder."""
    key = "gamenight:clueno"
    try:
        saved = json.loads(storage[key])
    except (KeyError, ValueError):
        return storage
    saved.setdefault("evening", date.today().isoformat())
    return {**storage, key: json.dumps(saved, separators=(",", ":"))}


def tap(page, *actions):
    """As a screen reader taps, which needs no pause between taps and no hold. A pair fills a field."""
    for action in actions:
        if isinstance(action, tuple):
            page.fill(f'[data-field="{action[0]}"]', action[1])
            continue
        page.dispatch_event(selector_of(action), "click")
        if action.startswith(("menu", "help", "hint")):
            settled(page)


class Instant(Fingers):
    def use(self, *actions):
        tap(self.page, *actions)
        self.page.evaluate("new Promise(requestAnimationFrame)")
