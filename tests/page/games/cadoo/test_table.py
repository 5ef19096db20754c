"""Cadoo as it is played on the page."""

import json
from itertools import pairwise
from random import Random

import pytest

from gamenight.cadoo.cards import FIRST_KINDS
from gamenight_web.page.games.cadoo import off_screen
from gamenight_web.page.ui.sounds import SOUNDS
from tests.page.games.cadoo.test_studio import scribble
from tests.page.phone import Phone
from tests.page.playing import new_game, play_to_a_win, resume
from tests.page.saves import cadoo, card_of, drawing, stored

ACT = card_of("act", 1)
BEN_HAS_THREE = ("a1", "a4", "-", "-", "-", "b4", "-", "-", "-", "c4", "-", "-")


def running(card=ACT, **options):
    phone = resume(cadoo(card=card, **options))
    phone.tap("play start")
    return phone


def test_each_side_has_its_own_level_and_timer():
    phone = new_game("cadoo", levels=[1, 3], timers=[None, 30])
    assert [side[2:4] for side in phone.match.view(None).sides] == [(1, None), (3, 30)]
    play_to_a_win(phone, Random(1))
    assert {(turn.side, turn.card.level) for turn in phone.match.view(None).turns} == {(0, 1), (1, 3)}


def test_a_team_picks_its_performer_who_alone_may_look():
    phone = resume(cadoo(card=ACT, teams=[["Al", "Bo"], [], [], []]))
    phone.tap("eyes-shut")
    assert "Only Al looks" in phone.text
    phone.tap("eyes-open", "performer 1", "eyes-shut")
    assert "Only Bo looks" in phone.text


@pytest.mark.parametrize(("level", "said"), [(1, "Only Bo looks"), (3, "Al whispers it to Bo")])
def test_a_team_mate_whispers_a_secret_that_the_performer_cannot_read(level, said):
    teams = {"teams": [["Al", "Bo"], [], [], []], "ages": [[3, 1], [3], [3], [3]]}
    phone = resume(cadoo(card=card_of("act", level), **teams))
    phone.tap("performer 1", "eyes-shut")
    assert said in phone.text


@pytest.mark.parametrize("kind", ["act", "draw", "sculpt", "sound", "two-meanings"])
def test_the_secret_is_in_the_page_only_while_it_is_held_behind_shut_eyes(kind):
    card = card_of(kind, 2, lambda card: card.picture and not card.choices and card.picture != "amphora")
    phone = running(card)

    def shown():
        return {card.answer in phone.markup, f"picture-{card.picture}" in phone.markup}

    assert (shown(), phone.offers("decode")) == ({False}, [])
    phone.tap("eyes-shut")
    phone.app.tap("decode on")
    phone.wait(0.6)
    assert (shown(), "Eyes shut!" in phone.text) == ({False}, True)
    phone.wait(0.2)
    assert shown() == {True}
    phone.app.tap("decode off")
    assert (shown(), "play got-it" in phone.actions) == ({False}, True)


def test_a_short_tap_shows_no_secret():
    phone = resume(cadoo(card=ACT))
    phone.tap("eyes-shut")
    phone.app.tap("decode on")
    phone.app.tap("decode off")
    phone.wait(2)
    assert ACT.answer not in phone.text
    assert "wiggle" in phone.markup


def test_after_a_short_tap_the_secret_can_be_seen_without_holding():
    phone = resume(cadoo(card=ACT))
    phone.tap("eyes-shut")
    assert "decode toggle" not in phone.actions
    phone.app.tap("decode on")
    phone.app.tap("decode off")
    phone.tap("decode toggle")
    assert ACT.answer in phone.text
    phone.wait(7)
    assert (ACT.answer in phone.text, phone.offers("play")) == (False, [])
    phone.tap("eyes-open")
    assert "Start acting" in phone.text


def test_a_card_left_in_a_save_with_no_date_comes_back_by_way_of_the_board():
    phone = Phone(stored(cadoo(card=ACT)))
    phone.tap("open cadoo")
    assert ("Welcome back!" in phone.text, phone.offers("play")) == (True, [])
    phone.tap("carry-on", "play start", "home", "open cadoo")
    assert "play got-it" in phone.actions


def test_rivals_hear_what_they_stand_to_gain_before_they_guess():
    phone = resume(cadoo(card=ACT, teams=[["Al", "Bo"], [], [], []]))
    assert "The first rival to guess shares your spot." in phone.text


@pytest.mark.parametrize(
    "leave",
    [
        lambda phone: phone.wait(7),
        lambda phone: phone.app.look_away(),
        lambda phone: phone.app.back(),
        Phone.reload,
    ],
)
def test_a_secret_shown_by_a_tap_hides_itself(leave):
    phone = resume(cadoo(card=ACT))
    phone.tap("eyes-shut")
    phone.app.tap("decode toggle")
    assert ACT.answer in phone.text
    leave(phone)
    assert ACT.answer not in phone.text


