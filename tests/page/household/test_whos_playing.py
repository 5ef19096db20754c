"""The sofa and the train, when Python is ready and while it loads."""

import json
import re
from itertools import product
from random import Random

import pytest

from gamenight.cadoo.together import MOODS as ENGINE_MOODS
from gamenight.clueno.characters import RIVALS
from gamenight_web.page.games.cadoo.cover.sofa import MOODS, Sofa, line_up
from gamenight_web.page.games.clueno.cover.carriage import LEVEL_OF
from gamenight_web.page.household.people import Household
from gamenight_web.page.platform.gestures import FINAL
from gamenight_web.page.platform.headless import MemoryStorage
from gamenight_web.page.ui.switches import settings
from gamenight_web.site.first_screens import screens
from tests.lengths import long
from tests.page.households import at_home, family
from tests.page.phone import Markup, Phone

SOFA, TRAIN = "?game=cadoo#new", "?game=clueno#new"
OF_THE_SHELL = ("home", "menu", "help")


def teams(phone):
    return [[each.id for each in side] for side in phone.app.page.lineup.sides]


def with_record(storage, **rivals):
    tally = {"format": 1, "evenings": 1, "sketch": [], "rivals": rivals}
    return MemoryStorage({**storage, "gamenight:scrapbook": json.dumps(tally)})


def test_the_covers_know_the_engines_rivals_and_moods():
    assert {rival.id: rival.level for rival in RIVALS.values()} == LEVEL_OF
    assert [rival.name for rival in RIVALS.values()] == [rival.capitalize() for rival in LEVEL_OF]
    assert tuple(ENGINE_MOODS) == MOODS


@pytest.mark.parametrize(
    ("game", "names"), [("cadoo", ("Fox", "Panda")), ("clueno", ("Fox", "Panda", "Bolt"))]
)
def test_on_a_first_visit_a_game_is_two_taps_from_home(game, names):
    phone = Phone()
    phone.tap(f"open {game} new", "start")
    assert phone.match.names == names


@pytest.mark.parametrize(("count", "way"), [(2, "together"), (3, "race"), (4, "race"), (5, "teams")])
def test_the_way_that_is_offered_suits_the_number(count, way):
    phone = Phone(at_home(family(count)), SOFA)
    assert phone.app.page.lineup.way == way
    assert ("way race" in phone.actions) == (count < 5)


@pytest.mark.parametrize(("count", "way"), [*product((2, 3, 5, 16), ("race", "together", "teams"))])
def test_everybody_plays_at_their_own_age_with_their_own_timer_and_face(count, way):
    people = [each._replace(timer=(30, None, 90)[n % 3]) for n, each in enumerate(family(count))]
    phone = Phone(at_home(people, way=way), SOFA)
    phone.tap("start")
    playing = phone.match.view(None).people
    members = [member for player in phone.saved.players for member in player.members]
    assert sorted(
        (each.name, each.level, each.timer, member.face)
        for each, member in zip(playing, members, strict=True)
    ) == sorted((each.name, each.age, each.timer, each.face) for each in people)
    assert ("together" in phone.match.options) == (way == "together")


def test_the_sofa_shows_the_age_that_each_will_play_at():
    phone = Phone(suffix=SOFA)
    phone.tap("person fox", "age 1", "thats-me")
    assert re.findall('data-age="(.*?)"', phone.markup) == ["4–6", "7–10"]


def test_the_youngest_of_each_team_leads_off():
    phone = Phone(at_home(family(8), way="teams"), SOFA)
    phone.tap("start")
    assert all(ages == sorted(ages) for ages in phone.match.options["ages"])


def test_a_rival_who_only_made_up_the_numbers_leaves_when_a_third_person_boards():
    phone = Phone(suffix=TRAIN)
    phone.tap("rival bolt")
    assert "Bolt rides until someone else boards" in phone.text
    phone.tap("newcomer", "thats-me")
    assert phone.app.page.aboard.rivals == ()


def test_a_tap_on_the_mascot_picks_his_mood():
    phone = Phone(suffix=SOFA)
    phone.tap("moods", "mood crafty", "close", "start")
    assert phone.match.view(None).together.mood == "crafty"


def test_proposed_teams_are_level_in_size_and_nearly_in_age():
    rng = Random(1)
    for count in [*range(3, 17)] * 20:
        people = tuple(each._replace(age=rng.choice((1, 2, 3))) for each in family(count))
        sides = line_up(Sofa(tuple(each.id for each in people), "teams"), Household(people)).sides
        sizes, grown_ups = ([sum(each.age >= age for each in side) for side in sides] for age in (1, 3))
        assert sum(sizes) == count
        assert max(sizes) - min(sizes) <= 1
        assert max(grown_ups) - min(grown_ups) <= 1


