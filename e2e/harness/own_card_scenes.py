"""The screens of own cards, each as what is stored, an address and the taps that lead to it."""

from gamenight.cadoo import family
from gamenight.cadoo.quick import Round
from gamenight_web.page.games.cadoo.own_cards import links
from gamenight_web.page.games.cadoo.own_cards.packs import Pack
from gamenight_web.page.games.cadoo.own_cards.spelling import question
from gamenight_web.page.games.cadoo.quick_five.marks import MARKS
from gamenight_web.page.games.cadoo.quick_five.records import ANYONE, ATTEMPT, Attempt
from tests.page.games.cadoo.games import won_after_missing
from tests.page.games.cadoo.own_cards.keeping import SHELVES, holding, pack_of, things
from tests.page.households import at_home
from tests.page.households import family as people
from tests.page.pastimes import FIVE
from tests.page.saves import cadoo, stored

HOLIDAY = Pack(
    "d",
    "Our holiday",
    (
        *pack_of("", *things(14), "W" * 60).cards,
        family.make("stunt", "Hop round the sofa twice.", "", 1),
        family.make("question", "Which planet is red?", "Mars", 3, ["Venus"]),
        family.make("draw", "It has eight arms", "Octopus"),
    ),
)
LIBRARY = question(family.make("act", "It keeps books", "Library"))
QUIZ = """Which animal has a trunk?,Elephant,Zebra,Camel
What do bees make?,Honey,Jam,Milk
Which planet is red?,Mars,Venus,Earth"""
TRICKY = [
    "knee",
    "island",
    "said",
    "eight",
    "half",
    "heard",
    "guide",
    "group",
    "fruit",
    "often",
    "early",
    "earth",
    "build",
]
WORDS = "# Riverside\notter - it swims in a river\n" + "kite - it flies on a long string\n" * 2


def spelling(*taps):
    game = stored(cadoo(["a1"], LIBRARY, ["start"]))
    return {**game, **holding(Pack("s", "Spellings", (LIBRARY,)))}, "?game=cadoo", taps


def five_words_missed():
    words = ("neighbourhood", "accommodation", "embarrassment", "Mediterranean", "pronunciation")
    dealt = Round(2, tuple(question(family.make("act", "A long word", word)) for word in words))
    for _ in words[1:]:
        dealt = dealt.play(("miss",)).play(("next",))
    storage = {
        "gamenight:cadoo.five": ATTEMPT.text(Attempt(dealt)),
        "gamenight:cadoo.marks": MARKS.text({(ANYONE, word): False for word in words}),
    }
    return storage, FIVE, ("resume", "play miss", "play next")


def class_marks(*taps):
    pack = Pack("s", "Spellings", tuple(question(family.make("act", "A word", word)) for word in TRICKY))
    marks = {(name, word): len(word) > 4 for name in ("ben", "mum") for word in TRICKY[:10]}
    storage = {**at_home(people(4)), **holding(pack, s="only"), "gamenight:cadoo.marks": MARKS.text(marks)}
    return storage, FIVE, taps


def scenes():
    packs = (HOLIDAY, pack_of("Dinosaurs", *things(24)), pack_of("Christmas", *things(30)))

    def kept(*taps):
        return dict(holding(*packs, christmas="off")), SHELVES, taps

    def pasted(text, *taps):
        return {}, SHELVES, ("add-to", ("pasted", text), "check-cards", *taps)

    return {
        "own-none": ({}, SHELVES, ()),
        "own-shelves": kept(),
        "own-only": kept("pack-mode dinosaurs only"),
        "own-pack": kept("open-pack d", "delete-card 10", "uncover 1"),
        "own-pack-of-words": (dict(holding(pack_of("Owls", *TRICKY))), SHELVES, ("open-pack owls",)),
        "own-question-form": kept("open-pack d", "page 1", "edit-card 16"),
        "own-card-form": ({}, SHELVES, ("add-to", "write-card", "save-card")),
        "own-new-pack": ({}, SHELVES, ("add-to",)),
        "own-check-quiz": pasted(QUIZ),
        "own-check-words": pasted(WORDS),
        "own-check-spellings": pasted("# Spellings\nbelieve\nbecause\nknowledge"),
        "own-column": pasted(WORDS, "column 0"),
        "own-ways": pasted("# Spellings\nbelieve\nbecause", "add-cards", "play-these"),
        "own-which": (dict(holding(*packs[:2], d="only")), SHELVES, ("play-these",)),
        "own-spelling": spelling(),
        "own-misspelt": spelling("letter l", "letter i", "spelt"),
        "own-spelling-won": (stored(won_after_missing(LIBRARY)), "?game=cadoo", ()),
        "own-practice": (stored(won_after_missing(LIBRARY)), "?game=cadoo", ("practise",)),
        "own-five-missed": five_words_missed(),
        "own-class": class_marks(),
        "own-class-practice": class_marks("practise"),
        "own-share": kept("share-pack d"),
        "own-offer": ({}, f"?game=cadoo#{links.fragment_of(HOLIDAY)}", ()),
    }
