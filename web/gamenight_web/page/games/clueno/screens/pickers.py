"""Picking cards, places and people. Nothing is played until the last tap, so each can be backed out of."""

from collections.abc import Mapping

from gamenight.clueno.cards import KINDS, NAMES, TOPICS
from gamenight.clueno.notebook import clerk
from gamenight.clueno.view import View
from gamenight.clueno.wording import all_called
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.map_painter import MapPainter
from gamenight_web.page.games.clueno.notebook_rows import Row
from gamenight_web.page.games.clueno.screens import cards, porter
from gamenight_web.page.games.clueno.screens import map as maps
from gamenight_web.page.games.clueno.screens.cameos import cameo
from gamenight_web.page.games.clueno.screens.panel import (
    Panel,
    accuse_button,
    back_button,
    notes_button,
    others,
)
from gamenight_web.page.play.seat import PICK, PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node

Picks = tuple[str, ...]


def picker(
    view: View, cast: Cast, pending: Picks, rows: Mapping[str, Row], *, alone: bool, too_soon: bool
) -> Panel:
    """Asks for the next word of the move that begins with `pending`.

    `too_soon` is whether the porter is at hand, and has seen that an accusation would be a guess.
    """
    verb, picks = pending[0], pending[1:]
    if verb == "suggest":
        return _asking(view, cast, picks, rows, alone) if len(picks) == 2 else _suggesting(view, picks, rows)
    if verb == "accuse":
        return _accusing(view, picks, rows, too_soon)
    if verb in ("move", "travel"):
        return _moving(view, cast, verb, picks, rows)
    if verb == "snoop":
        return _targeting(view, cast, pending[:1], picks)
    return _targeting(view, cast, pending[:2], pending[2:])


def kind_wanted(pending: Picks) -> str | None:
    """The kind of card that is to be picked next, if any is."""
    match pending:
        case ["suggest" | "accuse"]:
            return "suspect"
        case ["suggest" | "accuse", _]:
            return "vehicle"
        case ["accuse", _, _] | ["move" | "travel"]:
            return "destination"
    return None


def _suggesting(view: View, picks: Picks, rows: Mapping[str, Row]) -> Panel:
    place, is_planned = _asking_from(view), bool(view.plans[view.player])
    why = is_planned and not picks and h.p(".tip")[f"You travelled to {NAMES[place]}. Now ask about it."]
    stage = [why, _gallery(view, "suggest", picks, rows, _slots(picks, {2: place}))]
    buttons = [back_button(PICK("suggest")) if picks else not is_planned and back_button(), notes_button()]
    if is_planned:
        buttons += [w.button(do.ASK_PORTER, "Porter", "lightbulb", "side"), accuse_button()]
    else:
        buttons.append(w.button(PICK("move"), "Move instead", "map-pin", "side"))
    return Panel(f"suggest-{len(picks)}", stage, buttons, "Suggest")


def _asking(view: View, cast: Cast, picks: Picks, rows: Mapping[str, Row], alone: bool) -> Panel:
    """Everyone may know a suggestion, so it is for saying aloud."""
    named = (*picks, _asking_from(view))
    question = h.p(".aloud")[
        not alone and h.small["Say it out loud. The app replies "],
        f"“Have you got {all_called(named, 'or')}?”",
    ]
    queue = h.div(".queue")[(cameo(seat, cast[seat]) for seat in others(view))]
    advice = f"Starting with {view.names[others(view)[0]]}, the first who has one shows it to you alone."
    stage = w.scroller("Your suggestion", question, _chosen(view, named, rows), queue, h.p(".prompt")[advice])
    main = w.button(PLAY("suggest", *picks), "Ask the table", "message-circle-question")
    return Panel(
        "suggest-2", stage, [back_button(PICK("suggest", picks[0])), main, notes_button()], "Suggest"
    )


def _asking_from(view: View) -> str:
    return view.plans[view.player] or view.markers[view.player]


def _accusing(view: View, picks: Picks, rows: Mapping[str, Row], too_soon: bool) -> Panel:
    cancel = w.button(PICK, "Cancel", "x", "side")
    if len(picks) < len(KINDS):
        stage = _gallery(view, "accuse", picks, rows, _slots(picks, {}))
        return Panel(f"accuse-{len(picks)}", stage, [cancel, notes_button()], "Accuse")
    seen = clerk(view)
    warnings = [
        h.p(".tip.alarm", role="note")[
            w.icon("triangle-alert"),
            f"{'You have' if seat == view.seat else f'{name} has'} {NAMES[card]}, so that can’t be right.",
        ]
        for card in picks
        for seat, name in enumerate(view.names)
        if seen.mark(card, seat) == "has"
    ]
    stakes = h.p(".tip")["You get one accusation. If it’s right you win. If not, you take no more turns."]
    doubt = too_soon and porter.says("This would be a guess. Somebody may still hold one of these.")
    stage = w.scroller("Your accusation", _chosen(view, picks, rows), warnings or doubt, stakes)
    main = w.hold_button(PLAY("accuse", *picks), w.hold_or_tap(capital=True), " to accuse")
    return Panel("accuse-3", stage, [back_button(PICK("accuse", *picks[:-1])), main, cancel], "Accuse")