@pytest.mark.parametrize("ages", ["33332211", "33333321", "33321"])
def test_a_child_left_over_joins_the_team_of_grown_ups(ages):
    people = tuple(each._replace(age=int(age)) for each, age in zip(family(len(ages)), ages, strict=True))
    sides = line_up(Sofa(tuple(each.id for each in people), "teams"), Household(people)).sides
    with_a_child = sum(any(each.age < 3 for each in side) for side in sides)
    assert with_a_child == min(len(sides), len(ages) - ages.count("3"))


@pytest.mark.parametrize(("way", "is_told"), [("", True), ("together", False)])
def test_the_table_is_told_when_a_third_person_turns_together_into_a_race(way, is_told):
    phone = Phone(at_home(family(3), 2, way=way), SOFA)
    phone.tap("seat mum")
    assert ("Three make it a Race" in phone.text) == is_told


def test_a_tap_moves_somebody_to_the_next_team_and_that_is_remembered():
    phone = Phone(at_home(family(6), 5), SOFA)
    assert teams(phone) == [["mum", "ivy", "ada"], ["gus", "ben"]]
    phone.tap("teams", "move mum")
    assert teams(phone) == [["ivy", "ada"], ["gus", "ben", "mum"]]
    phone.tap("move ada", "move ivy", "close", "everyone", "seat dad")
    phone.reload()
    assert teams(phone) == [["gus", "dad"], ["ben", "mum", "ada", "ivy"]]
    phone.tap("teams", "team-count 4")
    assert sorted(map(len, teams(phone))) == [1, 1, 2, 2]


@pytest.mark.parametrize(("people", "sizes"), [(5, [2, 3]), (6, [2, 2, 2]), (8, [2] * 4), (12, [3] * 4)])
def test_teams_are_pairs_until_there_are_too_many_people(people, sizes):
    assert sorted(map(len, teams(Phone(at_home(family(people)), SOFA)))) == sizes


def test_fewer_teams_than_were_proposed_bring_a_warning():
    phone = Phone(at_home(family(8)), SOFA)
    phone.tap("teams")
    assert "may end before everyone" not in phone.text
    phone.tap("team-count 2")
    assert "may end before everyone" in phone.text


def test_somebody_in_a_team_can_be_changed_from_the_teams_sheet():
    phone = Phone(at_home(family(6), way="teams"), SOFA)
    phone.tap("teams", "names", "person mum", "age 1", "thats-me")
    assert [each.age for each in phone.app.page.home.people if each.id == "mum"] == [1]


def test_mix_deals_other_teams_that_are_as_fair():
    phone = Phone(at_home(family(8)), SOFA)

    def ages():
        return sorted(sum(each.age for each in side) for side in phone.app.page.lineup.sides)

    before, fair = set(map(frozenset, teams(phone))), ages()
    phone.tap("mix")
    assert set(map(frozenset, teams(phone))) != before
    assert ages() == fair


def test_the_youngest_goes_first_whoever_comes_and_goes_unless_it_is_passed_on():
    phone = Phone(at_home(family(4)), SOFA)
    phone.tap("seat ada")
    assert "Ben goes first" in phone.asked("announce")[-1][0]
    phone.tap("first", "seat ada")
    assert "Ada goes first" in phone.asked("announce")[-1][0]
    phone.tap("first", "start")
    assert phone.match.names[phone.match.seat] == "Ben"


def test_cadoos_options_set_the_colours_and_the_switches():
    phone = Phone(at_home(family(3)), SOFA)
    phone.tap("options", "token 0", "token 0")
    phone.fill("switch sitting", "on")
    phone.fill("switch quiet", "on")
    phone.tap("close", "start")
    assert [side.token for side in phone.match.view(None).sides] == [2, 0, 1]
    assert settings(phone.app.store).items() >= {"sitting": True, "quiet": True}.items()


def test_cluenos_options_reach_the_game():
    phone = Phone(suffix=TRAIN)
    phone.tap("options")
    for field, value in {"by-hand": "on", "boxed": "on", "switch stage": ""}.items():
        phone.fill(field, value)
    phone.tap("close", "start")
    assert (phone.saved.table.by_hand, phone.match.options["boxed"]) == (True, True)
    assert settings(phone.app.store)["stage"] is False


def test_playing_alone_brings_easy_rivals_and_forgets_nobody():
    phone = Phone(at_home(family(3)), TRAIN)
    phone.tap("seat ben", "seat mum", "start")
    assert [player[::3] for player in phone.saved.players] == [("", ""), ("easy", "bolt"), ("easy", "cog")]
    phone.tap("menu", "open clueno new")
    phone.tap("seat ben", "seat mum", "start", "reply 0")
    assert phone.match.names == ("Ada", "Ben", "Mum")


