"""A turn's two main screens: choosing an action card, and seeing what came of it."""

from gamenight.clueno.rules import action_card
from gamenight.clueno.view import View
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno import deeds
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.screens import cards, news, porter
from gamenight_web.page.games.clueno.screens import map as maps
from gamenight_web.page.games.clueno.screens.panel import Panel, accuse_button, notes_button, rule
from gamenight_web.page.games.clueno.screens.porter import Visit
from gamenight_web.page.play.seat import PICK, PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node


def choosing(view: View, cast: Cast, chosen: int, *, is_ready: bool) -> Panel:
    """`is_ready` is whether the porter has seen that the player knows enough to accuse."""
    card = view.actions[chosen]
    words = tuple(card.split(":"))
    # Some cards are a whole move already.
    main = w.button((PLAY if words in view.moves else PICK)(*words), f"Play {cards.action(card, view).name}")
    return Panel(
        "choose",
        maps.map_of(view.names, view.markers),
        [notes_button(), main, accuse_button()],
        aside=[_heading(_prompt(view), porter.call_button(is_ready)), _action_cards(view, chosen)],
        hand=True,
        canvases={"map": maps.painter(view, cast)},
    )


def advised(view: View, cast: Cast, visit: Visit) -> Panel:
    """The porter stands where the map was, and has ticked his action card."""
    has_cards = view.phase == "choose" and not visit.is_ready
    return Panel(
        "advice",
        porter.proposal(view, cast, visit),
        [notes_button(), porter.main_button(visit), not visit.is_ready and accuse_button()],
        aside=[
            _heading(_prompt(view) if has_cards else "Or your own way", porter.leave_button()),
            has_cards and _action_cards(view, ticked(view, visit)),
        ],
        hand=True,
    )


def ticked(view: View, visit: Visit) -> int | None:
    if not visit.counsel or visit.is_ready:
        return None
    return view.actions.index(action_card(visit.counsel.advice.move))


def _heading(prompt: str, button: Node) -> Node:
    return h.div(".choose-one")[rule(prompt), button]


def _prompt(view: View) -> str:
    if len(view.out) == len(view.names) - 1:
        return "Only you are left"
    return "You drew two alike" if len(set(view.actions)) == 1 else "Play one, keep one"


def _action_cards(view: View, chosen: int | None) -> Node:
    return h.div(".action-cards")[
        (
            w.choice(
                do.ACTION(number),
                number == chosen,
                "action",
                cards.action_face(card, cards.action(card, view)),
            )
            for number, card in enumerate(view.actions)
        )
    ]


def outcome(view: View, cast: Cast, moved_at: float, visit: Visit | None) -> Panel:
    kinds = {event.kind for event in view.events if event.turn == view.turn}
    is_unanswered = "suggested" in kinds and "answered" not in kinds and not visit
    moral = "Nobody had any! Any that you don’t hold must be in the envelope." * is_unanswered
    told = news.played_out(deeds.this_turn(view)[-1], cast, moral, fresh=bool(moved_at))
    buttons = [notes_button(), w.button(PLAY("end"), "End turn"), accuse_button()]
    if visit and visit.is_ready:
        # They keep their order, since a thumb that goes by habit must not end the turn.
        buttons[1:] = w.button(PLAY("end"), "End turn", "arrow-right", "side"), porter.main_button(visit)
    if "moved" in kinds and "suggested" not in kinds:
        chart, painter = maps.map_of(view.names, view.markers), maps.painter(view, cast, moved_at)
        return Panel("moved", chart, buttons, aside=[told, porter.note(visit)], canvases={"map": painter})
    return Panel("outcome", [w.scroller("What happened", told), porter.note(visit)], buttons)
