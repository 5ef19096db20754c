"""Clueno as it is played on the page: passing the device, a turn, bots and the end."""

import re
from random import Random

import pytest

from gamenight.clueno.cards import NAMES, SUSPECTS, VEHICLES
from gamenight_web.page.games.clueno.screens.cameos import cameo
from tests.page.phone import Phone
from tests.page.playing import (
    new_game,
    play_to_a_win,
    resume,
    steps_to_a_win,
    taps_for,
)
from tests.page.saves import NAMES as SIX
from tests.page.saves import clueno, stored


def holding(card, seat=None):
    return lambda view: (
        view.turn > 4 and view.phase == "choose" and view.actions[0] == card and seat in (None, view.seat)
    )


def opened(until, **table):
    match = clueno(until)
    phone = resume(match, briefed=match.view(None).turn, **table)
    phone.tap("lift")
    return phone, match.view(match.seat)


def play(phone, *move):
    phone.tap(*taps_for(move, phone.match.view(phone.match.seat)))


def test_the_first_turn_is_three_taps_from_home_and_explains_the_game():
    phone = new_game("clueno")
    phone.tap("lift")
    assert "Name all three to win." in phone.text


def test_quick_mode_hands_over_once_a_turn():
    phone = new_game("clueno", 4)
    actions = play_to_a_win(phone, Random(3), turns=14)
    assert actions.count("lift") == phone.match.view(None).turn
    assert any(event.kind == "answered" for event in phone.match.view(None).events)


def test_by_hand_the_device_goes_to_whoever_must_show_and_back():
    phone = new_game("clueno", 4, table={"by_hand": True})
    actions = play_to_a_win(phone, Random(3), turns=14)
    answers = [
        number for number, action in enumerate(actions) if action.startswith(("play show", "play pass"))
    ]
    assert len(answers) > 6
    assert all(actions[number - 2] == actions[number + 1] == "lift" for number in answers)


def test_the_boxed_rules_switch_reaches_the_match_and_the_rematch():
    phone = new_game("clueno", boxed=True)
    play_to_a_win(phone, Random(4))
    phone.tap("rematch")
    assert (phone.match.view(None).boxed, phone.match.view(None).turn) == (True, 1)


@pytest.mark.parametrize(
    "cause",
    [
        lambda phone: phone.reload(),
        lambda phone: phone.app.back(),
        lambda phone: phone.app.look_away(),
        lambda phone: phone.tap("hide"),
    ],
    ids=["reload", "back", "switching-apps", "hide"],
)
def test_the_curtain_comes_down_and_the_half_made_move_waits_behind_it(cause):
    phone, _ = opened(holding("suggest"))
    phone.tap("pick suggest", "pick suggest plum")
    picker = phone.markup
    cause(phone)
    assert phone.markup == resume(phone.match).markup
    phone.tap("lift")
    assert phone.markup == picker


def test_what_was_shown_for_a_player_opens_their_next_turn():
    def just_showed(view):
        shows = [
            e for e in view.events if e.kind == "showed" and e.seat == view.seat and e.turn == view.turn - 1
        ]
        return view.turn > 4 and view.phase == "choose" and shows

    match = clueno(just_showed)
    (show,) = just_showed(match.view(match.seat))
    phone = resume(match)
    assert NAMES[show.cards[0]] + " to" not in phone.text
    phone.tap("lift")
    assert f"You showed {NAMES[show.cards[0]]} to {match.names[show.other]}." in phone.text


def test_a_first_recap_has_a_screen_of_its_own_after_the_welcome():
    match = clueno(lambda view: view.turn == 4 and any(event.kind == "showed" for event in view.events))
    phone = resume(match)
    phone.tap("lift")
    assert "You showed" not in phone.text
    phone.tap("briefed")
    phone.reload()
    phone.tap("lift")
    assert ("You showed" in phone.text, "Name all three" in phone.text) == (True, False)
    phone.tap("briefed")
    assert "action 0" in phone.actions


def test_quick_answers_follow_the_order_that_a_player_gave_their_hand():
    def next_seat_has_both(view):
        return holding("suggest")(view) and not any(
            e.kind == "showed" and e.other == view.seat for e in view.events
        )

    match = clueno(next_seat_has_both)
    holder = (match.seat + 1) % 4
    hand = match.view(holder).hand
    both = [next(card for card in hand if card in kind) for kind in (SUSPECTS, VEHICLES)]
    for first in both:
        notebooks = [{"order": sorted(hand, key=first.__ne__)} if seat == holder else {} for seat in range(4)]
        phone = resume(match, briefed=match.view(None).turn, notebooks=notebooks)
        phone.tap("lift")
        play(phone, "suggest", *both)
        assert f"showed {NAMES[first]} to you" in phone.text