def test_the_card_is_read_aloud_but_never_its_secret():
    phone = Phone(stored(cadoo(card=ACT)), "?game=cadoo", can_speak=True)
    phone.tap("speak", "play start", "speak", "eyes-shut")
    phone.app.tap("decode toggle")
    phone.tap("speak")
    assert sum(ACT.text in text for (text,) in phone.asked("speak")) == 2
    assert not any(ACT.answer in text for (text,) in phone.asked("speak") + phone.asked("announce"))


def test_a_pre_readers_choices_are_read_aloud():
    card = card_of("most-or-least", 1)
    phone = Phone(stored(cadoo(card=card, moves=["start"])), "?game=cadoo", can_speak=True)
    phone.tap("speak")
    assert all(choice.rpartition(": ")[2] in phone.asked("speak")[-1][0] for choice in card.choices)


def test_without_a_voice_there_is_no_button_to_read_aloud():
    assert "speak" not in resume(cadoo(card=ACT)).actions


def test_the_timer_follows_the_clock_while_the_page_is_asleep_or_reloading():
    phone = running()
    phone.device.clock += 20
    phone.wait(0)
    assert "40seconds" in phone.text
    phone.device.clock += 15
    phone.reload()
    assert "25seconds" in phone.text
    assert phone.device.awake


@pytest.mark.parametrize(("paused_at", "left"), [(10, 45), (60, 0)])
def test_a_stroke_starts_a_paused_timer_that_has_time_left(paused_at, left):
    phone = running(card_of("draw"))
    phone.wait(paused_at)
    phone.tap(*phone.offers("timer"))
    phone.wait(100)
    scribble(phone)
    phone.wait(5)
    assert (phone.saved.table.timer.seconds(phone.device.now()), phone.device.awake) == (left, bool(left))


def test_a_paused_timer_stays_paused_through_a_reload():
    phone = running()
    phone.wait(10)
    phone.tap("timer")
    phone.wait(500)
    phone.reload()
    assert "50seconds" in phone.text
    assert not phone.device.awake
    phone.tap("timer")
    phone.wait(1)
    assert "49seconds" in phone.text


def test_the_timer_ticks_rings_and_flashes_but_fails_nobody():
    phone = running(timers=[30, 60, 60, 60])
    phone.wait(100)
    assert [notes for (notes,) in phone.asked("play")[1:]] == [SOUNDS["tick"]] * 5 + [SOUNDS["ring"]]
    assert 'class="flash"' in phone.markup
    assert not phone.device.awake
    phone.tap("play got-it")


def test_muting_silences_everything():
    phone = Phone()
    phone.tap("sound", "open cadoo new", "start")
    play_to_a_win(phone, Random(1))
    assert not phone.asked("play")


def test_a_spot_a_guesser_and_a_got_it_are_undone_with_the_same_card():
    phone = running()
    phone.wait(10)
    before = phone.match.dumps()
    phone.tap("play got-it", "play guessed 2", "pick place b2", "play place b2", "undo", "undo", "undo")
    assert phone.match.dumps() == before
    assert "50seconds" in phone.text


def test_a_locked_spot_says_why_and_cannot_be_taken():
    phone = resume(cadoo(BEN_HAS_THREE, ACT, ["start", "got-it", "guessed 1"]))
    phone.tap("pick place d4")
    assert "Locked! It would make four for Ben." in phone.text
    assert phone.device.canvases["board"].threatened == (("a4", "b4", "c4", "d4"),)
    assert not phone.offers("play")


def test_a_free_spot_is_not_called_locked():
    phone = resume(cadoo(BEN_HAS_THREE, ACT, ["start", "got-it", "guessed 1"]))
    phone.tap(next(pick for pick in phone.offers("pick place") if pick != "pick place d4"))
    assert "A locked spot would make four for Ben." in phone.text


def test_the_ending_counts_the_winners_rounds_across_rematches_and_reloads():
    phone, winners = new_game("cadoo"), []
    for seed in range(3):
        play_to_a_win(phone, Random(seed))
        winners += phone.match.view(None).winners
        phone.reload()
        assert (f"{winners.count(winners[-1])} out of {seed + 1} rounds" in phone.text) == (seed > 0)
        phone.tap("rematch")
        assert f"Round {seed + 2}! The last one went to {phone.match.names[winners[-1]]}." in phone.text


def test_the_tokens_keep_their_colours_in_a_rematch():
    phone = new_game("cadoo", tokens=[2, 0])
    play_to_a_win(phone, Random(1))
    phone.tap("rematch")
    assert phone.device.canvases["board"].tokens == (2, 0)


