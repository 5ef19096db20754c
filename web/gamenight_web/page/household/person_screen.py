"""The sheet on which a person is made or changed."""

from collections.abc import Mapping

from gamenight.limits import CADOO_TIMERS
from gamenight_web.page.household import names
from gamenight_web.page.household.faces import FACES, animal, face
from gamenight_web.page.household.person import AGE_BANDS, CAKES, Person
from gamenight_web.page.household.picker import sitter
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import CLOSE, Action
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen

NAME, FACE, SWAP, AGE, TIMER = map(Action, ("name", "face", "swap-faces", "age", "seconds"))
ANOTHER = Action("another-person")
NOTEBOOK, GUEST, DONE, REMOVE = map(Action, ("notebook", "guest", "thats-me", "remove"))

_HELPS: dict[str, tuple[Icon, str]] = {
    "pencil": ("pencil", "I mark it all myself"),
    "clerk": ("notebook-pen", "Notes down what I see"),
    "detective": ("search", "Also works things out"),
}
_PLAIN_TEXT = {"type": "text", "dir": "auto", "autocomplete": "off", "spellcheck": "false"}


def name_is_taken(namesake: Person) -> str:
    return f"The {namesake.face} is already called {namesake.name}. Add a letter, or try a nickname."


def person_screen(
    person: Person,
    jumper: int | str,
    typed: str,
    owners: Mapping[str, Person],
    *,
    namesake: Person | None,
    asked: Person | None,
    is_kept: bool,
    offers_another: bool,
    game: str,
) -> Screen:
    """`owners` has the other people by their faces, and `asked` is the one whose face was just tapped."""
    field = h.input(
        "#person-name",
        _PLAIN_TEXT,
        autocapitalize="words",
        data_field=NAME,
        value=typed,
        placeholder=animal(person.face),
        maxlength=names.LONGEST_TYPED,
        aria_label="Name",
        aria_invalid=namesake and "true",
        aria_describedby="name-problem",
    )
    animals = (
        _animal(each, each == person.face, owners[each].name if each in owners else "") for each in FACES
    )
    body: Node = [
        h.div(".sheet-top")[
            h.h2("#sheet-title.visually-hidden", tabindex="-1")[person.name if is_kept else "Somebody new"],
            h.label(".name-field", data_enter=DONE)[field, w.icon("pencil")],
            w.round_button(CLOSE, "Close", "x"),
        ],
        h.p("#name-problem.problem", role="alert")[namesake and name_is_taken(namesake)],
        w.scroller(
            "About them",
            h.div(".dressing-room")[
                h.div(".mirror")[sitter(person.face, jumper)],
                h.div(".animals", role="group", aria_label="Face", data_one_of="")[animals],
                h.div(".face-taken", role="status")[asked and _face_is_taken(asked)],
            ],
            _habits(person.age, person.timer, person.help, person.guest, game),
        ),
        w.actions(
            w.button(ANOTHER, "Add another", look="side") if offers_another else is_kept and _bin(person),
            w.button(DONE, "That’s me!", "check"),
        ),
    ]
    return Screen("person", "person-sheet", body)


def _bin(person: Person) -> Node:
    return w.tappable(REMOVE, "button side", aria_label=f"Remove {person.name}")[w.icon("trash-2")]


def _face_is_taken(owner: Person) -> Node:
    return [h.p[f"{owner.name} has the {owner.face}."], w.button(SWAP, "Swap", "arrow-left-right", "plain")]


@w.rendered_once
def _animal(name: str, chosen: bool, owner: str) -> Node:
    label = f"{animal(name)}, taken by {owner}" if owner else animal(name)
    pressed = None if owner else str(chosen).lower()
    return w.tappable(FACE(name), "animal tickable", aria_pressed=pressed, aria_label=label)[
        face(name), owner and h.span(".initial", data_initial=names.bare(owner)[0].upper())
    ]


@w.rendered_once
def _habits(age: int, timer: int | None, help: str, guest: bool, game: str) -> Node:
    def row(title: str, look: str, *choices: Node) -> Node:
        group = h.div(class_=f"habit-row {look}", role="group", aria_label=title, data_one_of="")
        return [h.h3[title], group[choices]]

    def plate(action: Action, chosen: bool, *content: Node) -> Node:
        return w.choice(action, chosen, "habit tickable", content)

    cakes = (plate(AGE(n), n == age, w.art(CAKES[n]), band) for n, band in AGE_BANDS.items())
    glasses = (
        plate(TIMER(n or 0), n == timer, w.art(f"sand-{n}") if n else w.icon("timer-off"), str(n or "Off"))
        for n in CADOO_TIMERS
    )
    helps = (
        plate(NOTEBOOK(name), name == help, w.icon(symbol), name.capitalize(), h.small[text])
        for name, (symbol, text) in _HELPS.items()
    )
    timer_row = row("Cadoo’s timer, in seconds", "timings", glasses)
    help_row = row("Help with Clueno’s notebook", "note-takers", helps)
    return h.div(".habits")[
        row("How old?", "cakes", cakes),
        [help_row, timer_row] if game == "clueno" else [timer_row, help_row],
        w.switch(GUEST, "Just visiting", guest, "A guest plays today, and is not kept"),
    ]
