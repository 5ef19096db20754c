"""The porter on the page."""

from random import Random

import pytest

from gamenight.clueno import porter
from gamenight.clueno.cards import KINDS
from gamenight.clueno.wording import SHORT_NAMES
from gamenight_web.page.games.clueno import deeds
from gamenight_web.page.games.clueno.notebook_rows import left_by_the_clerk
from gamenight_web.page.play.players import Member, Player
from gamenight_web.page.play.slot import Plan
from tests.page.phone import Phone
from tests.page.playing import begin, new_game, play_to_a_win, resume
from tests.page.saves import clueno, has_a_deep_lesson

SAYS = "The porter says"


def advised(verb, helped=True, **table):
    match = clueno(lambda view: porter.advise(view).move[0] == verb and view.phase != "finish")
    view = match.view(match.seat)
    phone = resume(match, briefed=view.turn, notebooks=[{"porter": helped}] * 4, **table)
    phone.tap("lift")
    return phone, view, porter.advise(view)


def first_turn(age, knows):
    players = [Player(members=(Member("ada", "fox", age, "Ada"),)), Player("easy"), Player("easy")]
    phone = begin(Phone(), "clueno", Plan(["Ada", "Bolt", "Cog"], {}, players), {"knows-clueno": knows})
    phone.tap("briefed")
    return phone


@pytest.mark.parametrize(("age", "knows", "comes"), [(2, True, True), (3, True, False), (3, False, True)])
def test_he_comes_unasked_under_eleven_and_in_a_households_first_game(age, knows, comes):
    phone = first_turn(age, knows)
    assert (SAYS in phone.text) == comes
    assert ('class="how"' in phone.markup) == (not knows)


@pytest.mark.parametrize(("age", "proposes"), [(1, True), (2, False), (3, False)])
def test_after_a_first_suggestion_he_leaves_the_choosing_to_all_but_the_youngest(age, proposes):
    phone = first_turn(age, knows=False)
    while not (deeds.knows_the_ropes(view := phone.match.view(0)) and view.phase == "choose"):
        assert view.phase != "choose" or not phone.offers("pick accuse") or "no-thanks" in phone.actions
        phone.tap(phone.main_action)
    while not phone.offers("pick accuse"):
        phone.tap(phone.main_action)
    assert (SAYS in phone.text, "no-thanks" in phone.actions) == (proposes, proposes)


@pytest.mark.parametrize(("knows", "is_warned"), [(False, True), (True, False)])
def test_he_warns_a_learner_who_is_about_to_guess(knows, is_warned):
    phone = first_turn(3, knows)
    hand = phone.match.view(0).hand
    picks = [next(card for card in cards if card not in hand) for cards in KINDS.values()]
    phone.tap(*(" ".join(["pick accuse", *picks[:count]]) for count in range(4)))
    assert ("This would be a guess" in phone.text) == is_warned


def test_accuse_stays_in_its_corner_when_an_answer_solves_the_case():
    match = clueno(lambda view: view.phase == "finish" and porter.advise(view).ready)
    phone = resume(match, briefed=match.view(None).turn, notebooks=[{"porter": True}] * 4)
    phone.tap("lift")
    assert (phone.main_action, phone.actions[-2:]) == ("pick accuse", ["play end", "pick accuse"])


def test_a_learner_who_chooses_alone_is_still_told_when_they_know_enough():
    match = clueno(lambda view: view.phase == "choose" and porter.advise(view).ready)
    phone = resume(match, briefed=match.view(None).turn, notebooks=[{"porter": None}] * 4)
    phone.tap("lift")
    assert ("You can solve it!" in phone.text, "map" in phone.device.canvases) == (True, True)
    phone.tap("ask-porter")
    assert "tell-me" in phone.actions


def test_the_second_game_is_not_guided():
    phone = new_game("clueno")
    play_to_a_win(phone, Random(1), turns=1)
    phone.tap("rematch", "lift", "briefed")
    assert SAYS not in phone.text
    assert "ask-porter" in phone.actions