@pytest.mark.parametrize(("right", "verdict"), [(True, "That’s right!"), (False, "Not this time!")])
def test_a_tapped_answer_is_marked_before_play_goes_on(right, verdict):
    card = card_of("most-or-least")
    phone = running(card)
    choice = next(n for n in range(len(card.choices)) if card.is_right(n) == right)
    phone.tap(f"pick answer {choice}", f"play answer {choice}")
    phone.reload()
    assert all(words in phone.text for words in (verdict, f"{card.answer}is right", card.fact))
    phone.tap("onward")
    assert ("Ada, pick a spot!" if right else "Ben, your turn!") in phone.text


@pytest.mark.parametrize(("kind", "switch"), [("sculpt", "real_clay"), ("draw", "real_paper")])
def test_real_clay_or_paper_leaves_the_screens_in_the_box(kind, switch):
    phone = resume(cadoo(card=card_of(kind)))
    phone.fill(f"switch {switch}", "on")
    phone.tap("play start")
    assert not phone.device.canvases
    assert "craft" in running(card_of(kind)).device.canvases


@pytest.mark.parametrize("level", [1, 2])
def test_the_youngest_may_answer_by_tapping_the_puzzles_own_picture(level):
    card = card_of("sharp-eyes", 1, lambda card: not card.preview)._replace(
        scene=((":cat-face:", ":frog:"),), choices=(":pig-face: Pig", ":frog: Frog"), answer="Frog"
    )
    phone = resume(cadoo(card=card, moves=["start"], levels=[level] * 4))
    phone.tap(*phone.offers("carry-on"))
    assert phone.offers("point") == ["point 1"] * (level == 1)
    phone.tap(*phone.offers("point"))
    assert ("play answer 1" in phone.actions) == (level == 1)


def test_a_whole_team_is_told_aloud_to_shut_its_eyes_for_a_check_and_then_to_open_them():
    card = card_of("two-meanings", 3, lambda card: not card.choices)
    table = {"names": ["Owls", "Gus"], "teams": [["Mum", "Ada"], []], "ages": [[3, 1], [3]]}
    phone = Phone(stored(cadoo(card=card, moves=["start"], **table)), "?game=cadoo", can_speak=True)
    phone.tap(*phone.offers("carry-on"), "eyes-shut")
    assert phone.asked("speak")[-1][0].startswith("Eyes shut, Owls!")
    for how in ("on", "off"):
        phone.app.change("decode", how)
    assert phone.asked("speak")[-1][0].startswith("Keep your finger down")
    phone.app.change("decode", "toggle")
    phone.wait(7)
    phone.tap("eyes-open")
    assert phone.asked("speak")[-1][0].startswith("Eyes open!")


@pytest.mark.parametrize(("level", "waits"), [(1, True), (2, False)])
@pytest.mark.parametrize("kind", ["stunt", "go-find"])
def test_the_youngest_get_ready_for_a_task_before_their_timer_starts(kind, level, waits):
    phone = resume(cadoo(card=card_of(kind, level), levels=[level] * 4))
    phone.tap("play start")
    phone.wait(20)
    assert (phone.app.page.moment().timer.left == 60, "go" in phone.actions) == (waits, waits)
    phone.tap(*phone.offers("go"))
    phone.wait(5)
    assert (phone.app.page.moment().timer.left < 60, "play got-it" in phone.actions) == (True, True)


@pytest.mark.parametrize(("size", "label"), [(3, "Play again"), (5, "Round 2, so all get a go")])
def test_the_ending_asks_for_another_game_if_some_of_a_team_had_no_turn(size, label):
    teams = [[f"{side}{member}" for member in range(size)] for side in "AB"]
    turns = ("a1", "-", "b1", "-", "c1", "-", "d1")
    assert label in resume(cadoo(turns, names=["Owl", "Bee"], teams=teams, ages=[[2] * size] * 2)).text


def test_round_two_begins_with_somebody_who_had_no_turn():
    teams = [["Al", "Bo"], ["Cy", "Di"], ["Ed", "Flo", "Gil", "Hal"]]
    turns = ("a1", "-", "-", "b1", "-", "-", "c1", "-", "-", "d1")
    phone = resume(cadoo(turns, names=["Owl", "Bee", "Bat"], teams=teams, ages=[[2] * len(t) for t in teams]))
    phone.tap("rematch")
    assert phone.match.view(None).leader.name == "Hal"


