"""Until it is solved, a case looks the same whatever its envelope holds."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from gamenight.clueno.cards import KINDS
from gamenight_web.page.games.clueno.case.which import Which
from tests.page.games.clueno.case.casework import MONDAY, accuse, case_of, phone_on

# A hint is meant to lead to the answer, and the envelope to tell it.
TELLING_NOTHING = ("pane", "tab", "take", "tick", "mark", "undo", "accuse", "name", "close")


def observed(monkeypatch, day, case, accused):
    monkeypatch.setattr(Which, "making", lambda _: iter([case]))
    phone, rng, seen = phone_on(day), Random(1), []
    for _ in range(60):
        verb = rng.choice([verb for verb in TELLING_NOTHING if phone.offers(verb)])
        phone.tap(rng.choice(phone.offers(verb)))
        seen.append((phone.markup, list(phone.device.asked)))
    phone.tap(*phone.offers("close")[:1])
    accuse(phone, accused)
    return seen, phone.text


@pytest.mark.parametrize("day", [MONDAY, MONDAY + timedelta(3)], ids=str)
def test_the_file_the_grid_and_an_accusation_are_the_same_for_another_envelope(monkeypatch, day):
    case = case_of(Which(day))
    others = [card for card in case.rows if card not in case.solution]
    twin = replace(case, solution=tuple(next(c for c in others if c in kind) for kind in KINDS.values()))
    seen, verdict = observed(monkeypatch, day, case, case.solution)
    twin_seen, twin_verdict = observed(monkeypatch, day, twin, case.solution)
    assert seen == twin_seen
    assert "Not those three" in twin_verdict
    assert "Not those three" not in verdict
