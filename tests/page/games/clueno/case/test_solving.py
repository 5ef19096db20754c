"""Solving a case: the file, the grid, hints, accusations, the lesson and the result."""

from datetime import timedelta
from random import Random

import pytest

from gamenight.clueno.cards import KINDS
from gamenight.clueno.cases import reasoning
from gamenight.clueno.notebook import ENVELOPE
from gamenight.clueno.wording import SHORT_NAMES
from gamenight_web.page.games.clueno.case import pencil
from gamenight_web.page.games.clueno.case.sitting import LESSON_PAUSE
from gamenight_web.page.games.clueno.case.which import LESSON, Which
from tests.page.games.clueno.case.casework import (
    MONDAY,
    TODAYS,
    accuse,
    attempt,
    case_of,
    phone_on,
    result,
    solve,
    tap_cell,
    visit,
)

CASE = case_of(TODAYS)
CULPRIT = CASE.solution[0]
INNOCENT = next(card for card in KINDS["suspect"] if card in CASE.rows and card != CULPRIT)


def marks(phone, which=TODAYS):
    return pencil.shown(case_of(which), attempt(phone, which).strokes)


def test_the_file_has_the_title_the_story_and_every_clue_in_words_and_pictures():
    phone = phone_on()
    assert all(words in phone.text for words in ("Today’s case", CASE.title, *CASE.story))
    for clue in CASE.clues:
        assert f"{clue.witness} {clue.phrase}" in phone.text
        assert all(SHORT_NAMES[card] in phone.text and f"art-{card}" in phone.markup for card in clue.cards)


def test_no_case_is_made_and_no_hint_is_found_inside_a_tap(monkeypatch):
    phone, making, steps = phone_on(page="case/days"), Which.making, []
    monkeypatch.setattr(Which, "making", lambda which: (steps.append(1) or each for each in making(which)))
    phone.app.tap(f"open clueno case/{MONDAY}")
    assert not steps
    phone.wait(0)
    assert steps
    phone.tap("pane grid")
    phone.app.tap("hint")
    assert "Look at" not in phone.text
    phone.wait(0)
    assert "Look at" in phone.text


def test_a_square_goes_cross_tick_blank_and_a_tick_crosses_off_what_it_must():
    phone, cell = phone_on(), (CULPRIT, ENVELOPE)
    tap_cell(phone, cell)
    assert marks(phone) == {cell: "hasnt"}
    tap_cell(phone, cell)
    assert [marks(phone)[each] for each in (cell, (CULPRIT, 1), (INNOCENT, ENVELOPE))] == [
        "has",
        "hasnt",
        "hasnt",
    ]
    tap_cell(phone, cell)
    assert marks(phone) == {}


def test_undo_outlasts_a_reload_and_brings_back_a_wiped_grid():
    phone = phone_on()
    tap_cell(phone, (CULPRIT, 1), times=2)
    phone.tap("menu", "wipe")
    assert marks(phone) == {}
    phone.reload()
    phone.tap("undo", "undo")
    assert marks(phone) == {(CULPRIT, 1): "hasnt"}


def test_old_strokes_are_folded_together_without_losing_a_mark():
    rng, strokes, every = Random(1), "", ""
    for _ in range(600):
        new = pencil.stroke(
            [(rng.choice(CASE.rows), rng.choice(CASE.columns))], rng.choice(list(pencil.NEXT))
        )
        strokes, every = pencil.drawn(strokes, new), every + new
    assert pencil.made(strokes) == pencil.made(every)
    assert len(strokes.split()) == pencil.MOST_UNDOS


def test_the_clue_in_hand_is_beside_the_grid_and_gives_way_to_the_next_when_ticked_off():
    phone = phone_on()
    phone.tap("tick 2", "take 1")
    assert (phone.offers("tick"), bool(phone.offers("mark"))) == (["tick 1"], True)
    phone.tap("tick 1")
    phone.reload()
    assert phone.offers("tick") == ["tick 3"]


