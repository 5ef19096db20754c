import json
import re
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from gamenight.cadoo import deck, generators
from gamenight.cadoo.cards import COMBO, KINDS, LEVELS, SOLO, Card, Tile
from gamenight_web.site import npm
from gamenight_web.site.pictures import PICTURE_SET

CARDS = [card for kind in KINDS for card in deck.written(kind)]
SOLOS = [card for card in CARDS if card.deck == SOLO]
# For each written SOLO kind, the last number given out and the numbers since retired. Devices remember the
# ids that they have seen, so a card whose puzzle changes retires its number and takes the next one.
NUMBERS = {
    "two-meanings": (
        230,
        "1-72 78 86-87 102-103 105 109 111-114 119-127 129 131-132 134-139 142-150 155 157 161-163 165-168 "
        "170-171 173 176-177 181-182 186 188 192 199 205-206",
    ),
    "most-or-least": (
        181,
        "1-31 33-46 48-49 51-55 57-66 68-69 72-77 79-80 84 87 89 91-92 94-97 99-104 106-109 112 115-116 "
        "118-119 121-128 131 137 140-141 145-146 161",
    ),
    "go-find": (
        187,
        "1-3 5 7 9-10 12-25 27-30 33-40 42-51 54-59 61-64 67-68 70 77-78 80-81 83-84 86-87 91-92 96-97 "
        "100-105 108 110 116-117 119-128 131-132 136-137 139 142-144 147 154 159",
    ),
    "crack-the-code": (
        199,
        "1-51 53-66 69-72 74 80-83 93 96 103 105 109-114 117 119 125 127-128 130 134-136 139 142 147-149 "
        "151 153 164",
    ),
    "sharp-eyes": (
        99,
        "1-21 23-24 27-28 30-33 38-40 49 63 83 90 92",
    ),
    "stunt": (
        182,
        "1-7 9-10 13-20 22 27 29-32 34 36-37 39 41 43-44 47 49-50 52-53 55 60-61 64 66-68 71 73 77-78 80-81"
        " 83 96-97 102 105 110 114 118-120 124 130 141-142 146-147 155 157-158 165",
    ),
    "slow-reveal": (
        124,
        "1-3 5-6 8-10 14-18 20-22 26-28 31 33-34 45 52-53 57-58 60 64 67-68 84 87 89",
    ),
    "question": (
        203,
        "1 3-6 8-9 11 13-15 17 19 21 23 25 27-33 35 37 42 46-48 50-52 54-59 62-63 67 73 76-77 79 83-89 91 "
        "94-95 97 112 119 121 137 144 153-155 158 168 173",
    ),
}
# "sources" says where each card's claim about the world was checked. "no_fact" numbers the other cards of
# each kind, which rest only on sums, logic, a word's plain meaning or what a child sees every day.
FACTS = json.loads(Path(__file__).with_name("fact_sources.json").read_bytes())
NOT_IN_EVERY_HOME = "garden stair pet piano bath bike car brother sister grandparent mum dad older oldest"
TASKS = ("go-find", "stunt")
SMALL_WORDS = """
    a an and are as at be by can do for from has have in into is it its of off on one or out over so that the
    their them then these they this to two up what when which who with you your
"""
SMALL = set(SMALL_WORDS.split())
IRREGULAR = {"feet": "foot", "teeth": "tooth", "mice": "mouse", "geese": "goose", "men": "man"}


def singular(word):
    word = IRREGULAR.get(word, word)
    word = re.sub(r"(?<=..)ies$", "y", re.sub(r"(?<=..)ves$", "f", word))
    return re.sub(r"(?<=...)(?<!s)s$", "", word)


def stem(word):
    word = re.sub(r"(?<=...)(ing|ed|er|y|e)$", "", word)
    return re.sub(r"(.)\1$", r"\1", word)


def words(text):
    return {singular(word) for word in re.findall(r"[a-z]{2,}|\d+", text.lower()) if word not in SMALL}


