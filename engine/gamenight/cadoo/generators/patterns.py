"""Crack the code with pictures alone: find the rule, and fill the gap."""

from random import Random

from gamenight.cadoo.generators.art import BLANK, DOWN, GAP, RIGHT, THINGS, UP
from gamenight.cadoo.generators.puzzle import Puzzle, grid, pick_picture, shuffled, things

_SHORT_BEATS = ("012", "0122", "0012", "0102")
_LONG_BEATS = ("0123", "0102", "0012", "0122", "01023", "01213", "00123", "01102", "01231")


def repeat(level: int, rng: Random) -> Puzzle:
    beat, length = (
        (rng.choice(_SHORT_BEATS), rng.randint(10, 12)) if level == 1 else (rng.choice(_LONG_BEATS), 18)
    )
    cast = things(int(max(beat)) + 1, rng)
    *shown, hidden = (cast[int(beat[place % len(beat)])] for place in range(length))
    text = "The pictures follow a pattern. What comes next?"
    # Rows as wide as whole beats would put the answer straight above the gap.
    width = 5 if 6 % len(beat) == 0 else 6
    return Puzzle(text, grid([*shown, GAP], width), pick_picture(hidden, cast, rng))


def mirror(level: int, rng: Random) -> Puzzle:
    half = things(3, rng)
    line = half + half[::-1]
    place = rng.randrange(3, 6)
    hidden, line[place] = line[place], GAP
    text = "The row is the same from both ends. What goes in the gap?"
    return Puzzle(text, grid(line), pick_picture(hidden, half, rng))


def trail(level: int, rng: Random) -> Puzzle:
    """A walker, three columns of arrows, and a picture at the end of each row."""
    walker, *goals = things(5, rng)
    while True:
        columns = [_arrows(len(goals), rng) for _ in range(3)]
        start = at = rng.randrange(len(goals))
        turns = 0
        for arrows in columns:
            while arrows[at] != RIGHT:
                at, turns = at + (1 if arrows[at] == DOWN else -1), turns + 1
        if turns >= 3:
            break
    lines = zip(
        [walker if line == start else BLANK for line in range(len(goals))], *columns, goals, strict=True
    )
    text = f"Follow the arrows from the {THINGS[walker]}. Where do they lead?"
    return Puzzle(
        text, grid([each for line in lines for each in line], 5), pick_picture(goals[at], goals, rng)
    )


def _arrows(height: int, rng: Random) -> list[str]:
    """A column with two ways out to the right. Every other arrow points towards one of them."""
    first, second = sorted(rng.sample(range(height), 2))
    watershed = rng.randint(first, second - 1)
    return [
        RIGHT if at in (first, second) else DOWN if at < first or watershed < at < second else UP
        for at in range(height)
    ]


def square(level: int, rng: Random) -> Puzzle:
    """A Latin square. Level 2 takes the gap's row and column; at level 3 even both are not enough."""
    size = level + 2
    cast = things(size, rng)
    down, across = shuffled(range(size), rng), shuffled(range(size), rng)
    full = [[cast[(line + column) % size] for column in across] for line in down]
    hidden, first, second, *_ = cast
    y = rng.randrange(size)
    x = full[y].index(hidden)
    not_in_row, not_in_column = {1: ((), ()), 2: ((first,), (second,)), 3: (cast[1:4], cast[1:4])}[level]

    def shown(line: int, column: int) -> str:
        picture = full[line][column]
        if (line, column) == (y, x):
            return GAP
        if line == y or column == x:
            return BLANK if picture in (not_in_row if line == y else not_in_column) else picture
        # These rule the answer out of the row's other blanks, which leaves it only the gap.
        if level == 3 and picture == hidden:
            return picture if full[y][column] in not_in_row else BLANK
        return BLANK if level > 1 and rng.random() < 0.3 else picture

    cells = [shown(line, column) for line in range(size) for column in range(size)]
    if not set(cast) <= set(cells):
        return square(level, rng)
    text = "Each picture belongs once in every row and once in every column. What goes on the question mark?"
    if level == 1:
        text = "Every row needs the same three pictures. What goes in the gap?"
    name = THINGS[hidden]
    fact = {
        1: f"That row needed the {name}.",
        2: f"Only the {name} was missing from both that row and that column.",
        3: f"That row needed the {name}, and its other gaps’ columns have one already.",
    }[level]
    return Puzzle(text, grid(cells, size), pick_picture(hidden, cast[:4], rng), fact=fact)
