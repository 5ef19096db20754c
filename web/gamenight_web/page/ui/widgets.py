"""The small pieces that every screen is made of."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Literal, ParamSpec, cast

from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui.actions import HELP, HOME, MENU, Action
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Attribute, Markup, Node
from gamenight_web.page.ui.tokens import SHAPES

P = ParamSpec("P")


def rendered_once(piece: Callable[P, Node]) -> Callable[P, Markup]:
    """Remembers a piece's markup by its arguments. Rendering is most of what a tap costs on a phone."""

    @lru_cache(maxsize=512)
    def render(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return h.render(piece(*args, **kwargs))

    return cast("Callable[P, Markup]", render)


@rendered_once
def icon(name: Icon) -> Node:
    return h.span(class_=f"icon icon-{name}", aria_hidden="true")


@rendered_once
def picture(name: str, described: bool = False) -> Node:
    label: dict[str, Attribute] = {"role": "img", "aria-label": name.replace("-", " ")} if described else {}
    return h.span(label, class_=f"picture picture-{name}")


@rendered_once
def art(name: str) -> Node:
    return h.span(class_=f"art art-{name}")


@rendered_once
def token(seat: int) -> Node:
    return h.span(class_=f"token seat-{seat}")[
        h.svg(viewBox="-1 -1 2 2", aria_hidden="true")[h.path(d=SHAPES[seat])]
    ]


@rendered_once
def button(
    action: Action, label: str, symbol: Icon | None = None, look: str = "main", off: bool = False
) -> Node:
    """`look` is "main" for the screen's one main action, "side" beside it, or "plain"."""
    return h.button(class_=f"button {look}", type="button", data_do=action, disabled=off)[
        symbol and icon(symbol), h.span[label]
    ]


@rendered_once
def round_button(action: Action, label: str, symbol: Icon, off: bool = False) -> Node:
    return h.button(".round", type="button", data_do=action, aria_label=label, disabled=off)[icon(symbol)]


@rendered_once
def hold_or_tap(capital: bool = False) -> Node:
    hold, tap = ("Hold", "Tap") if capital else ("hold", "tap")
    return [h.span(".if-holds")[hold], h.span(".if-taps")[tap]]


def hold_button(action: Action, *label: Node) -> Node:
    return h.button(".button.main.hold", type="button", data_hold=action)[icon("pointer"), h.span[label]]


def choice(action: Action, chosen: bool, look: str, *content: Node) -> Node:
    """One of several buttons, of which one is chosen."""
    return tappable(action, look, aria_pressed=str(chosen).lower())[content]


def tappable(action: Action, look: str = "", **attributes: Attribute) -> h.Element:
    """A button of one's own making."""
    return h.button(class_=look or None, type="button", data_do=action, **attributes)


def heading(*content: Node) -> Node:
    return h.h1(tabindex="-1")[content]


@rendered_once
def _bar_end() -> Node:
    return h.div(".bar-end")[
        round_button(MENU, "Menu", "menu"), round_button(HELP, "How to play", "circle-help")
    ]


def bar(middle: Node, start: Node = None) -> Node:
    start = start or round_button(HOME, "Home", "house")
    return h.div(".bar")[h.div(".bar-start")[start], h.div(".bar-middle")[middle], _bar_end()]


def actions(*buttons: Node) -> Node:
    return h.div(".actions")[buttons]


def scroller(label: str, *content: Node) -> Node:
    """A region that may scroll, and so must be reachable by keyboard."""
    return h.div(".scroller", role="group", aria_label=label, tabindex="0")[content]


def stepper(middle: Node, thing: str, before: Action | None, after: Action | None) -> Node:
    """Arrows on either side of one of several things."""
    return h.div(".stepper")[
        arrow(before, f"Previous {thing}", "left"), middle, arrow(after, f"Next {thing}", "right")
    ]


@rendered_once
def arrow(action: Action | None, label: str, side: Literal["left", "right"]) -> Node:
    """A sideways swipe on a `data-swipes` around it does the same as a tap."""
    about = {"type": "button", "aria-label": label, "data-arrow": side}
    return h.button(".round", about, data_do=action, disabled=not action)[
        icon("chevron-left" if side == "left" else "chevron-right")
    ]


def pager(turn: Action, page: int, per_page: int, total: int) -> Node:
    """For a list too long to show at once. An arrow sends `turn` with its page's number."""
    first, last = page * per_page + 1, min(total, (page + 1) * per_page)
    place = h.p(aria_live="polite")[f"{first:,} to {last:,} of {total:,}"]
    before, after = turn(page - 1) if page else None, turn(page + 1) if last < total else None
    return total > per_page and stepper(place, "page", before, after)


def unseen(*content: Node) -> Node:
    return h.span(".visually-hidden")[content]


@rendered_once
def switch(field: Action, label: str, on: bool, detail: str = "") -> Node:
    return h.label(".switch")[
        h.span[h.b[label], detail and h.small[detail]],
        h.input(type="checkbox", role="switch", data_field=field, checked=on),
    ]


@rendered_once
def switch_plate(field: Action, label: str, on: bool, symbol: Icon, detail: str = "") -> Node:
    """A switch as a small card, to lie among `.plates`."""
    return h.label(class_=f"plate tickable {'lit' if on else 'unlit'}")[
        h.span(".plate-icon")[icon(symbol)],
        h.b[label],
        detail and h.span(".plate-detail")[detail],
        h.small(aria_hidden="true")["On" if on else "Off"],
        h.input(type="checkbox", role="switch", data_field=field, checked=on),
    ]


def segments(field: Action, label: str, options: Mapping[str, str], chosen: str, group: str = "") -> Node:
    return h.div(".segments", role="radiogroup", aria_label=label)[
        (
            h.label[
                h.input(
                    type="radio", name=field + group, value=value, data_field=field, checked=value == chosen
                ),
                h.span[text],
            ]
            for value, text in options.items()
        )
    ]


def file_button(field: Action, label: str, accept: str) -> Node:
    return h.label(".button.plain")[
        icon("upload"),
        h.span[label],
        h.input(".visually-hidden", type="file", data_field=field, accept=accept),
    ]


def lesson(illustration: Node, title: str, *text: Node) -> Node:
    """One step of a "How to play"."""
    return h.li(".lesson")[
        h.div(".lesson-art", aria_hidden="true")[illustration], h.div[h.h3[title], h.p[text]]
    ]