def stems(text):
    return set(map(stem, words(text)))


def giveaways(hint, answer):
    """Words of the answer that the hint says, also as the start or end of a longer word."""
    return {
        said
        for said in stems(hint)
        for secret in stems(answer)
        for short, long in [sorted((said, secret), key=len)]
        if short == long or (len(short) >= 4 and (long.startswith(short) or long.endswith(short)))
    }


def tiles(card):
    return [Tile.read(tile) for row in card.preview + card.scene for tile in row]


def ids(cards):
    return [card.id for card in cards]


def number(card):
    return int(card.id.rpartition("-")[2])


def numbers(spans):
    ends = [[int(end) for end in span.split("-")] for span in spans.split()]
    return [n for span in ends for n in range(span[0], span[-1] + 1)]


def of_kind(*kinds):
    return [card for card in CARDS if card.kind in kinds]


def wrong_choices(card):
    return [Tile.read(choice) for n, choice in enumerate(card.choices) if not card.is_right(n)]


def test_every_file_is_a_kinds_deck_and_loads_as_the_full_check_would():
    files = {file.stem: json.loads(file.read_bytes()) for file in deck.FOLDER.iterdir()}
    assert set(files) <= set(KINDS)
    for kind, cards in files.items():
        assert deck.written(kind) == tuple(Card.from_data({"kind": kind, **data}) for data in cards)


def test_there_are_1000_cards_and_650_solos_about_a_third_at_each_level():
    assert len(CARDS) >= 1000
    assert len(SOLOS) >= 650
    levels = Counter(card.level for card in SOLOS)
    assert set(levels) == set(LEVELS)
    assert min(levels.values()) >= 0.3 * len(SOLOS)


@pytest.mark.parametrize("level", LEVELS)
def test_every_written_kind_has_twenty_cards_at_each_level(level):
    kinds = Counter(card.kind for card in CARDS if card.level == level)
    assert set(kinds) == set(KINDS) - {"copy-the-band"}
    assert min(kinds.values()) >= 20


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("which", [SOLO, COMBO])
def test_sitting_quietly_leaves_five_long_games_of_cards(which, level):
    left = [
        card for card in CARDS if (card.deck, card.level, card.moving, card.noisy) == (which, level, 0, 0)
    ]
    assert len(left) >= 80
    assert len({card.kind for card in left}) >= 3


def test_ids_are_unique_and_name_their_kind():
    assert len(set(ids(CARDS))) == len(CARDS)
    assert ids(card for card in CARDS if not re.fullmatch(rf"{card.kind}-\d+", card.id)) == []


@pytest.mark.parametrize("kind", sorted({card.kind for card in SOLOS}))
def test_a_number_is_on_one_solo_or_retired_for_good(kind):
    last, retired = NUMBERS[kind]
    assert sorted([*map(number, of_kind(kind)), *numbers(retired)]) == list(range(1, last + 1))


@pytest.mark.parametrize("kind", sorted({card.kind for card in CARDS}))
def test_every_card_has_a_source_or_is_listed_as_stating_no_fact(kind):
    unsourced = [number(card) for card in of_kind(kind) if card.id not in FACTS["sources"]]
    assert sorted(unsourced) == numbers(FACTS["no_fact"][kind])


def test_every_source_belongs_to_a_card_and_has_a_title_and_an_address():
    def is_whole(sources):
        return sources and all(source["title"] and source["address"] for source in sources)

    assert set(FACTS["sources"]) - set(ids(CARDS)) == set()
    assert [id_ for id_, sources in FACTS["sources"].items() if not is_whole(sources)] == []


def test_every_card_has_a_text_and_all_but_tasks_an_answer():
    assert ids(card for card in CARDS if not card.text or not (card.answer or card.kind in TASKS)) == []


