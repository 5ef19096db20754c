"""Playing Quick five and drawing in the Studio, for tests with a browser and without."""

from gamenight.cadoo.cards import BAND
from gamenight_web.page.games.cadoo.quick_five.records import ATTEMPT
from gamenight_web.page.household.people import PEOPLE, Household, Person
from gamenight_web.page.platform.headless import MemoryStorage

FIVE, STUDIO = "?game=cadoo#five", "?game=cadoo#studio"


def family(names=("Ada", "Ben", "Mum")):
    """One at each level, whose ids are ada, ben and mum."""
    kinds = [("ada", "fox", 1), ("ben", "frog", 2), ("mum", "koala", 3)]
    people = tuple(Person(id_, name, face, age) for name, (id_, face, age) in zip(names, kinds, strict=False))
    return MemoryStorage({"gamenight:people": PEOPLE.text(Household(people))})


def round_of(phone):
    return phone.app.store.get(ATTEMPT, None).round


def solve(phone, right=True, thinking=0):
    """The puzzle in hand, as far as its verdict."""
    card = round_of(phone).card
    if round_of(phone).phase == "study":
        phone.tap("play start")
    phone.wait(thinking)
    while round_of(phone).phase == "puzzle":
        if card.kind == BAND:
            if "Ready?" in phone.text:
                phone.tap("tune again")
            while "Listen!" in phone.text:
                phone.wait(1)
            wanted = f"tune note {card.answer.split()[len(round_of(phone).band.played)]}"
            phone.tap(next(note for note in phone.offers("tune note") if (note == wanted) == right))
        else:
            number = next(n for n in range(4) if card.is_right(n) == right)
            spelt = [*(f"letter {letter}" for letter in card.choices[number].lower()), "spelt"]
            chosen = [*phone.offers(f"pick answer {number}"), f"play answer {number}"]
            phone.tap(*spelt if phone.offers("letter") else chosen)


def finish(phone, right=5, thinking=0):
    while round_of(phone).phase != "over":
        solve(phone, round_of(phone).score < right, thinking)
        phone.tap("play next")
