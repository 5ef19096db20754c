"""Who is on Cadoo's sofa, and how that makes sides."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamenight import shapes
from gamenight.limits import CADOO_PEOPLE, CADOO_SIDES
from gamenight_web.page.household import format_1, names
from gamenight_web.page.household.people import household
from gamenight_web.page.household.person import AGE_BANDS, Household, Person
from gamenight_web.page.household.setup import found
from gamenight_web.page.play.players import Player, read_id
from gamenight_web.page.play.slot import Plan
from gamenight_web.page.storage.documents import Data, Document
from gamenight_web.page.storage.store import Store

RACE, TOGETHER, TEAMS = WAYS = ("race", "together", "teams")
MOODS = ("sleepy", "playful", "crafty")
TEAM_NAMES = ("Owl", "Bee", "Bat", "Ant")  # by token
CUSHIONS = CADOO_SIDES[-1]
Side = tuple[Person, ...]


class Sofa(NamedTuple):
    """What was chosen, by people's ids. Whatever is left empty is proposed afresh for those who are there."""

    seated: tuple[str, ...] = ()
    way: str = ""
    teams: tuple[tuple[str, ...], ...] = ()
    first: str = ""
    tokens: tuple[int, ...] = tuple(range(CUSHIONS))  # by cushion
    mood: str = ""

    def with_teams(self, sides: Iterable[Sequence[Person]]) -> "Sofa":
        return self._replace(teams=tuple(tuple(each.id for each in side) for side in sides if side))


class Lineup(NamedTuple):
    people: Side
    way: str
    sides: tuple[Side, ...]  # the match's seats
    first: int
    tokens: tuple[int, ...]
    mood: str

    def label(self, seat: int) -> str:
        side = self.sides[seat]
        if len(side) == 1:
            return side[0].name
        return names.unlike(f"Team {TEAM_NAMES[self.tokens[seat]]}", [each.name for each in self.people])

    def plan(self) -> Plan:
        """In a team the youngest leads off, since a game may end before everybody has had a turn."""
        sides = [sorted(side, key=lambda each: each.age) for side in self.sides]
        options: Data = {
            "ages": [[each.age for each in side] for side in sides],
            "timers": [[each.timer for each in side] for side in sides],
            "youngest": self.first,
        }
        if self.way == TOGETHER:
            options |= {"together": self.mood, "may_stop": True, "steady_die": True}
        else:
            options["teams"] = [[each.name for each in side] if len(side) > 1 else [] for side in sides]
            options["tokens"] = list(self.tokens[: len(sides)])
        players = [Player(members=tuple(each.member for each in side)) for side in sides]
        return Plan([self.label(seat) for seat in range(len(sides))], options, players)


def line_up(sofa: Sofa, home: Household) -> Lineup:
    people = found(home, sofa.seated)
    way = sofa.way or (TOGETHER if len(people) <= CADOO_SIDES[0] else RACE)
    way = TEAMS if way == RACE and len(people) > CUSHIONS else way
    sides = _teams(sofa, people) if way == TEAMS else tuple((each,) for each in people)

    def claim(seat: int) -> tuple[bool, int]:
        side = sides[seat]
        return not any(each.goes_by(sofa.first) for each in side), min(each.age for each in side)

    mood = sofa.mood or ("sleepy" if any(each.age == min(AGE_BANDS) for each in people) else "playful")
    return Lineup(people, way, sides, min(range(len(sides)), key=claim, default=0), sofa.tokens, mood)


def balanced(people: Iterable[Person], teams: Iterable[Side]) -> tuple[Side, ...]:
    """Oldest first, each joins the smallest team, and of those the one that is youngest so far.

    Children who are left over join the oldest instead, or that team might have only grown-ups.
    """
    sides, waiting = list(teams), sorted(people, key=lambda each: -each.age)
    first_left_over = len(waiting) - (len(waiting) + sum(map(len, sides))) % len(sides)
    for place, person in enumerate(waiting):
        smallest = [side for side in sides if len(side) == min(map(len, sides))]
        choose = max if place >= first_left_over and person.age < max(AGE_BANDS) else min
        team = choose(smallest, key=lambda side: sum(each.age for each in side))
        sides[sides.index(team)] = (*team, person)
    return tuple(side for side in sides if side)


def _teams(sofa: Sofa, people: Side) -> tuple[Side, ...]:
    unplaced, sides = list(people), []
    for team in sofa.teams:
        side = tuple(dict.fromkeys(each for id in team for each in unplaced if each.goes_by(id)))
        unplaced = [each for each in unplaced if each not in side]
        sides += [side] if side else []
    if len(sides) >= CADOO_SIDES[0]:
        return balanced(unplaced, sides)
    return balanced(people, [()] * teams_for(len(people)))


def teams_for(people: int) -> int:
    """Pairs if possible. With bigger teams, a game is often won before everyone has had a turn."""
    return min(max(people // 2, CADOO_SIDES[0]), CUSHIONS)


def sofa_of(store: Store) -> Sofa:
    """Before anybody has chosen, it is as format 1 left its form, or else has everybody on it."""
    if sofa := store.get(SOFA, None):
        return sofa
    if not (forms := store.get(format_1.CADOO_FORMS, ())):
        return Sofa(tuple(each.id for each in household(store).people[:CADOO_PEOPLE]))
    data, sides = forms[0]
    seated = tuple(each.id for side in sides for each in side)[:CADOO_PEOPLE]
    tokens = tuple(dict.fromkeys([*(side["token"] for side in data["sides"]), *range(CUSHIONS)]))
    sofa = Sofa(seated, first=sides[data["youngest"]][0].id, tokens=tokens)
    return sofa._replace(way=TEAMS).with_teams(sides) if len(seated) > len(sides) else sofa


def _read(data: Data) -> Sofa:
    def ids(value: object) -> tuple[str, ...]:
        return tuple(map(read_id, shapes.items(value, "its people", 0, CADOO_PEOPLE)))

    colours = shapes.items(data.get("tokens"), "its tokens", CUSHIONS, CUSHIONS)
    tokens = tuple(shapes.whole(token, "a token", 0, CUSHIONS - 1) for token in colours)
    shapes.whole(len(set(tokens)), "the number of colours", CUSHIONS, CUSHIONS)
    return Sofa(
        ids(data.get("seated")),
        shapes.one_of(data.get("way"), "a way to play", ("", *WAYS)),
        tuple(map(ids, shapes.items(data.get("teams"), "its teams", 0, CUSHIONS))),
        read_id(data["first"]) if data.get("first") else "",
        tokens,
        shapes.one_of(data.get("mood"), "a mood", ("", *MOODS)),
    )


SOFA = Document("cadoo.sofa", "seating for Cadoo", _read, Sofa._asdict, merge=lambda mine, theirs: mine)