def test_no_secret_word_is_on_two_cards_of_a_kind():
    secrets = Counter(
        (card.kind, frozenset(words(card.answer)))
        for card in CARDS
        if card.deck == COMBO or card.kind == "two-meanings"
    )
    assert [secret for secret, count in secrets.items() if count > 1] == []


def test_no_two_cards_are_nearly_the_same():
    def content(card):
        if card.deck == COMBO:
            return words(card.answer)
        return stems(f"{card.text} {card.answer} {card.choices} {card.preview} {card.scene}")

    alike = [
        (first.id, second.id)
        for which in (SOLO, COMBO)
        for (first, a), (second, b) in combinations([(c, content(c)) for c in CARDS if c.deck == which], 2)
        if len(a & b) >= 0.65 * len(a | b) and (which == SOLO or first.kind == second.kind)
    ]
    assert alike == []


@pytest.mark.parametrize(
    ("hint", "answer"),
    [
        ("Cats chase it", "Cat"),
        ("You swim here", "Swimming"),
        ("They bake bread", "Baker"),
        ("Puppies grow into it", "Puppy"),
        ("Keep them clean", "Cleaning teeth"),
        ("It cleans teeth", "Toothbrush"),
        ("It is made of snow", "Snowman"),
    ],
)
def test_the_check_on_hints_sees_through_plurals_and_endings(hint, answer):
    assert giveaways(hint, answer)


def test_no_hint_gives_its_answer_away():
    hinted = [card for card in CARDS if card.deck == COMBO or card.kind == "two-meanings" or not card.choices]
    told = {card.id: said for card in hinted if (said := giveaways(card.text, card.answer))}
    assert told == {}


def test_no_question_names_only_its_right_choice():
    def named(card):
        return [Tile.read(choice).text for choice in card.choices if is_said(choice, card)]

    def is_said(choice, card):
        return set() < stems(Tile.read(choice).text) <= stems(card.text)

    assert ids(card for card in CARDS if named(card) == [card.answer]) == []


def test_a_pre_readers_cards_need_no_reading():
    cards = [card for card in CARDS if card.level == 1]
    assert ids(card for card in cards if not card.picture and not card.choices) == []
    asked = [card for card in cards if card.deck == SOLO and card.answer and card.kind != "slow-reveal"]
    assert ids(card for card in asked if not card.choices) == []
    assert ids(card for card in cards if not all(Tile.read(choice).picture for choice in card.choices)) == []
    assert ids(card for card in cards if any(re.search("[A-Za-z]", tile.text) for tile in tiles(card))) == []


def test_a_pre_reader_has_little_to_hold_in_mind():
    cards = [card for card in SOLOS if card.level == 1]
    assert ids(card for card in cards if len(card.text.split()) > 22) == []
    assert ids(card for card in cards if sum(map(len, card.preview)) > 6) == []


def test_a_pre_readers_question_is_one_short_sentence():
    cards = [card for card in of_kind("question") if card.level == 1]
    assert ids(card for card in cards if not re.fullmatch(r"([^\s.?!]+ ){2,12}\w+\?", card.text)) == []


def test_every_sharp_eyes_choice_is_in_the_picture():
    def strangers(card):
        chosen = [Tile.read(choice) for choice in card.choices]
        things = {tile.picture for tile in chosen if tile.picture and not tile.text.isdigit()}
        return things - {tile.picture for tile in tiles(card)}

    assert ids(filter(strangers, of_kind("sharp-eyes"))) == []


def test_a_memory_card_cannot_be_solved_by_which_choices_are_still_on_show():
    def on_show(card):
        shown = {Tile.read(tile).picture for row in card.scene for tile in row}
        return {Tile.read(choice).picture in shown for choice in card.choices}

    assert ids(card for card in SOLOS if card.preview and len(on_show(card)) > 1) == []


