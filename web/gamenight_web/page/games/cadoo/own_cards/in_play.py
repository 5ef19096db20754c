"""Which own cards a game gets, and what is said beforehand if it gets only those."""

import json
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from gamenight.cadoo.cards import Card
from gamenight.cadoo.forecast import Forecast, forecast
from gamenight.english import listed
from gamenight_web.page.games.cadoo.cover.screen import OWN_CARDS, QUIET, SITTING
from gamenight_web.page.games.cadoo.own_cards import modes
from gamenight_web.page.games.cadoo.own_cards.packs import BAKED, PACKS, Pack, Packs, read_cards
from gamenight_web.page.games.cadoo.own_cards.spelling import are_spellings
from gamenight_web.page.platform.device import Task
from gamenight_web.page.play.slot import Plan
from gamenight_web.page.storage.store import Store
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui.page import Shell
from gamenight_web.page.ui.route import Route
from gamenight_web.page.ui.sheets import Question
from gamenight_web.page.ui.switches import Switch, set_switch, settings

YOUNG_SPELLERS = Switch("young_spellers", "Ages 4 to 6 can spell these too")  # asked as a game starts
_forecast = lru_cache(maxsize=1)(forecast)


class InPlay(NamedTuple):
    packs: Packs
    only: bool

    @property
    def cards(self) -> tuple[Card, ...]:
        if len(self.packs) == 1:
            return self.packs[0].cards
        return tuple({card.id: card for pack in self.packs for card in pack.cards}.values())

    @property
    def again(self) -> bool:
        """A spelling is no secret, and is learnt by meeting it again."""
        return self.only and are_spellings(self.cards)

    @property
    def title(self) -> str:
        names = [f"“{pack.name}”" for pack in self.packs]
        return f"Only {listed(names)}" if len(names) < 3 else f"Only {len(names)} of your packs"

    def forecast(self, store: Store, ages: Sequence[int]) -> Forecast:
        chosen = settings(store)
        sitting, quiet = SITTING.is_on(chosen), QUIET.is_on(chosen)
        return _forecast(self.cards, tuple(ages), sitting=sitting, quiet=quiet, again=self.again)


def every_pack(store: Store, baked: str) -> Packs:
    """The family's, and then any that the site was built with."""
    return (*store.get(PACKS, ()), *_baked(baked))


def in_play(store: Store, baked: str) -> InPlay:
    packs = every_pack(store, baked)
    chosen = modes.of(store, packs)
    return InPlay(
        tuple(pack for pack in packs if chosen[pack.id] != modes.OFF), modes.ONLY in chosen.values()
    )


def before_play(shell: Shell, plan: Plan, begin: Task) -> None:
    store, baked = shell.store, shell.device.baked_cards()
    # Without an "only" among the modes, no cards need be read.
    if modes.ONLY not in store.get(modes.MODES, {}).values() or not (playing := in_play(store, baked)).only:
        return begin()
    ages = [age for side in plan.options.get("ages", ()) for age in side] or plan.options["levels"]
    ahead = playing.forecast(store, ages)

    def play(*, young_spellers: bool) -> None:
        if young_spellers != YOUNG_SPELLERS.is_on(settings(store)):
            set_switch(store, YOUNG_SPELLERS.name, young_spellers)
        begin()

    answers: list[tuple[str, Task]] = [
        ("Let’s play!" if ahead.enough else "Play anyway", partial(play, young_spellers=False)),
        ("Change the packs", lambda: shell.go(Route("cadoo", OWN_CARDS.page))),
    ]
    if playing.again and 1 in ahead.short:
        answers.insert(1, (YOUNG_SPELLERS.label, partial(play, young_spellers=True)))
    return shell.ask(Question(shell, playing.title, [h.p[each] for each in ahead.sentences], *answers))


@lru_cache(maxsize=1)
def _baked(text: str) -> Packs:
    cards = read_cards(json.loads(text))
    return (Pack(BAKED, "This site’s cards", cards),) if cards else ()
