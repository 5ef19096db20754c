"""The markup round the canvas."""

from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.widgets import choice, icon, rendered_once, tappable

KEYS = "Arrows move. Enter starts a stroke, and ends it. To finish, keep going right."


@rendered_once
def canvas(label: str, hint: str, *, for_fingers: bool = False) -> Node:
    return h.div(".craft-surface")[
        h.canvas(
            id="craft", tabindex="0", role="application", aria_label=label, aria_describedby="craft-keys"
        ),
        h.span(".craft-pointer"),
        h.p(".craft-keys", id="craft-keys")[KEYS],
        h.p(class_=["craft-tip", {"for-fingers": for_fingers}], role="status")[hint],
    ]


@rendered_once
def colours(names: tuple[str, ...], thing: str, chosen: str | None) -> Node:
    return h.div(".craft-colours", role="group", aria_label="Colours")[
        (
            h.button(
                class_=f"craft-colour craft-{name}",
                type="button",
                data_do=do.CRAFT("colour", name),
                aria_label=f"{name.capitalize()} {thing}",
                aria_pressed=str(name == chosen).lower(),
            )[h.span(class_=f"craft-{thing}")[h.span(".craft-tick")[icon("check")]]]
            for name in names
        )
    ]


def tool(name: str, symbol: Icon, chosen: bool) -> Node:
    return choice(do.CRAFT("tool", name), chosen, "craft-tool", icon(symbol), h.span[name.capitalize()])


def tools(*buttons: Node, can_undo: bool) -> Node:
    # Not `disabled`, which would throw a keyboard's focus off the pad at the last undo.
    undo = tappable(do.CRAFT("undo"), "craft-tool", aria_disabled=str(not can_undo).lower())
    return h.div(".craft-tools", role="group", aria_label="Tools")[
        buttons, undo[icon("undo-2"), h.span["Undo"]]
    ]


def craft(look: str, surface: Node, caption: Node, *trays: Node) -> Node:
    return h.div(class_=f"craft craft-{look}")[
        h.div(".craft-layout")[h.div(".craft-sheet")[surface, h.div(".craft-caption")[caption]], trays]
    ]