def test_two_meanings_has_a_wrong_choice_for_each_clue_and_says_how_each_fits():
    cards = [card for card in of_kind("two-meanings") if card.choices]
    assert ids(card for card in cards if len(wrong_choices(card)) != 2 or ", and " not in card.text) == []
    unexplained = [
        card for card in cards for tile in wrong_choices(card) if not stems(tile.text) <= stems(card.fact)
    ]
    assert ids(unexplained) == []


def test_two_meanings_without_choices_says_how_long_its_word_is():
    lengths = dict(enumerate(["Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"], start=3))
    cards = [card for card in of_kind("two-meanings") if not card.choices]
    assert ids(c for c in cards if not c.text.startswith(f"{lengths[len(c.answer)]} letters: ")) == []


def test_no_solo_is_a_toss_up_and_level_3_has_four_choices_or_none():
    assert ids(card for card in SOLOS if 0 < len(card.choices) < (4 if card.level == 3 else 3)) == []


def test_a_readers_rebus_is_more_than_two_pictures_joined():
    def is_one_join(card):
        return [tile.text for tile in tiles(card)] == ["", "+", ""]

    assert ids(card for card in of_kind("crack-the-code") if card.level > 1 and is_one_join(card)) == []


def test_a_solos_picture_is_that_of_its_right_choice():
    def right_picture(card):
        return next(Tile.read(choice).picture for n, choice in enumerate(card.choices) if card.is_right(n))

    assert ids(card for card in SOLOS if card.choices and card.picture != right_picture(card)) == []


def test_each_slow_reveal_hides_a_picture_of_its_own_and_offers_no_choices():
    cards = of_kind("slow-reveal")
    assert ids(card for card in cards if not card.picture or card.choices or card.scene) == []
    assert len({card.picture for card in cards}) == len(cards)


def test_a_task_needs_nothing_that_only_some_homes_have():
    assert ids(card for card in of_kind(*TASKS) if words(card.text) & words(NOT_IN_EVERY_HOME)) == []


def test_what_is_to_be_found_does_not_depend_on_the_players_name():
    assert ids(card for card in of_kind("go-find") if re.search(r"your name|initial", card.text)) == []


def test_other_right_answers_are_where_the_checker_sees_them():
    aside = re.compile(r"also (say|count|right|called)|some (people )?say|accept|would do", re.IGNORECASE)
    assert ids(card for card in SOLOS if aside.search(card.fact)) == []
    assert ids(card for card in SOLOS if card.also and (card.choices or card.answer in card.also)) == []


def test_every_quiz_answer_comes_with_a_reason_or_a_fact():
    assert ids(card for card in of_kind("most-or-least", "question", "two-meanings") if not card.fact) == []


def test_cards_fit_a_narrow_phone():
    scenes = [(card, scene) for card in CARDS for scene in (card.preview, card.scene)]
    assert ids(card for card, scene in scenes if len(scene) > 5 or any(len(row) > 6 for row in scene)) == []
    assert ids(card for card in CARDS if len(card.choices) not in (0, 2, 3, 4)) == []


def test_the_right_choice_is_not_usually_in_one_place():
    places = Counter(n for card in CARDS for n in range(len(card.choices)) if card.is_right(n))
    assert max(places.values()) < 0.45 * places.total()


def test_pictures_are_those_of_written_and_generated_cards():
    assert deck.pictures() == generators.pictures() | {name for card in CARDS for name in card.pictures()}
    assert {"snowman-without-snow", "flamingo", "keycap-1"} <= deck.pictures()


def test_every_picture_exists():
    known = json.loads((npm.install() / PICTURE_SET / "icons.json").read_bytes())
    assert deck.pictures() - set(known["icons"]) == set()


def test_neighbouring_words_share_a_tile_since_wide_tiles_touch():
    def has_touching_words(card):
        pairs = (pair for row in card.scene for pair in pairwise(row))
        return any(all(re.match("[A-Z]{3}", tile) for tile in pair) for pair in pairs)

    assert ids(filter(has_touching_words, SOLOS)) == []
