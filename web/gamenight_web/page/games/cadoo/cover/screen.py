"""Who's playing Cadoo: a sitting room, with the players on its sofa."""

from gamenight_web.page.games.cadoo.cover.sofa import (
    CUSHIONS,
    RACE,
    TEAM_NAMES,
    TEAMS,
    TOGETHER,
    Lineup,
    Side,
)
from gamenight_web.page.household.faces import FACES
from gamenight_web.page.household.person import AGE_BANDS, Household
from gamenight_web.page.household.picker import sitter
from gamenight_web.page.household.seating import CHANGE, NEWCOMER, SEAT
from gamenight_web.page.household.setup import OPTIONS, START, faces_row, title_bar
from gamenight_web.page.play.game import Link
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.switches import Switch

WAY, FIRST, MIX, SHELF = map(Action, ("way", "first", "mix", "shelf"))
SEE_TEAMS, SEE_MOODS = Action("teams"), Action("moods")
SITTING = Switch("sitting", "Sitting down", "No cards that need moving about", symbol="armchair")
QUIET = Switch("quiet", "Quiet", "No noisy cards", symbol="moon")
OWN_CARDS = Link("cards", "Our own cards", "pencil")

_WAYS = {
    RACE: "First to four in a row",
    TOGETHER: "All of us against the mascot",
    TEAMS: "Pick sides, then race",
}


def setup_screen(lineup: Lineup, home: Household) -> Screen:
    count = len(lineup.people)
    label = "Let’s play!" if count > 1 else "Add one more" if count else "Add two people"
    body: Node = [
        title_bar(),
        h.div(".lounge")[
            h.div(".furniture")[
                _walls(lineup.mood if lineup.way == TOGETHER else ""),
                h.div(".sofa.art-sofa")[_sofa(lineup, home)],
            ]
        ],
        h.p(".sofa-hint")[_hint(lineup, home)],
        faces_row(home, lineup.people),
        _ways(lineup.way, count > CUSHIONS),
        w.actions(
            w.tappable(OPTIONS, "button side", aria_label="Options")[w.icon("sliders-horizontal")],
            lineup.way == TEAMS and count > 2 and w.button(MIX, "Mix", "shuffle", "side"),
            w.button(START, label, "arrow-right" if count > 1 else None, off=count < 2),
        ),
    ]
    news = f"{count} playing. {lineup.label(lineup.first)} goes first." if count > 1 else ""
    return Screen("cadoo-setup", "cadoo setup", body, news)


def jumper_of(lineup: Lineup, seat: int) -> int | str:
    return "heart" if lineup.way == TOGETHER else lineup.tokens[seat % CUSHIONS]


def _hint(lineup: Lineup, home: Household) -> str:
    count = len(lineup.people)
    if lineup.way == TEAMS and count > 1:
        return f"{count} playing. Tap a team to change it" if count > 2 else "Add someone to make a team"
    if count < len(home.people):
        return "Tap a face to sit down"
    return "Tap someone on the sofa to set their age" if count > 1 else "Tap New to add someone"


@w.rendered_once
def _walls(mood: str) -> Node:
    mascot = w.art("mascot")
    tag = h.span(".name-tag")[w.unseen("The mascot’s mood: "), mood.capitalize(), w.icon("chevron-right")]
    return [
        w.art("lamp"),
        w.art("window"),
        w.tappable(SHELF, "wall-shelf")[w.art("little-boxes"), h.b["Own cards"]],
        (w.tappable(SEE_MOODS, "lodger")[mascot, tag] if mood else h.div(".lodger")[mascot]),
    ]


def _sofa(lineup: Lineup, home: Household) -> Node:
    """Together has no teams, so a crowd just shares the cushions out."""
    people, heaps = lineup.people, lineup.sides
    if len(heaps) > CUSHIONS:
        edges = [len(people) * place // CUSHIONS for place in range(CUSHIONS + 1)]
        heaps = tuple(people[edges[place] : edges[place + 1]] for place in range(CUSHIONS))
    starter = min(lineup.sides[lineup.first], key=lambda each: each.age) if len(people) > 1 else None
    flag = "Goes first" if not starter or (starter,) in heaps else f"{starter.name} first"
    in_teams = lineup.way == TEAMS and len(people) > 2
    taken = [
        _cushion(heap, jumper_of(lineup, place), in_teams, flag if starter in heap else "")
        for place, heap in enumerate(heaps)
    ]
    waiting = [each for each in home.people if not any(each.id == other.id for other in people)]
    if waiting:
        free = _free_cushion(SEAT(waiting[0].id), f"Seat {waiting[0].name}")
    else:
        free = _free_cushion(NEWCOMER if len(home.people) < len(FACES) else None, "Add someone")
    return [taken, [free] * (CUSHIONS - len(heaps))]


@w.rendered_once
def _cushion(heap: Side, jumper: int | str, in_teams: bool, flag: str) -> Node:
    person, everyone = heap[0], ", ".join(each.name for each in heap)
    youngest_on_top = sorted(heap, key=lambda each: each.age)
    figures = h.span(class_=f"heap heap-{min(len(heap), 5)}")[
        (sitter(each.face, jumper) for each in youngest_on_top)
    ]
    if len(heap) == 1:
        age = AGE_BANDS[person.age]
        change = CHANGE(person.id), f"Change {everyone}, age {age}"
        action, label = (SEE_TEAMS, everyone) if in_teams else change
        tag: Node = [
            h.span(".age-badge", data_age=age),
            h.span(".name-tag")[h.span(".one-line")[person.name], w.icon("pencil")],
        ]
    elif isinstance(jumper, int):
        action, label = SEE_TEAMS, f"Team {TEAM_NAMES[jumper]}: {everyone}"
        tag = h.span(".name-tag")[h.span(".spare")["Team "], TEAM_NAMES[jumper]]
    else:
        action, label, tag = OPTIONS, f"Change {everyone}", None
    follows = SEAT(person.id) if len(heap) == 1 else None
    return h.div(".cushion", id=f"cushion-{person.face}", data_follows=follows)[
        w.tappable(action, "occupant", aria_label=label)[figures, tag],
        flag and w.tappable(FIRST, "first-flag")[h.span(".one-line")[flag], w.unseen(". Pass it on")],
    ]


@w.rendered_once
def _free_cushion(action: Action | None, label: str) -> Node:
    return h.div(".cushion")[action and w.tappable(action, "vacant", aria_label=label)[w.icon("plus")]]


@w.rendered_once
def _ways(chosen: str, crowded: bool) -> Node:
    def card(way: str, line: str, off: bool) -> Node:
        return w.tappable(WAY(way), "way tickable", aria_pressed=str(way == chosen).lower(), disabled=off)[
            w.art(f"way-{way}"), h.b[way.capitalize()], h.small["Only for up to 4 people" if off else line]
        ]

    return h.div(".ways", role="group", aria_label="How to play", data_one_of="")[
        (card(way, line, crowded and way == RACE) for way, line in _WAYS.items())
    ]
