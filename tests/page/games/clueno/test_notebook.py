"""The notebook on the page."""

import re

import pytest

from e2e.harness.players import envelope_of
from gamenight.clueno import notebook
from gamenight.clueno.cards import CARDS, KINDS, NAMES
from gamenight.clueno.explain import explain, ring_reason
from gamenight_web.page.household import people
from gamenight_web.page.household.person import id_by_name
from tests.page.playing import resume
from tests.page.saves import clueno, stored


def deduced(view):
    """A mark in another seat's column that only the detective makes."""
    plain, clever = notebook.clerk(view), notebook.detective(view)
    cells = ((card, seat) for card in CARDS for seat in range(4))
    return next(
        (cell for cell in cells if plain.mark(*cell) == "unknown" and clever.mark(*cell) == "has"), None
    )


MATCH = clueno(lambda view: view.phase == "choose" and deduced(view))
VIEW = MATCH.view(MATCH.seat)
CARD, SEAT = deduced(VIEW)
TAB = f"tab {next(kind for kind, cards in KINDS.items() if CARD in cards)}"
CELL, LABEL = f"cell {CARD} {SEAT}", f"{NAMES[CARD]}, {VIEW.names[SEAT]}: "


def notes(level):
    phone = resume(MATCH, briefed=VIEW.turn)
    phone.tap("lift", "pane notes", "tab more")
    phone.fill("notebook-help", level)
    phone.tap(TAB)
    return phone


def test_a_pencil_marks_nothing_for_the_others():
    markup = notes("pencil").markup
    assert ": Has it" not in markup
    assert ": Hasn’t" not in markup


def test_the_clerk_marks_what_was_heard_and_the_detective_what_follows():
    clerk, detective = notes("clerk"), notes("detective")
    assert ": Hasn’t" in clerk.markup
    assert f"{LABEL}Has it" not in clerk.markup
    assert f"{LABEL}Has it" in detective.markup


def test_the_detective_gives_each_cards_share():
    sheet = notebook.detective(VIEW)
    card = next(card for card in CARDS if 0.02 < sheet.share(card) < 0.98)
    phone = notes("detective")
    phone.tap(f"tab {next(kind for kind, cards in KINDS.items() if card in cards)}")
    assert f"{round(sheet.share(card) * 100)}%" in phone.text


def test_no_tap_waits_for_the_detective():
    phone = resume(MATCH, briefed=VIEW.turn, notebooks=[{"help": "detective"}] * 4)
    for action in ("lift", "pane notes", TAB):
        phone.app.tap(action)
    assert f"{LABEL}Has it" not in phone.markup
    phone.wait(0)
    assert f"{LABEL}Has it" in phone.markup


def test_tapping_a_deduced_mark_says_why():
    phone = notes("detective")
    phone.tap(CELL)
    assert explain(VIEW, CARD, SEAT) in phone.text


def test_tapping_a_ring_names_the_unseen_show_and_marks_nothing():
    sheet = notebook.clerk(VIEW)
    card, seat = next((card, seat) for card in CARDS for seat in range(4) if sheet.showed_one_of(card, seat))
    phone = notes("clerk")
    phone.tap(f"tab {next(kind for kind, cards in KINDS.items() if card in cards)}", f"cell {card} {seat}")
    assert ring_reason(VIEW, sheet, card, seat).words in phone.text
    assert not phone.saved.notes[VIEW.seat].marks


def test_own_marks_step_round_and_are_saved_with_the_note():
    phone, seen = notes("pencil"), []
    for _ in range(6):
        phone.tap(CELL)
        seen.append(phone.markup.partition(LABEL)[2].partition('"')[0])
    assert seen == ["Has it", "Hasn’t", "Maybe", "Blank", "Has it", "Hasn’t"]
    phone.tap("tab more")
    phone.fill("note", "<b>Ben</b> blinked")
    phone.reload()
    phone.tap("lift", "pane notes", TAB)
    assert f"{LABEL}Hasn’t" in phone.markup
    phone.tap("tab more")
    assert "<b>Ben</b> blinked" in phone.text