def test_ticking_off_a_plain_clue_makes_its_marks_and_one_that_needs_thought_makes_none():
    for number, clue in enumerate(CASE.clues):
        phone = phone_on()
        phone.tap(f"tick {number}")
        mark = {"none": "hasnt", "seen": "has"}.get(clue.kind)
        given = {(card, clue.seat): mark for card in clue.cards if mark and card not in CASE.hand}
        assert (pencil.made(attempt(phone).strokes), attempt(phone).hints) == (given, 0)
    assert len({clue.kind for clue in CASE.clues}) == 3


@pytest.mark.parametrize(("days", "is_offered"), [(0, False), (4, True)], ids=["Monday", "Friday"])
def test_an_easy_case_follows_the_lesson_if_todays_is_hard(days, is_offered):
    phone = phone_on(MONDAY + timedelta(days), taught=False)
    solve(phone, LESSON)
    assert ("open clueno case/practice/1" in phone.actions) == is_offered
    assert "open clueno case" in phone.actions


def test_a_solved_case_ends_its_story():
    phone = phone_on()
    solve(phone)
    ending = "fled by limousine, but you were waiting at York Minster. You have the whispering umbrella back!"
    assert f"Mustard {ending}" in phone.text


def test_a_hint_first_points_and_then_says_what_follows_and_is_counted_once():
    phone, step = phone_on(), reasoning(CASE)[0]
    phone.tap("pane grid", "hint")
    assert f"Look at clue {step.clue + 1}." in phone.text
    assert step.sentence not in phone.text
    assert marks(phone) == {}
    phone.reload()
    phone.tap("hint", "show")
    assert step.sentence in phone.text
    assert all(marks(phone)[cell] == step.mark for cell in step.cells)
    assert (attempt(phone).hints, attempt(phone).hinted) == (1, 1 << step.clue)


def test_a_hint_finds_a_wrong_mark_before_anything_else_even_one_made_after_a_nudge():
    phone = phone_on()
    phone.tap("pane grid", "hint")
    tap_cell(phone, (INNOCENT, ENVELOPE), times=2)
    phone.tap("hint")
    assert f"Check your marks for {SHORT_NAMES[INNOCENT]}" in phone.text
    phone.tap("show")
    assert marks(phone) == {}


@pytest.mark.parametrize(("days", "wide"), [(0, True), (6, False)])
def test_hints_alone_lead_to_the_answer(days, wide):
    day = MONDAY + timedelta(days)
    phone = phone_on(day, wide=wide)
    phone.tap(*phone.offers("pane grid"))
    for _ in range(40):
        phone.tap("hint")
        if "show" not in phone.actions:
            break
        phone.tap("show")
    phone.tap("accuse", "charge")
    assert result(phone, Which(day)).wrong == 0
    assert result(phone, Which(day)).hints > 3


def test_a_wrong_accusation_is_counted_once_and_play_goes_on():
    phone = phone_on()
    accuse(phone, (INNOCENT, *CASE.solution[1:]))
    assert "Not those three" in phone.text
    phone.tap("name suspect", f"name suspect {INNOCENT}")
    assert "charge" not in phone.actions
    phone.reload()
    solve(phone)
    assert "1 wrong accusation" in phone.text
    assert len(phone.asked("celebrate")) == 1


@pytest.mark.parametrize("wide", [False, True])
def test_the_reasoning_can_be_stepped_through_afterwards(wide):
    phone = phone_on(wide=wide)
    solve(phone)
    phone.reload()
    for number, step in enumerate(reasoning(CASE)):
        phone.tap(f"step {number}")
        assert step.sentence in phone.text
        assert not phone.offers("mark")
    phone.app.back()
    assert "Solved!" in phone.text