def _moving(view: View, cast: Cast, verb: str, picks: Picks, rows: Mapping[str, Row]) -> Panel:
    holders = dict(zip(view.markers, view.names, strict=True))
    buttons = {
        place: w.tappable(
            PICK(verb, place), "pin", data_spot=place, aria_pressed=str(place in picks).lower()
        )[maps.pin_head(place), _badge(view, rows[place]), w.unseen(holders.get(place, ""))]
        for place in (move[1] for move in view.moves if move[0] == verb)
    }
    if picks:
        (place,) = picks
        swap = f" You swap markers with {holders[place]}." if place in holders else ""
        advice = f"{NAMES[place]} ({_standing(view, rows[place])}).{swap}"
        main = w.button(PLAY(verb, place), "Go there", "map-pin")
    else:
        when = "at once" if view.boxed else "next turn, with no card needed"
        advice = f"Tap a new place. You ask about it {when}."
        if verb == "move":
            advice = "Moving is your whole turn. To ask there, you will need another Suggest."
        main = w.button(PLAY, "Tap a place", "pointer", off=True)
    return Panel(
        verb,
        maps.map_of(view.names, view.markers, buttons),
        [back_button(), main, notes_button()],
        "Where to?",
        h.p(".tip")[advice],
        canvases={"map": MapPainter(view.markers, "".join(picks), cast=cast)},
    )


def _targeting(view: View, cast: Cast, card: Picks, picks: Picks) -> Panel:
    verb, about = card[0], cards.action(":".join(card), view)
    seats = [
        w.choice(
            PICK(*move),
            move[-1] in picks,
            "target",
            cameo(seat, cast[seat]),
            h.b(".one-line")[view.names[seat]],
            h.small[f"{view.hand_sizes[seat]} cards"],
        )
        for move in view.moves
        if move[:-1] == card
        for seat in [int(move[-1])]
    ]
    stage: list[Node] = [
        h.p(".prompt")[f"{about.effect}. Tap a player."],
        h.div(".targets")[seats],
    ]
    if verb == "tip":
        stage += [
            h.p(".help-note")["You may get any of these, even one you have seen."],
            cards.thumbnails(TOPICS[card[1]]),
        ]
    main = w.button(PLAY, "Pick someone", "pointer", off=True)
    if picks and verb == "tip":
        main = w.button(PLAY(*card, *picks), "Ask them", about.symbol)
    elif picks:
        size = view.hand_sizes[int(picks[0])]
        backs = (
            w.tappable(PLAY("snoop", picks[0]), "card-back", aria_label=f"Face-down card {n + 1}")
            for n in range(size)
        )
        stage += [h.p(".prompt")["Tap a card to peek at it."], h.div(class_=f"fan backs of-{size}")[backs]]
        main = w.button(PLAY, "Tap a card", "pointer", off=True)
    elif verb == "snoop":  # the cards' place is kept, so that no face moves from under a finger
        stage += [h.p(".prompt")["Then you pick a card, face down."], h.div(".backs")[h.span(".card-back")]]
    return Panel(verb, w.scroller(about.name, stage), [back_button(), main, notes_button()], about.name)


def _slots(picks: Picks, fixed: Mapping[int, str]) -> Node:
    filled = {**dict(enumerate(picks)), **fixed}
    return h.ol(".slots")[
        (
            h.li(aria_current=number == len(picks) and "step")[
                w.art(filled[number]) if number in filled else h.span(".empty", aria_hidden="true")["?"],
                cards.SHORTEST_NAMES[filled[number]] if number in filled else prompt,
            ]
            for number, prompt in enumerate(cards.QUESTIONS)
        )
    ]


def _gallery(view: View, verb: str, picks: Picks, rows: Mapping[str, Row], slots: Node) -> Node:
    kind, options = list(KINDS.items())[len(picks)]
    return [
        slots,
        h.p(".prompt")["This is your one accusation. " * (verb == "accuse"), f"Tap a {kind}."],
        h.div(class_=f"gallery of-{len(options)}")[
            (
                _option(PICK(verb, *picks, card), card, _marked(view, rows[card]), _ruled_out(rows[card]))
                for card in options
            )
        ],
    ]


@w.rendered_once
def _option(action: Action, card: str, mark: Node, ruled_out: bool) -> Node:
    return w.tappable(action, "ruled-out" * ruled_out)[cards.face(card), mark]


def _chosen(view: View, picks: Picks, rows: Mapping[str, Row]) -> Node:
    return h.div(".gallery.of-3")[(h.div[cards.face(card), _marked(view, rows[card])] for card in picks)]


def _ruled_out(row: Row) -> bool:
    return row.verdict == "ruled-out"


def _standing(view: View, row: Row) -> str:
    """The notebook's row in a word or two."""
    if row.verdict == "envelope":
        return "Envelope!"
    if row.holder is not None:
        whose = "Yours" if row.holder == view.seat else f"{view.names[row.holder]}’s"
        return whose if row.cells[row.holder].given == "has" else f"{whose}?"
    if row.verdict != "open":
        return "Your hunch" if row.verdict == "hunch" else "Ruled out"
    if row.percent is not None:
        return f"{row.percent}% likely"
    if any(cell.own == "maybe" for cell in row.cells):
        return "Maybe held"
    return "Could be" if row.is_helped else "Unmarked"


def _marked(view: View, row: Row) -> Node:
    return _mark(row.holder, _standing(view, row), row.verdict == "envelope")


@w.rendered_once
def _mark(holder: int | None, text: str, found: bool) -> Node:
    return h.span(class_=["standing", {"found": found}])[holder is not None and w.token(holder), h.span[text]]


def _badge(view: View, row: Row) -> Node:
    symbol = w.icon("x") if _ruled_out(row) else w.icon("mail-open") if row.verdict == "envelope" else None
    return [
        symbol and h.span(class_=["pin-mark", {"found": row.verdict == "envelope"}])[symbol],
        w.unseen(_standing(view, row)),
    ]