@pytest.mark.parametrize("kind", ["draw", "sculpt"])
@pytest.mark.parametrize("reply", [0, 1])
def test_with_a_remote_the_table_is_asked_once_whether_to_use_the_screen(kind, reply):
    phone = Phone(stored(cadoo(card=card_of(kind))), "?game=cadoo", by_remote=True)
    phone.tap(*phone.offers("carry-on"), "play start")
    assert phone.match.view(None).phase == "card"
    phone.tap(f"reply {reply}")
    assert (phone.match.view(None).phase, bool(phone.device.canvases)) == ("challenge", bool(reply))
    assert not off_screen.ask_first(phone.app, phone.match.view(None), lambda: None)


def test_the_switches_leave_out_cards_that_would_not_work():
    phone = new_game("cadoo", 4, switches={"sitting": True, "quiet": True})
    play_to_a_win(phone, Random(2))
    assert not any(turn.card.moving or turn.card.noisy for turn in phone.match.view(None).turns)


def test_five_games_in_a_row_repeat_no_card_and_seldom_a_kind():
    phone, cards = new_game("cadoo", 4), []
    for game in range(5):
        play_to_a_win(phone, Random(game))
        cards += [turn.card for turn in phone.match.view(None).turns]
        phone.reload()
        phone.tap("rematch")
    assert len({card.id for card in cards}) == len(cards) > 60
    assert {card.kind for card in cards} == set(FIRST_KINDS)
    assert sum(one.kind == other.kind for one, other in pairwise(cards)) < len(cards) / 20


def test_the_win_is_celebrated_and_the_gallery_saves_each_drawing():
    storage = stored(cadoo((*BEN_HAS_THREE, "d1+2"), card_of("stunt"), ["start", "got-it"]))
    storage.update(drawing(12))
    phone = Phone(storage, "?game=cadoo")
    phone.tap("pick place d4", "play place d4")
    assert "Ben wins!" in phone.text
    assert phone.asked("celebrate")
    assert phone.device.canvases["board"].winning == (("a4", "b4", "c4", "d4"),)
    phone.tap("gallery 0", "keep")
    ((name, picture),) = phone.asked("picture")
    assert name.endswith("-by-ada.png")
    assert {"format": 1, **picture.work.to_data()} == json.loads(*drawing(12).values())


def test_a_rematch_is_one_tap_with_the_same_table_and_a_clean_pad():
    match = cadoo((*BEN_HAS_THREE, "-", "d4"), levels=[1, 2, 3, 1], teams=[["A", "B"], [], [], []])
    storage = stored(match)
    storage.update(drawing(0))
    phone = Phone(storage, "?game=cadoo")
    phone.tap("rematch")
    view = phone.match.view(None)
    assert (view.sides, view.turns) == (match.view(None).sides, ())
    assert not drawing(0).keys() & storage.keys()


@pytest.mark.parametrize("reload", [False, True])
def test_the_timer_runs_on_when_the_clock_is_set_back(reload):
    phone = running()
    phone.device.clock -= 3600
    phone.reload() if reload else phone.app.refresh()
    phone.wait(10)
    assert "50seconds" in phone.text


def test_the_die_tumbles_only_when_it_is_rolled():
    phone = resume(cadoo())
    phone.tap("play roll")
    assert 'id="rolling"' in phone.markup
    phone.wait(2)
    phone.tap("home", "open cadoo")
    assert 'id="rolling"' not in phone.markup


def test_real_clay_can_be_switched_off_again_in_the_game():
    phone = resume(cadoo(card=card_of("sculpt")))
    phone.fill("switch real_clay", "on")
    phone.tap("play start", "menu")
    phone.fill("switch real_clay", "")
    assert "craft" in phone.device.canvases


def test_a_rematch_carries_on_each_teams_order_and_the_winners_do_not_start():
    teams, ages = [["Al", "Bo", "Cy"], ["Di", "Ed"]], [[3, 2, 1], [3, 1]]
    won = cadoo(("a1", "-", "b1", "-", "c1", "-", "d1"), names=("Reds", "Blues"), teams=teams, ages=ages)
    phone = resume(won)
    phone.tap("rematch")
    view = phone.match.view(None)
    assert [(each.name, each.level) for each in view.people] == [
        ("Bo", 2),
        ("Cy", 1),
        ("Al", 3),
        ("Ed", 1),
        ("Di", 3),
    ]
    assert view.leader.name == "Ed"


@pytest.mark.parametrize(("days", "welcomed"), [(0, False), (30, True)])
def test_a_card_left_on_another_day_is_met_with_the_board_first(days, welcomed):
    phone = resume(cadoo(card=card_of("sculpt")))
    phone.tap("play start", "timer", "home")
    phone.device.clock += days * 86400
    phone.tap("open cadoo")
    assert ("Ada was in the middle of “Sculpt it”" in phone.text) == welcomed
    assert ("board" in phone.device.canvases) == welcomed
    if welcomed:
        phone.tap("carry-on")
    assert phone.offers("play got-it")