def test_the_ticket_has_the_figures_and_a_link_to_that_case_and_names_no_card():
    phone = phone_on()
    phone.tap("pane grid", "hint")
    phone.wait(272)
    solve(phone)
    phone.tap("share")
    [[text]] = phone.asked("share")
    title, squares, figures, link = text.splitlines()
    assert (title, figures) == ("Clueno No. 425", "4:32 · 1 hint · right first time")
    assert (squares.count("💡"), len(squares)) == (1, len(CASE.clues))
    assert link == "http://localhost/?game=clueno#case/2027-03-01"
    friend = phone_on(MONDAY + timedelta(40), link.partition("#")[2], taught=False)
    assert CASE.title in friend.text
    assert "open clueno case/lesson" in friend.actions


@pytest.mark.parametrize(("how", "said"), [("copied", "is copied"), ("refused", "#case/2027-03-01")])
def test_a_ticket_that_cannot_be_shared_is_copied_or_shown(how, said):
    phone = phone_on()
    phone.device.sharing = how
    solve(phone)
    phone.tap("share")
    assert said in phone.text


@pytest.mark.parametrize("wide", [False, True])
def test_a_first_timer_who_taps_where_the_porter_points_meets_all_three_kinds_and_solves_it(wide):
    phone, heard = phone_on(taught=False, framed=True, wide=wide), ""
    phone.tap(*phone.offers("pane grid"))
    for _ in range(12):
        heard += phone.text
        step = phone.app.page.part._step
        if step.cells:
            phone.tap(*["mark {} {}".format(*step.cells[0])] * (1 + (step.mark == "has")))
            phone.wait(LESSON_PAUSE)
    assert all(f"“{words}”" in heard for words in ("Has none of", "Was seen with", "Showed one of"))
    assert "won’t do" not in heard
    phone.tap("accuse", "charge", "open clueno case")
    assert CASE.title in phone.text


def test_the_lesson_points_out_a_stray_mark_and_can_be_skipped_for_good():
    phone = phone_on(taught=False)
    tap_cell(phone, ("plum", 1), times=2)
    phone.wait(LESSON_PAUSE)
    assert "That mark won’t do" in phone.text
    assert attempt(phone, LESSON).hints == 0
    phone.tap("pane file", "skip")
    phone.reload()
    assert CASE.title in phone.text


def test_practice_has_its_own_address_waits_to_be_finished_and_never_runs_out():
    phone = phone_on(page="case/days")
    phone.tap("open clueno case/practice/2")
    address = phone.device.url
    which = Which.read(address.partition("#case/")[2])
    phone.tap("tick 0", "open clueno case/days")
    assert ("difficulty 2, begun" in phone.markup, "difficulty 1, begun" in phone.markup) == (True, False)
    phone.tap("open clueno case/practice/2")
    assert (phone.device.url, which.difficulty) == (address, 2)
    solve(phone, which)
    phone.reload()
    phone.tap("open clueno case/practice/2")
    assert phone.device.url != address
    assert "pane grid" in phone.actions


@pytest.mark.parametrize("seed", range(3))
def test_no_taps_can_break_a_case(seed):
    rng, phone = Random(seed), phone_on(taught=bool(seed), wide=seed == 2)
    for _ in range(60):
        verbs = {action.split()[0] for action in phone.actions} - {"home", "menu", "open"}
        phone.tap(rng.choice(phone.offers(rng.choice(sorted(verbs)))))
        phone.wait(rng.choice((0, 0, 1)))
    phone.reload()
    assert not phone.app.store.problems


@pytest.mark.parametrize("is_waiting", [True, False])
def test_a_practice_leads_on_to_todays_case_until_that_is_solved(is_waiting):
    phone = phone_on()
    if not is_waiting:
        solve(phone)
    visit(phone, "case/practice/1")
    solve(phone, Which.read("/".join(phone.app.route.rest)))
    assert ("open clueno case" in phone.actions) == is_waiting
    assert "open clueno case/practice/1" in phone.actions


def test_an_accusation_dims_what_the_grid_has_ruled_out():
    phone, card = phone_on(), next(card for card in CASE.rows if card in KINDS["suspect"])
    tap_cell(phone, (card, 1), times=2)
    phone.tap("accuse")
    assert phone.text.count(", ruled out") == phone.markup.count('"ruled-out"') == 1