def test_an_own_mark_is_never_overwritten_by_a_deduction():
    phone = notes("pencil")
    phone.tap(CELL, CELL, "tab more")
    phone.fill("notebook-help", "detective")
    phone.tap(TAB)
    assert f"{LABEL}Hasn’t, but the clues say: Has it" in phone.markup


def test_own_marks_stand_beside_the_pictures_when_picking():
    phone = notes("pencil")
    suspect = next(card for card in KINDS["suspect"] if card not in VIEW.hand)
    phone.tap("tab suspect", f"cell {suspect} {SEAT}", "pick accuse")
    assert f"{VIEW.names[SEAT]}’s?" in phone.text
    assert ("Unmarked" in phone.text, "Could be" in phone.text) == (True, False)


def test_somebody_back_from_another_day_is_reminded_of_their_pencil_and_offered_the_clerk():
    phone = resume(MATCH, briefed=VIEW.turn, notebooks=[{"help": "pencil"}] * 4)
    phone.device.clock += 30 * 24 * 3600
    phone.tap("home", "open clueno", "lift")
    assert "mark your notebook yourself" in phone.text
    phone.tap("take-help clerk")
    assert "mark your notebook yourself" not in phone.text
    phone.tap("briefed", "pick accuse")
    assert "Could be" in phone.text


def test_a_players_own_marks_make_only_a_hunch():
    hunch, *others = (card for card in KINDS["suspect"] if card not in VIEW.hand)
    crossed = {f"{hunch} {seat}": "hasnt" for seat in range(4)}
    for marks in (crossed, {f"{card} {SEAT}": "has" for card in others}):
        phone = resume(MATCH, briefed=VIEW.turn, notebooks=[{"help": "pencil", "marks": marks}] * 4)
        phone.tap("lift", "pane notes")
        assert ("Hunch" in phone.text, "Solved" in phone.text) == (True, False)
        phone.tap("pick accuse")
        assert ("Your hunch" in phone.text, "Envelope!" in phone.text) == (True, False)


@pytest.mark.parametrize("level", ["clerk", "detective"])
def test_the_tabs_and_the_picker_agree_and_call_only_the_true_card_solved(level):
    solved = 0
    for turn in (9, 15, 21):
        match = clueno(lambda view, turn=turn: view.turn == turn and view.phase == "choose")
        envelope = envelope_of(stored(match)["gamenight:clueno"])
        wrong = {f"{card} {(match.seat + 1) % 4}": "has" for card in envelope}
        phone = resume(match, briefed=turn, notebooks=[{"help": level, "marks": wrong}] * 4)
        phone.tap("lift", "pane notes")
        tabs = re.findall(r'data-do="tab \w+".*?</button>', phone.markup)
        for step, (tab, card) in enumerate(zip(tabs, envelope, strict=False)):
            phone.tap(" ".join(["pick accuse", *envelope[:step]]))
            found = re.findall(r'(\S+)"><span class="clue">(?:(?!<button).)*Envelope!', phone.markup)
            assert found == ([card] if "Solved" in tab else [])
            solved += len(found)
    assert solved


def test_changing_the_help_changes_it_for_that_person_next_time(monkeypatch):
    changes = []
    monkeypatch.setattr(people, "update", lambda store, id, now, **changed: changes.append((id, changed)))
    notes("pencil")
    assert changes == [(id_by_name(VIEW.names[VIEW.seat]), {"help": "pencil"})]


def test_blank_notes_print_every_card_and_no_mark():
    phone = resume(MATCH)
    phone.tap("menu", "blank-notes", "print")
    assert all(name in phone.text for name in NAMES.values())
    assert phone.markup.count("<td></td>") == 21 * 4
    assert phone.asked("print")


def test_it_turns_to_the_kind_of_card_that_is_being_picked():
    match = clueno(lambda view: view.turn > 4 and view.phase == "choose")
    phone = resume(match, briefed=match.view(None).turn)
    phone.device.state = phone.device.state._replace(wide=True)
    phone.tap("lift")
    for pick, card in (("accuse", "plum"), ("accuse plum", "car"), ("accuse plum car", "stonehenge")):
        phone.tap(f"pick {pick}")
        assert phone.offers(f"cell {card}")
