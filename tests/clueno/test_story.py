"""The story and the awards, checked against the events and each seat's review."""

import re
from functools import cache

import pytest

from gamenight.clueno.awards import TITLES
from gamenight.clueno.cards import CARDS
from gamenight.clueno.review import review
from gamenight.clueno.story import awards, story, telling
from gamenight.clueno.wording import SHORT_NAMES
from tests.clueno.games import lively
from tests.clueno.table import ADA, BEN, DI, RIGHT, WRONG, Table
from tests.lengths import long

over_games = pytest.mark.parametrize("games", [12, long(200)])


def views_of(table):
    return [table.view(seat) for seat in range(4)]


def own(view, *kinds):
    return [event for event in view.events if event.seat == view.seat and event.kind in kinds]


@cache
def told(seed):
    """The views, the story, and each seat's count of answers by turn, until it accused."""
    views, _ = lively(seed)
    ends = [min([event.turn for event in own(view, "accused")] or [view.turn]) for view in views]
    tale = story(views)
    left = [[count for _, count in steps[: end + 1]] for steps, end in zip(tale.progress, ends, strict=True)]
    return views, tale, left


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def named(words):
    return {card for card in CARDS if re.search(rf"\b{SHORT_NAMES[card]}\b", words, re.IGNORECASE)}


def right(view):
    return max((len(set(event.cards) & set(view.envelope)) for event in own(view, "accused")), default=0)


def leap(counts):
    return max((counts[turn - 1] / counts[turn] for turn in range(1, len(counts))), default=1)


@over_games
def test_the_headline_and_the_ending_say_how_it_ended(games):
    endings = set()
    for views, tale, left in map(told, range(games)):
        end = views[0]
        assert named(f"{tale.headline} {tale.subhead}") == set(end.envelope)
        assert tale.headline.endswith("escapes!" if end.winner is None else "caught!")
        assert numbers(tale.dateline) == [end.turn]
        assert tale.ending.seats == (() if end.winner is None else (end.winner,))
        if end.winner is not None:
            assert numbers(tale.ending.sentence)[1:] == [
                count for count in left[end.winner][-1:] if count > 1
            ]
        endings.add(end.winner is None)
    assert endings == {True, False}


@over_games
def test_the_turning_point_is_the_winners_greatest_leap(games):
    for views, tale, left in map(told, range(games)):
        seats = range(len(views)) if views[0].winner is None else [views[0].winner]
        greatest = max(leap(left[seat]) for seat in seats)
        assert (tale.turning_point is None) == (greatest == 1)
        if tale.turning_point:
            turn, (seat,), words = tale.turning_point
            before, after = left[seat][turn - 1 : turn + 1]
            assert (numbers(words), before / after) == ([turn, before, after], greatest)
            assert seat in seats
            events = [event for event in views[seat].events if event.turn == turn]
            assert named(words) <= {card for event in events for card in event.cards}
            assert named(words.partition("was shown")[2]) <= {
                c for e in events if e.kind == "showed" for c in e.cards
            }
            if "nobody had" in words or "shown nothing" in words:
                assert all(event.kind != "answered" for event in events)


@over_games
def test_the_first_to_know_had_one_answer_before_anybody_else(games):
    for _, tale, left in map(told, range(games)):
        knew = sorted((counts.index(1), seat) for seat, counts in enumerate(left) if 1 in counts)
        first = knew and (knew[0][0], tuple(seat for turn, seat in knew if turn == knew[0][0]))
        assert (tale.first_to_know[:2] if tale.first_to_know else []) == first


@over_games
def test_the_near_miss_was_one_card_out_or_had_the_fewest_answers_left(games):
    kinds = set()
    for views, tale, left in map(told, range(games)):
        if not tale.near_miss:
            assert all(right(view) != 2 for view in views)
            continue
        _, (seat,), words = tale.near_miss
        end = views[seat]
        assert seat != end.winner
        kinds.add(seat in end.out)
        if seat in end.out:
            (wrong,) = named(words.partition("Only")[2])
            assert set(own(end, "accused")[0].cards) - set(end.envelope) == {wrong}
        else:
            waiting = [left[other][-1] for other in range(len(views)) if other not in (end.winner, *end.out)]
            assert [left[seat][-1]] == [min(waiting)] == (numbers(words) or [1])
    assert kinds == {True, False}