def test_tapping_a_card_in_the_hand_puts_it_first_for_good():
    phone, view = opened(holding("suggest"))
    phone.tap("pane hand", f"first {view.hand[-1]}")
    phone.reload()
    assert phone.saved.notes[view.seat].order[0] == view.hand[-1]


def test_nothing_can_be_undone():
    assert "undo" not in set(_every_action(new_game("clueno")))


def _every_action(phone):
    for _ in steps_to_a_win(phone, Random(5)):
        yield from phone.actions


def test_a_snoop_is_picked_from_a_fan_of_the_right_size():
    phone, view = opened(holding("snoop", seat=0))
    phone.tap("pick snoop", "pick snoop 3")
    assert phone.offers("play") == ["play snoop 3"] * view.hand_sizes[3]


def test_an_accusation_warns_of_a_seen_card_and_cancels_with_nothing_changed():
    phone, view = opened(lambda view: holding("suggest")(view) and "plum" in view.hand)
    before = phone.markup, phone.match.dumps()
    phone.tap(*taps_for(("accuse", "plum", "car", "stonehenge"), view)[:-1])
    assert "You have Professor Plum, so that can’t be right." in phone.text
    assert 'data-hold="play accuse plum car stonehenge"' in phone.markup
    phone.tap("pick")
    assert (phone.markup, phone.match.dumps()) == before


def test_a_wrong_accuser_sees_the_envelope_alone_even_after_a_reload():
    phone, view = opened(lambda view: holding("suggest")(view) and "plum" in view.hand)
    play(phone, "accuse", "plum", "car", "stonehenge")
    suspect = f"art-{phone.match.view(view.seat).envelope[0]}"
    phone.reload()
    assert f"Pass to {view.names[view.seat]}" in phone.text
    assert f"so {view.names[view.seat]} is out" in phone.text
    phone.tap("lift")
    assert suspect not in phone.markup
    phone.app.tap("peek on")
    assert suspect in phone.markup
    phone.tap("understood", "skip")
    assert f"Pass to {view.names[(view.seat + 1) % 4]}" in phone.text


def test_the_history_holds_every_turn():
    phone, view = opened(lambda view: view.turn == 12 and view.phase == "choose")
    phone.tap("pane notes", "pane history")
    assert phone.markup.count("<li>") == view.turn - 1


def test_one_person_with_bots_meets_no_curtain():
    phone = new_game("clueno", 1, bots=["middle"] * 3)
    assert "lift" not in play_to_a_win(phone, Random(6))


def test_a_bot_takes_over_from_someone_who_leaves():
    phone = resume(clueno(lambda view: view.turn == 2))
    phone.tap("menu", "leave 1", "reply 1", "skip")
    phone.reload()
    assert [player.bot for player in phone.saved.players] == ["", "middle", "", ""]
    assert "Pass to Mum" in phone.text


def test_when_one_of_two_people_leaves_the_other_gets_a_curtain_first():
    phone = resume(clueno(lambda view: view.turn == 5), bots=["", "", "easy", "easy"])
    phone.tap("lift", "menu", "leave 0", "reply 0")
    while "skip" in phone.actions:
        assert "You " not in phone.text
        phone.wait(1)
    assert "Pass to Ben" in phone.text


@pytest.mark.parametrize(
    "leave", [lambda phone: phone.reload(), lambda phone: phone.tap("menu", "home", "open clueno")]
)
@pytest.mark.parametrize("turn", [5, 6])
def test_no_reload_after_a_seat_is_handed_over_shows_the_other_persons_secrets(turn, leave):
    phone = resume(clueno(lambda view: view.turn == turn), bots=["", "", "easy", "easy"])
    phone.tap("lift", "menu", "leave 0", "reply 0")
    while leave(phone) or "skip" in phone.actions:
        assert "You " not in phone.text
        phone.wait(6)
    assert "Pass to Ben" in phone.text
    phone.tap("lift")
    leave(phone)
    assert "lift" not in phone.actions


