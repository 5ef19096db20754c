"""Crack the code with numbers: work out what the pictures are worth."""

from math import prod
from random import Random

from gamenight.cadoo.generators.art import GAP, THINGS
from gamenight.cadoo.generators.puzzle import Puzzle, pick_number, pick_numeral, row, shuffled, things, tile

# Each sum is two pictures and a sign. The last one is the question.
_SUMS = {
    2: (("a+a", "b−a", "b+c", "a+c"), ("a+a", "a+b", "c−b", "b+c"), ("a+a", "a+b", "b+c", "a+c")),
    # No line can be solved alone.
    3: (("a+b", "b+c", "a+c", "b×c"), ("a×b", "b×c", "a×c", "a+c"), ("a+b", "b−a", "b×c", "a×c")),
}
_TIMES = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"
_FAIR = "Every line is a fair swap. What number is missing from the last one?"
_UNEVEN = ((2, 3), (3, 2), (1, 3), (1, 4), (1, 2), (2, 1))  # how many are given, and how many taken


def add_up(level: int, rng: Random) -> Puzzle:
    (thing,) = things(1, rng)
    total = rng.randint(5, 8)
    first = rng.randint(2, total - 2)
    scene = (row(*[thing] * first), ("+",), row(*[thing] * (total - first)))
    text = "How many are there altogether?"
    return Puzzle(text, scene, pick_numeral(total, rng))


def picture_sums(level: int, rng: Random) -> Puzzle:
    *clues, question = rng.choice(_SUMS[level])
    cast = dict(zip("abc", things(3, rng), strict=True))
    # In rising order, so that no subtraction goes below zero.
    values = sorted(rng.sample(range(1, 10) if level == 2 else range(2, 13), 3))
    worth = dict(zip("abc", values, strict=True))

    def result(term: str) -> int:
        left, right = worth[term[0]], worth[term[2]]
        return {"+": left + right, "−": left - right, "×": left * right}[term[1]]

    def line(term: str, end: str) -> tuple[str, ...]:
        return tile(cast[term[0]]), term[1], tile(cast[term[2]]), "=", end

    scene = (*(line(clue, str(result(clue))) for clue in clues), line(question, tile(GAP)))
    step = worth[question[0]] if "×" in question else 2
    used = [letter for letter in "abc" if letter in "".join(clues)]
    fact = ", ".join(f"{THINGS[cast[letter]]} = {worth[letter]}" for letter in used).capitalize() + "."
    text = "Each picture stands for a number. What does the last line make?"
    return Puzzle(text, scene, pick_number(result(question), rng, step), fact=fact)


def swaps(level: int, rng: Random) -> Puzzle:
    if level == 3:
        return _uneven_swaps(rng)
    cast = things(level + 1, rng)
    rates = [rng.randint(2, 4) for _ in range(level)]
    offered = rng.randint(1, 2)
    deals = [(tile(cast[at]), "=", *row(*[cast[at + 1]] * rate)) for at, rate in enumerate(rates)]
    question = (*row(*[cast[0]] * offered), "=", tile(GAP), "×", tile(cast[-1]))
    total = offered * prod(rates)
    fact = " × ".join(map(str, [offered, *rates] if offered > 1 else rates)) + f" = {total}."
    return Puzzle(_FAIR, (*deals, question), pick_number(total, rng, rates[-1]), fact=fact)


def _uneven_swaps(rng: Random) -> Puzzle:
    """Two for three and the like, in a mixed order, with some swaps written the other way round."""
    cast = things(4, rng)
    while True:
        rates = rng.sample(_UNEVEN, 3)
        offered = prod(given for given, _ in rates)
        amounts = [offered]
        for given, taken in rates:
            amounts.append(amounts[-1] // given * taken)
        if offered >= 4 and amounts[-1] != offered:
            break
    deals = []
    for at, (given, taken) in enumerate(rates):
        left, right = shuffled([row(*[cast[at]] * given), row(*[cast[at + 1]] * taken)], rng)
        deals.append((*left, "=", *right))
    question = (f"{offered} ×", tile(cast[0]), "=", tile(GAP), "×", tile(cast[-1]))
    heaps = (_TIMES.join((str(amount), THINGS[thing])) for amount, thing in zip(amounts, cast, strict=True))
    fact = f"{' = '.join(heaps)}."
    return Puzzle(_FAIR, (*shuffled(deals, rng), question), pick_number(amounts[-1], rng, 3), fact=fact)
