"""The stage: the player speaks, the props go down, and the others answer from their carriages."""

from typing import NamedTuple

from gamenight.clueno.stage import Beat
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno.screens import cards
from gamenight_web.page.games.clueno.screens.cameos import cameo, name
from gamenight_web.page.games.clueno.show import Cue, Show, opening_of
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen

# What appears over a carriage.
_BUBBLES: dict[str, tuple[Icon, str]] = {
    "no": ("x", "No"),
    "yes": ("check", "Yes"),
    "swap": ("arrow-left-right", "Swap"),
    "snoop": ("search", "Peek"),
    "all-snoop": ("search", "Peek"),
    "tip": ("ear", "Psst"),
}


class Controls(NamedTuple):
    onward: str  # on the main button
    muted: bool
    playing: bool = False  # there is a turn to pause or repeat
    paused: bool = False
    held: bool = False  # nothing is left to skip
    hurried: bool = False  # it is being skipped already


def theatre(show: Show, cue: Cue, controls: Controls) -> Screen:
    opening = opening_of(cue.beats)
    key = f"{show.turn}-{opening.kind if opening else 'waiting'}"  # a new id plays its entrance
    speaker = show.names[cue.speaker]
    body: list[Node] = [
        _bar(controls),
        h.div(".asker", id=f"asker-{show.turn}-{cue.speaker}")[
            cameo(cue.speaker, show.cast[cue.speaker]),
            w.heading(name(speaker), " ", h.span[cue.doing]),
            h.p(".speech")[cue.speech],
        ],
        h.div(".props", id=f"props-{key}")[_props(show, opening, cue.beats)],
        h.div(".railway")[_HILLS, _train(show, opening, cue.beats), _VIADUCT],
        h.p(".caption", aria_busy=controls.hurried and "true")[cue.caption],
        controls.playing and not controls.held and w.tappable(do.NEXT, "anywhere", aria_label="Next"),
        _buttons(controls),
    ]
    news = f"{speaker}: {cue.speech}" if cue.aloud == cue.speech else cue.caption
    return Screen("theatre", "clueno theatre", body, news, awake=not (controls.paused or controls.held))


@w.rendered_once
def public_bar(start: Node = None) -> Node:
    label = h.p(".public")[w.icon("eye"), h.span["Everyone can look"]]
    return [h.div(".valance.art-valance"), w.bar(label, start)]


_HILLS, _VIADUCT = h.div(".hills.art-hills"), h.div(".viaduct.art-viaduct")


@w.rendered_once
def _bar(controls: Controls) -> Node:
    off = not controls.playing or controls.held
    return public_bar(
        (
            w.round_button(do.PAUSE, "Play on", "play", off)
            if controls.paused
            else w.round_button(do.PAUSE, "Pause", "pause", off),
            w.round_button(do.MUTE, "Sound on", "volume-x")
            if controls.muted
            else w.round_button(do.MUTE, "Mute", "volume-2"),
        )
    )


@w.rendered_once
def _buttons(controls: Controls) -> Node:
    return w.actions(
        w.button(do.AGAIN, "Again", "rotate-ccw", "side", off=not controls.playing),
        w.button(
            do.SKIP, controls.onward, "arrow-right" if controls.held else "skip-forward", off=controls.hurried
        ),
    )


def _props(show: Show, opening: Beat | None, beats: tuple[Beat, ...]) -> Node:
    if opening is None:
        return h.div(".musing")[h.i, h.i, h.i]
    seat, other = opening.seat, opening.other
    match opening.kind:
        case "ask":
            return cards.trio(opening.cards)
        case "sleuth":
            return h.div(class_=f"trio of-{len(opening.cards)}")[map(cards.billed, opening.cards)]
        case "move" | "swap":
            there, here = opening.cards
            travellers = [cameo(each, show.cast[each]) for each in (seat, other) if each is not None]
            arrival = "Asks next" if beats[-1].kind == "plan" else "To"
            track = h.div(".track")[travellers]
            return h.div(".trio")[cards.billed(here, "From"), track, cards.billed(there, arrival)]
        case "snoop" if other is not None:
            return [_backs(show.hand_sizes[other]), h.span(".glass")[w.icon("search")]]
        case "tip" if other is not None:
            pair = cameo(seat, show.cast[seat]), w.icon("ear"), cameo(other, show.cast[other])
            return h.div(".huddle")[pair]
        case "all-snoop":
            # A player's left is the carriage behind theirs, which is to the right on the screen.
            way = w.icon("arrow-right" if opening.topic == "left" else "arrow-left")
            return h.div(".huddle")[way, h.span(".glass")[w.icon("binoculars")], way]
    return [cards.envelope(), beats[-1].kind == "wrong" and h.b(".stamp")["Wrong!"]]


@w.rendered_once
def _backs(size: int) -> Node:
    return h.div(class_=f"fan of-{size}")[(h.span(".card-back") for _ in range(size))]


def _train(show: Show, opening: Beat | None, beats: tuple[Beat, ...]) -> Node:
    """The player drives, and the others ride in the order in which they answer."""
    size = len(show.names)
    order = [(show.player + step) % size for step in range(size)]
    said = _said(show, opening, beats)
    latest = order.index([show.player, *said][-1]) if opening and opening.kind != "all-snoop" else 0
    # A suggestion stops at the first card, so the seats beyond are never asked.
    is_settled = bool(opening and opening.kind == "ask" and "yes" in said.values())
    out = {*show.out, *(beat.seat for beat in beats if beat.kind == "wrong")}
    wagons = (
        _wagon(
            seat,
            show.names[seat],
            show.cast[seat],
            said.get(seat, ""),
            ("carriage" if place else "engine") + " dim" * (is_settled and place > latest),
            seat in out,
        )
        for place, seat in enumerate(order)
    )
    passes = latest and said[order[latest]] in ("yes", "snoop")
    return h.div(id=f"train-{show.turn}", class_=f"train of-{size} at-{latest}", aria_hidden="true")[
        wagons, bool(passes) and h.span(".trail", id=f"trail-{show.turn}-{latest}")[h.span(".card-back")]
    ]


def _said(show: Show, opening: Beat | None, beats: tuple[Beat, ...]) -> dict[int, str]:
    if opening is None:
        return {}
    if opening.kind == "all-snoop":
        return {seat: "all-snoop" for seat in range(len(show.names)) if seat not in show.out}
    if opening.other is not None:
        return {opening.other: opening.kind}
    return {beat.seat: beat.kind for beat in beats[beats.index(opening) :] if beat.kind in ("yes", "no")}


@w.rendered_once
def _wagon(seat: int, called: str, likeness: str, said: str, look: str, is_out: bool) -> Node:
    return h.div(class_=f"wagon art-{look}")[
        cameo(seat, likeness),
        h.b(".one-line")[called],
        is_out and h.small["Out"],
        w.art("steam") if look == "engine" and not said else None,
        said and h.p(class_=f"bubble says-{said}")[w.icon(_BUBBLES[said][0]), _BUBBLES[said][1]],
    ]
