"""Copy the band: four musicians, and a bead for each note of their run."""

from gamenight.cadoo.attempt import Band
from gamenight.cadoo.cards import BAND, MUSICIANS
from gamenight_web.page.games.cadoo.screens import card
from gamenight_web.page.play.seat import PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node

_ANIMALS = dict(zip(MUSICIANS, ("octopus", "elephant", "duck", "crab"), strict=True))


def stage(band: Band, lit: str, action: Action = PLAY, *, listening: bool, heard: bool = True) -> Node:
    """Until the tune has been `heard`, the card asks for it to be played."""
    title = "Listen!" if listening else "Backwards!" if band.backwards else "Now you!"
    tries = "Last try" if band.tries == 1 else f"{band.tries} tries"
    if not heard:
        title, tries = "Ready?", "Watch, then copy it backwards" if band.backwards else "Watch, then copy"
    inside = [
        h.div(".band-prompt")[
            h.p[h.b[title], " ", h.small[tries]],
            w.tappable(action("again"), "listen")[
                [w.icon("ear"), "Again"] if heard else [w.icon("play"), "Play"]
            ],
        ],
        w.tappable(PLAY("miss"), "give-up")[w.icon("x"), "Give up"],
        run(band.played, len(band.run)),
    ]
    return [card.face_up(BAND, inside), _musicians(lit, listening, action)]


@w.rendered_once
def run(notes: tuple[str, ...], length: int) -> Node:
    """A bead for each note, filled for those in `notes`."""
    blanks: list[Node] = [h.span(".next")["?"], *[h.span] * length]
    waiting = blanks[: length - len(notes)]
    return h.div(".run", role="img", aria_label=f"{len(notes)} of {length} notes. {', '.join(notes)}")[
        (h.span(class_=_ANIMALS[note])[w.art(f"band-{_ANIMALS[note]}")] for note in notes), waiting
    ]


@w.rendered_once
def _musicians(lit: str, listening: bool, action: Action) -> Node:
    # Not `disabled`, which would throw a keyboard's focus off the stage at every replay.
    return h.div(".bandstand", role="group", aria_label="The band")[
        (
            w.tappable(
                action("note", musician),
                f"musician {animal}{' playing' if musician == lit else ''}",
                aria_label=musician.capitalize(),
                aria_disabled=str(listening).lower(),
            )[w.art(f"band-{animal}"), musician == lit and w.art("notes")]
            for musician, animal in _ANIMALS.items()
        )
    ]