@over_games
def test_the_last_wrong_accusation_is_always_told_and_nothing_is_told_twice(games):
    for views, tale, _ in map(told, range(games)):
        wrong = sorted(event for view in views if view.seat in view.out for event in own(view, "accused"))
        assert bool(wrong) == bool(tale.last_wrong)
        if wrong:
            assert tale.last_wrong[:2] == (wrong[-1].turn, (wrong[-1].seat,))
            assert named(tale.last_wrong.sentence) == set(wrong[-1].cards)
            assert tale.last_wrong in tale.moments
        assert len(set(tale.moments)) == len(tale.moments)
        assert [moment.turn for moment in tale.moments] == sorted(moment.turn for moment in tale.moments)


def test_when_all_fail_the_culprit_escapes():
    table = Table().play(WRONG, "travel").play(WRONG, "travel").play(WRONG, "travel")
    tale = story(views_of(table.play("accuse plum seaplane loch-ness")))
    assert tale[:3] == ("Plum escapes!", "Fled by seaplane to Stonehenge", "Unsolved after 4 turns")
    assert [moment.sentence for moment in tale.moments] == [
        "On turn 4, Di accused Plum, by seaplane, to Loch Ness. Only Loch Ness was wrong!",
        "With nobody left on the case, Plum got clean away.",
    ]
    assert tale.last_wrong.seats == (DI,)


def cards_seen(view):
    return len({c for e in view.events if e.kind in ("showed", "peeked") for c in e.cards} - set(view.hand))


MOST = {
    "collector": cards_seen,
    "questioner": lambda view: len(own(view, "suggested", "sleuthed", "tipped")),
    "traveller": lambda view: len(own(view, "moved")),
    "snoop": lambda view: len(own(view, "peeked")),
    "helper": lambda view: len(own(view, "answered")),
    "tight-lipped": lambda view: len(own(view, "passed")),
}


def deserved(award, views, left):
    view, counts, said = views[award.seat], left[award.seat], numbers(award.sentence)
    that_turn = [event for event in view.events if [event.turn] == said]
    asked = [event.cards for event in that_turn if (event.kind, event.seat) == ("suggested", view.seat)]
    match award.id:
        case "solved-it":
            return view.winner == view.seat and said == [view.turn]
        case "knew-first":
            return said == [counts.index(1)] == [min(each.index(1) for each in left if 1 in each)]
        case "so-close":
            return right(view) == 2
        case "hot-on-the-trail":
            return said == counts[-1:]
        case "stumper":
            return asked and all(event.kind != "answered" for event in that_turn)
        case "big-leap":
            return said[0] / said[1] == leap(counts) == max(map(leap, left))
        case "bluffer":
            return set(asked[0]) & set(view.hand)
        case "brave":
            return said == [event.turn for event in own(view, "accused")]
        case "narrowed":
            return said == [counts[0] - counts[-1]]
        case "keeper":
            return said == [len(view.hand)]
    scores = list(map(MOST[award.id], views))
    return said == [scores[award.seat]] == [max(scores)] != [min(scores)]


@over_games
def test_every_seat_gets_a_true_award_of_its_own(games):
    given = set()
    for views, tale, left in map(told, range(games)):
        assert [award.seat for award in tale.awards] == list(range(len(views)))
        for award in tale.awards:
            assert deserved(award, views, left), award
            assert views[0].names[award.seat] in award.sentence
            assert (award.id == "solved-it") == (award.seat == views[0].winner)
        kinds = {award.id for award in tale.awards}
        assert len(kinds) == len(views) or views[0].turn <= len(views)
        given |= kinds
    assert len(given) >= 12
    assert given <= set(TITLES)


def test_a_game_won_at_once_still_has_an_award_for_everyone():
    given = awards(views_of(Table().play(RIGHT)))
    assert (given[ADA].id, given[BEN].id, len(given)) == ("solved-it", "keeper", 4)


def test_the_story_comes_in_a_step_for_each_turn_of_each_seat():
    views, tale, _ = told(0)
    *pauses, last = telling(views)
    assert (pauses, last) == ([None] * len(views) * (views[0].turn + 1), tale)
    assert tale.progress == tuple(tuple(review(view)) for view in views)


@pytest.mark.parametrize(
    ("views", "cause"),
    [
        (views_of(Table()), "game is over"),
        (views_of(Table().play(RIGHT))[1:], "every seat"),
        ([], "every seat"),
    ],
)
def test_the_story_needs_every_seat_of_a_finished_game(views, cause):
    with pytest.raises(ValueError, match=cause):
        telling(views)