def test_a_rematch_gives_a_person_who_left_their_seat_back():
    phone = resume(clueno(lambda view: view.turn == 2), bots=["", "", "", "easy"])
    phone.tap("menu", "leave 1", "reply 1")
    play_to_a_win(phone, Random(1), turns=2)
    phone.tap("rematch")
    assert [player.bot for player in phone.saved.players] == ["", "", "easy", ""]


def test_back_closes_one_thing_at_a_time():
    phone = resume(clueno(holding("suggest", seat=0)), bots=["", "easy", "easy", "easy"])
    phone.tap("briefed", "pick suggest", "pick suggest plum")
    screens = []
    for action in ("pane notes", "menu", "embed"):
        screens.append(phone.markup)
        phone.tap(action)
    while screens:
        assert phone.app.back()
        assert phone.markup == screens.pop()
    assert [phone.app.back(), phone.app.back(), phone.saved.pending] == [True, False, ()]


def test_the_curtain_gives_the_latest_news_first():
    phone = resume(match := clueno(lambda view: view.turn == 9, SIX))
    players = [match.names[(match.seat - back) % 6] for back in range(1, 6)]
    assert re.findall(r"<li>.*?<b>(\w+) ", phone.markup) == players


def test_a_person_is_seen_by_their_face_and_token_on_every_screen():
    phone = new_game("clueno", ["Ada", "Ben"], bots=["gizmo"])
    ada = cameo(0, phone.saved.players[0].members[0].face)
    assert "token seat-0" in ada
    seen = {
        re.search(r'<main id="scene-([a-z-]*[a-z])', phone.markup)[1]
        for _ in steps_to_a_win(phone, Random(2), turns=4)
        if ada in phone.markup
    }
    assert seen >= {"curtain", "desk", "theatre"}
    assert ada in phone.markup


def test_a_player_can_accuse_from_their_recap():
    phone = resume(clueno(holding("suggest", seat=0)), bots=["", "easy", "easy", "easy"])
    phone.tap("pane notes", "pick accuse")
    assert "pick accuse plum" in phone.actions


@pytest.mark.parametrize(
    ("bots", "order"),
    [
        (["", "", "", ""], [1, 2, 3, 0]),
        (["", "top", "", "easy"], [2, 3, 0, 1]),
        (["", *["top"] * 3], [0, 1, 2, 3]),
    ],
)
def test_the_next_person_starts_a_rematch_and_keeps_their_own_help(bots, order):
    helps = ["pencil", "clerk", "detective", "clerk"]
    won = clueno(lambda view: view.phase == "over")
    phone = resume(won, opened=True, bots=bots, notebooks=[{"help": each} for each in helps])
    phone.tap("rematch")
    assert [*phone.match.names] == [won.names[seat] for seat in order]
    assert [player.bot for player in phone.saved.players] == [bots[seat] for seat in order]
    assert [book.help for book in phone.saved.notes] == [helps[seat] for seat in order]


@pytest.mark.parametrize(("days", "is_reminded"), [(0, False), (30, True)])
def test_a_game_left_for_days_opens_on_a_reminder_and_not_on_half_an_accusation(days, is_reminded):
    phone = new_game("clueno")
    for action in steps_to_a_win(phone, Random(3)):
        if action == "lift" and phone.match.view(None).turn > 5:
            break
    phone.tap("lift")
    phone.tap(*phone.offers("briefed"))
    phone.tap("pick accuse", "pick accuse plum")
    phone.device.clock += days * 24 * 3600
    phone.reload()
    phone.tap("lift")
    assert ("Welcome back! Latest" in phone.text) == is_reminded
    assert ("You had begun an accusation" in phone.text) == is_reminded
    if is_reminded:
        phone.tap(phone.main_action)
    assert phone.saved.pending == (() if is_reminded else ("accuse", "plum"))
    phone.tap("hide", "lift")
    assert "Welcome back! Latest" not in phone.text


@pytest.mark.parametrize(("suffix", "is_reminded"), [("", True), ("?game=clueno", False)])
def test_a_game_with_no_date_has_a_reminder_from_home_but_not_after_a_reload(suffix, is_reminded):
    phone = Phone(stored(clueno(lambda view: view.turn > 5 and view.phase == "choose")), suffix)
    phone.tap(*phone.offers("open clueno")[:1], "lift")
    assert ("Welcome back! Latest" in phone.text) == is_reminded