def test_a_newcomer_who_taps_only_what_he_offers_solves_the_case():
    phone = new_game("clueno", 3)
    while not phone.match.over:
        offered = ("lift", "briefed", "skip", "ask-porter", "tell-me", "play accuse")
        action = next((action for start in offered for action in phone.offers(start)), None)
        phone.tap(action or phone.main_action)
    assert phone.match.view(None).winner is not None
    assert not phone.match.view(None).out


def test_he_helps_whoever_asks_but_never_inside_the_tap():
    phone, _, advice = advised("suggest", helped=False)
    phone.app.tap("ask-porter")
    assert advice.sentence not in phone.text
    assert not phone.offers("play")
    phone.wait(0)
    assert advice.sentence in phone.text
    phone.tap(" ".join(("play", *advice.move)))
    assert porter.lesson(phone.match.view(phone.match.seat)).sentence in phone.text


def test_choosing_alone_or_the_other_action_brings_back_the_map():
    match = clueno(lambda view: view.phase == "choose" and len(set(view.actions)) == 2)
    for action in ("no-thanks", "action"):
        phone = resume(match, briefed=match.view(None).turn, notebooks=[{"porter": True}] * 4)
        phone.tap("lift")
        assert "map" not in phone.device.canvases
        phone.tap(*phone.offers(action))
        assert "map" in phone.device.canvases


def test_choosing_alone_keeps_the_action_card_that_he_ticked():
    def is_his_second(view):
        return view.phase == "choose" and porter.advise(view).move[0] == view.actions[1] != view.actions[0]

    match = clueno(is_his_second)
    phone = resume(match, briefed=match.view(None).turn, notebooks=[{"porter": True}] * 4)
    phone.tap("lift", "no-thanks")
    assert f"pick {match.view(match.seat).actions[1]}" in phone.actions


def test_he_says_when_you_know_enough_and_names_the_cards_only_if_asked():
    phone, view, advice = advised("accuse")
    assert porter.READY in phone.text
    said = phone.markup.partition('class="porter"')[2].partition('class="aside"')[0].partition('"hand"')[0]
    assert not any(card in said or SHORT_NAMES[card] in said for card in advice.move[1:])
    assert phone.offers("pick accuse") == ["pick accuse"]
    phone.tap("tell-me")
    assert porter.reveal(view) in phone.text
    phone.tap(" ".join(("pick", *advice.move)), " ".join(("play", *advice.move)))
    assert phone.match.view(None).winner == view.seat


def test_he_says_which_card_to_show():
    phone, _, advice = advised("show", by_hand=True)
    assert f"{advice.title}. {advice.sentence}" in phone.text


def test_sending_him_away_for_good_outlasts_a_reload():
    phone, *_ = advised("suggest")
    phone.tap("pane notes", "tab more")
    phone.fill("porter", "")
    phone.reload()
    phone.tap("lift")
    assert SAYS not in phone.text


@pytest.mark.parametrize("people", [1, 2])
def test_he_speaks_aloud_only_where_nobody_can_overhear(people):
    phone = new_game("clueno", people, bots=["easy", "easy"], phone={"can_speak": True})
    phone.tap(*phone.offers("lift"), "briefed")
    assert any(words for (words,) in phone.asked("speak")) == (people == 1)


def test_he_offers_the_detective_when_he_says_more_than_the_notebook_shows():
    match = clueno(has_a_deep_lesson)
    view = match.view(match.seat)
    phone = resume(match, briefed=view.turn, notebooks=[{"porter": True}] * 4)
    phone.tap("lift")
    phone.wait(1)
    phone.tap("take-help detective")
    assert "now puts clues together" in phone.text
    assert "Work out my notes like this" not in phone.text
    assert porter.lesson(view).sentence in phone.text


def test_a_card_that_he_names_without_that_offer_is_solved_in_the_clerks_notebook():
    named = []

    def check(view):
        lesson = view.phase == "finish" and not has_a_deep_lesson(view) and porter.lesson(view)
        found = lesson.sentence.partition("Now you know that")[2] if lesson else ""
        for kind in KINDS.values():
            for card in (card for card in kind if SHORT_NAMES[card] in found):
                assert left_by_the_clerk(view) & set(kind) == {card}
                named.append(card)
        return len(named) >= 8

    clueno(check)