def test_the_train_always_has_three_to_six_aboard_and_needs_a_person():
    phone = Phone(at_home(family(7), 2), TRAIN)
    phone.tap("rival cog", "rival bolt")
    assert phone.app.page.aboard.rivals == ("cog",)
    phone.tap("rival gizmo", "any-rival", "any-rival", "rival bolt")
    assert phone.app.page.aboard.rivals == ("cog", "gizmo", "widget", "rivet")
    phone.tap("everyone", "seat mum")
    assert phone.app.page.aboard.rivals == ("cog", "gizmo", "widget")
    phone.tap("seat gus", "seat ivy", "seat dad", "seat gran")
    assert (phone.app.page.aboard.seats, "The train is full" in phone.text) == (6, True)
    phone.tap(*(f"seat {each.id}" for each in family(6)), "close")
    assert "start" not in phone.actions


@pytest.mark.parametrize(
    ("aboard", "record", "offers"),
    [
        ((), {"bolt": [3, 1, 2]}, []),
        ((), {"bolt": [3, 2, 1]}, ["promote middle"]),
        ((), {"bolt": [3, 2, 1], "rivet": [1, 0, 1]}, []),
        (("rivet",), {"bolt": [3, 2, 1], "rivet": [2, 2, 0]}, ["promote top"]),
        (("gizmo",), {"gizmo": [9, 9, 0]}, []),
    ],
)
def test_stronger_rivals_are_offered_as_the_household_wins(aboard, record, offers):
    phone = Phone(with_record(at_home(family(2), rivals=aboard), **record), TRAIN)
    assert phone.offers("promote") == offers
    for offer in offers:
        phone.tap(offer)
        assert phone.app.page.aboard.level == offer.split()[1]


@pytest.mark.parametrize("suffix", [SOFA, TRAIN])
def test_a_second_tap_on_homes_box_can_change_nothing_on_a_set_up(suffix):
    phone = Phone(at_home(family(6), 5), suffix)
    guards = {phone.app.echo_seconds(action) for action in phone.actions if action not in OF_THE_SHELL}
    assert guards == {FINAL}


@pytest.mark.parametrize("suffix", [SOFA, TRAIN])
@pytest.mark.parametrize("seed", [1, *(long(n) for n in (0, 2, 3))])
def test_any_taps_leave_a_game_that_can_start(suffix, seed):
    phone, rng = Phone(at_home(family(2 + 4 * seed)), suffix), Random(seed)
    for _ in range(80):
        phone.tap(
            rng.choice([each for each in phone.actions if each not in (*OF_THE_SHELL, "start", "shelf")])
        )
    phone.reload()
    while "start" not in phone.actions:
        phone.tap("newcomer", "thats-me")
    seated = [each.name for each in phone.app.page.seated()]
    phone.tap("start")
    assert sorted(each.name for player in phone.saved.players for each in player.members) == sorted(seated)


@pytest.mark.parametrize(("count", "seed"), [*product([0, 5], range(3))])
def test_taps_made_while_python_loads_do_what_they_do_when_it_is_ready(count, seed):
    def storage():
        return at_home(family(count), 3) if count else None

    ready, rng, steps = Phone(storage()), Random(seed), []
    for suffix, game in rng.choices([(SOFA, "cadoo"), (TRAIN, "clueno")], k=8):
        ready.tap(f"open {game} new")
        steps.append([suffix, rng.choice(ready.offers("seat") + ready.offers("way") + ready.offers("rival"))])
        ready.tap(steps[-1][1], "home")
    loading = Phone(storage(), early_steps=[*steps, ["", ""]])
    for phone in (ready, loading):
        phone.app.look_away()
    assert loading.device.remembered == ready.device.remembered


def test_a_start_that_was_tapped_with_too_few_seated_starts_nothing():
    phone = Phone(early_steps=[[SOFA, "seat fox"], [SOFA, "start"]])
    assert "Add one more" in phone.text


def test_the_screens_left_for_the_next_visit_are_those_that_python_will_show():
    phone = Phone(at_home(family(4), 3), SOFA)
    phone.tap("seat gus", "start")
    phone.app.look_away()
    for suffix, markup in phone.device.remembered.items():
        address, _, opener = suffix.partition(" ")
        later = Phone(phone.device.storage, address)
        later.tap(*filter(None, [opener]))
        assert later.markup.endswith(markup) if opener else later.markup == markup
    sheets = {f"{address} {opener}" for address in (SOFA, TRAIN) for opener in ("options", "newcomer")}
    assert phone.device.remembered.keys() == {"", SOFA, TRAIN, *sheets}


def test_a_first_visits_screens_link_to_each_other():
    early = screens()
    addresses = {suffix.partition(" ")[0] for suffix in early["screens"]}
    assert set(early["links"].values()) >= addresses == {"", SOFA, TRAIN}
    assert {"open cadoo new", "open clueno new"} <= set(Markup(early["screens"][""]).actions) & early[
        "links"
    ].keys()
