"""What a Cadoo card is, and its form in deck files and saves."""

from typing import Any, NamedTuple

from gamenight import shapes

SOLO, COMBO = "solo", "combo"
LEVELS = (1, 2, 3)
LONGEST_TEXT = 300
LONGEST_ANSWER = 100


class Kind(NamedTuple):
    deck: str
    name: str


_FIRST_RELEASE = {
    "two-meanings": Kind(SOLO, "Two meanings"),
    "most-or-least": Kind(SOLO, "Most or least"),
    "go-find": Kind(SOLO, "Go find"),
    "crack-the-code": Kind(SOLO, "Crack the code"),
    "sharp-eyes": Kind(SOLO, "Sharp eyes"),
    "stunt": Kind(SOLO, "Stunt"),
    "act": Kind(COMBO, "Act it"),
    "draw": Kind(COMBO, "Draw it"),
    "sculpt": Kind(COMBO, "Sculpt it"),
    "sound": Kind(COMBO, "Sound it"),
}
KINDS = {
    **_FIRST_RELEASE,
    "slow-reveal": Kind(SOLO, "Slow reveal"),
    "copy-the-band": Kind(SOLO, "Copy the band"),
    "question": Kind(SOLO, "Question"),
}
FIRST_KINDS = tuple(_FIRST_RELEASE)  # all that a game set up without `ages` or `together` is dealt
SLOW_REVEAL, BAND, QUESTION = "slow-reveal", "copy-the-band", "question"
CRAFTS = ("draw", "sculpt")  # done on the pad or with the clay
TASKS = ("go-find", "stunt")  # done, so they need no answer
MUSICIANS = ("drum", "trumpet", "banjo", "maracas")

# Rows of tiles. A tile is plain text, a picture (":octopus:"), or a picture with a caption (":octopus: A").
Scene = tuple[tuple[str, ...], ...]


class Tile(NamedTuple):
    picture: str
    text: str

    @classmethod
    def read(cls, tile: str) -> "Tile":
        picture, closed, caption = tile[1:].partition(":")
        return cls(picture, caption.strip()) if tile.startswith(":") and closed else cls("", tile)


class Card(NamedTuple):
    id: str
    kind: str
    level: int | None  # None suits every reader: a family card that names no level
    text: str  # read aloud to everyone: the question, the task or a COMBO's hint
    answer: str = ""  # secret; with choices, the text of the right one
    picture: str = ""  # shows the answer and is as secret; on a card without an answer, shows the task
    fact: str = ""  # told with the answer
    preview: Scene = ()  # to remember: shown only until the timer starts
    scene: Scene = ()  # the puzzle: shown once the timer starts
    choices: tuple[str, ...] = ()  # tiles, of which one is right
    moving: bool = False  # cannot be done sitting down
    noisy: bool = False  # cannot be done quietly
    also: tuple[str, ...] = ()  # other answers that count, as secret as `answer`
    for_readers: bool = False  # whoever guesses or judges it must be able to read

    @property
    def deck(self) -> str:
        return KINDS[self.kind].deck

    @property
    def run(self) -> tuple[str, ...]:
        """What the band plays. The card's answer is the notes that repeat it, with spaces between."""
        return self.scene[0] if self.kind == BAND and self.scene else ()

    @property
    def secret(self) -> str:
        """What must not come twice in a game, however it is typed."""
        return gist(self.answer or self.text)

    def is_right(self, choice: int) -> bool:
        return Tile.read(self.choices[choice]).text == self.answer

    def pictures(self) -> set[str]:
        tiles = [*self.choices, *(tile for row in self.preview + self.scene for tile in row)]
        return {self.picture, *(Tile.read(tile).picture for tile in tiles)} - {""}

    def to_data(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value}

    @classmethod
    def from_data(cls, value: object) -> "Card":
        data = shapes.record(value, "a card", cls._fields)
        level = data.get("level")
        card = cls(
            id=shapes.text(data.get("id"), "a card's id", 80),
            kind=shapes.one_of(data.get("kind"), "a card's kind", KINDS),
            level=None if level is None else shapes.one_of(level, "a card's level", LEVELS),
            text=shapes.text(data.get("text", ""), "a card's text", LONGEST_TEXT),
            answer=shapes.text(data.get("answer", ""), "a card's answer", LONGEST_ANSWER),
            picture=shapes.text(data.get("picture", ""), "a card's picture", 80),
            fact=shapes.text(data.get("fact", ""), "a card's fact", LONGEST_TEXT),
            preview=_scene(data.get("preview", ())),
            scene=_scene(data.get("scene", ())),
            choices=_tiles(data.get("choices", ())),
            moving=shapes.flag(data.get("moving", False), "a card's moving switch"),
            noisy=shapes.flag(data.get("noisy", False), "a card's noisy switch"),
            also=_answers(data.get("also", ())),
            for_readers=shapes.flag(data.get("for_readers", False), "a card's for_readers switch"),
        )
        if card.choices and sum(map(card.is_right, range(len(card.choices)))) != 1:
            raise ValueError("exactly one of a card's choices must be its answer")
        if card.kind == BAND and not (card.run and {*card.run, *card.answer.split()} <= set(MUSICIANS)):
            raise ValueError(f"a band's run must be made of: {', '.join(MUSICIANS)}")
        return card


def gist(text: str) -> str:
    """Text without what makes no difference to a guess: capitals, spaces, hyphens and a first "the"."""
    words = text.casefold().split()
    if len(words) > 1 and words[0] in ("a", "an", "the"):
        del words[0]
    return "".join(words).replace("-", "").rstrip(".!?")


def _answers(value: object) -> tuple[str, ...]:
    answers = shapes.items(value, "a card's other answers", 0, 12)
    return tuple(shapes.text(answer, "a card's other answer", LONGEST_ANSWER) for answer in answers)


def _tiles(value: object) -> tuple[str, ...]:
    return tuple(shapes.text(tile, "a tile", 120) for tile in shapes.items(value, "a row's tiles", 0, 12))


def _scene(value: object) -> Scene:
    return tuple(_tiles(row) for row in shapes.items(value, "a scene's rows", 0, 12))
