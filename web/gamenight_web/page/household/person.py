"""One person, and a household of them. Both are replaced, never changed."""

from binascii import crc32
from collections.abc import Iterable
from typing import NamedTuple

from gamenight import shapes
from gamenight.limits import CADOO_TIMERS
from gamenight.rules import LONGEST_NAME
from gamenight_web.page.household import names
from gamenight_web.page.household.faces import FACES, animal
from gamenight_web.page.play.players import AGES, Member, read_id
from gamenight_web.page.storage.documents import Data

HELPS = ("pencil", "clerk", "detective")
AGE_BANDS = {1: "4–6", 2: "7–10", 3: "11+"}
CAKES = {1: "cake-small", 2: "cake-middle", 3: "cake-big"}  # how a non-reader tells them apart
MOST_KEPT = 64  # only joined households have more people than there are faces
MOST_IDS = 500


class Person(NamedTuple):
    id: str
    name: str
    face: str
    age: int = 2
    timer: int | None = 60
    help: str = "clerk"  # in Clueno's notebook
    guest: bool = False
    also: tuple[str, ...] = ()  # the ids that they had on other devices
    changed: int = 0  # in seconds of the clock, so that the later of two devices' changes stands

    @property
    def is_unnamed(self) -> bool:
        """They are only called after their animal."""
        return not self.name or self.name.rstrip("0123456789 ") == animal(self.face)

    def goes_by(self, id: str) -> bool:
        return id == self.id or id in self.also

    @property
    def member(self) -> Member:
        return Member(self.id, self.face, self.age, self.name, self.guest)


class Household(NamedTuple):
    people: tuple[Person, ...] = ()
    adopted: tuple[str, ...] = ()  # format 1's names that have become people, so that the removed stay away

    def find(self, id: str) -> Person | None:
        return next((each for each in self.people if each.goes_by(id)), None)

    def named(self, name: str) -> Person | None:
        return next((each for each in self.people if names.same(each.name, name)), None)

    def put(self, person: Person) -> "Household":
        """In place of whoever has that id, or else last."""
        people = {each.id: each for each in (*self.people, person)}
        return self._replace(people=tuple(people.values()))

    def without(self, id: str) -> "Household":
        return self._replace(people=tuple(each for each in self.people if each.id != id))

    def welcome(self, person: Person) -> "Household":
        """Adds a person from elsewhere. A name that was only their animal follows the face that they get."""
        is_unnamed = person.is_unnamed
        taken = [each.face for each in self.people]
        taken += [face for face in FACES if is_unnamed and self.named(animal(face))]
        face = free_face(taken, person.face)
        name = names.unlike(animal(face) if is_unnamed else person.name, [each.name for each in self.people])
        return self.put(person._replace(face=face, name=name))

    def to_data(self) -> Data:
        return {"people": [each._asdict() for each in self.people], "adopted": self.adopted}


def free_face(taken: Iterable[str], wanted: str = FACES[0]) -> str:
    """The one that is wanted if nobody has it, or else the first of those that fewest have."""
    return min((wanted, *FACES), key=list(taken).count)


def id_by_name(name: str) -> str:
    """For format 1, which knew people only by name. It is the same on every device."""
    return f"named-{crc32(names.key(name).encode(errors='replace')):08x}"


def read_household(data: Data) -> Household:
    people = tuple(map(_person, shapes.items(data.get("people"), "its people", 0, MOST_KEPT)))
    if len({each.id for each in people}) < len(people):
        raise ValueError("one of its people is there twice")
    return Household(people, _ids(data.get("adopted", [])))


def _person(value: object) -> Person:
    data = shapes.record(value, "a person")
    face = shapes.one_of(data.get("face"), "a face", FACES)
    return Person(
        read_id(data.get("id")),
        names.clean(shapes.text(data.get("name"), "a name", LONGEST_NAME)) or animal(face),
        face,
        shapes.one_of(data.get("age"), "an age", AGES),
        shapes.one_of(data.get("timer"), "a timer", CADOO_TIMERS),
        shapes.one_of(data.get("help"), "a notebook's help", HELPS),
        shapes.flag(data.get("guest", False), "guest"),
        _ids(data.get("also", [])),
        shapes.whole(data.get("changed", 0), "the time of a change", 0, 10**12),
    )


def _ids(value: object) -> tuple[str, ...]:
    return tuple(map(read_id, shapes.items(value, "its ids", 0, MOST_IDS)))
