"""The porter: his proposal, in place of the map, and his short notes on other screens."""

from typing import NamedTuple

from gamenight.clueno.view import View
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.counsel import Counsel
from gamenight_web.page.games.clueno.screens import cards
from gamenight_web.page.games.clueno.screens.cameos import cameo, framed
from gamenight_web.page.play.seat import PICK, PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node

_THINKING = "Let me think…"
_STANDINGS: dict[str, tuple[Icon, str]] = {
    "yours": ("hand", "Yours"),
    "find-out": ("search", "Unknown"),
    "envelope": ("mail-open", "Envelope!"),
    "crossed-off": ("x", "Ruled out"),
}
_DO_IT = {
    "suggest": "Suggest these",
    "move": "Go there",
    "travel": "Go there",
    "snoop": "Snoop",
    "all-snoop": "Play All Snoop",
    "sleuth": "Ask everyone",
    "tip": "Ask them",
}


class Visit(NamedTuple):
    """The porter is at the player's side."""

    counsel: Counsel | None  # None while he thinks
    proposes: bool  # else he only says what an answer taught, and when it is time to accuse
    told: bool  # the player has asked him for the answer
    guided: bool  # he gives the rules too
    has_clerk: bool  # the player's notebook marks only what they saw and heard

    @property
    def is_ready(self) -> bool:
        return bool(self.counsel and self.counsel.advice.ready)


@w.rendered_once
def call_button(is_ready: bool = False) -> Node:
    look, label = (
        ("call-porter urgent", "You can solve it!") if is_ready else ("call-porter", "Ask the porter")
    )
    return w.tappable(do.ASK_PORTER, look)[framed("porter"), h.span[label]]


@w.rendered_once
def leave_button() -> Node:
    return w.tappable(do.NO_THANKS, "call-porter dismiss")[w.icon("pointer"), h.span["I’ll choose"]]


def proposal(view: View, cast: Cast, visit: Visit) -> Node:
    counsel = visit.counsel
    top = h.div(".porter-top")[
        framed("porter"),
        h.div[h.small["The porter says"], h.h2[counsel.advice.title if counsel else _THINKING]],
    ]
    words = counsel and [
        _pictures(view, cast, counsel, told=visit.told),
        h.p(".reason")[counsel.answer if visit.told else counsel.advice.sentence],
        _more(visit),
    ]
    return h.div(".porter", aria_busy=not counsel and "true")[top, w.scroller("What the porter says", words)]


def main_button(visit: Visit) -> Node:
    """It makes his move. It names the envelope's cards only to a player who has asked for them."""
    if not visit.counsel:
        return w.button(PLAY, "One moment", off=True)
    move = visit.counsel.advice.move
    if visit.is_ready:
        return w.button(PICK(*move) if visit.told else PICK("accuse"), "Accuse", "gavel")
    return w.button(PLAY(*move), _DO_IT[move[0]])


def note(visit: Visit | None) -> Node:
    """After an action, or beside a question that must be answered."""
    if not visit:
        return call_button()
    if not (counsel := visit.counsel):
        return says(_THINKING)
    advice = counsel.advice
    if advice.move[0] in ("show", "pass"):
        return says(f"{advice.title}. {advice.sentence}")
    return says(counsel.answer if visit.told else counsel.lesson or advice.sentence, _more(visit))


def says(words: str, more: Node = None) -> Node:
    box = h.div(".porter-note", aria_busy=words == _THINKING and "true")
    return box[framed("porter"), h.div[h.p[w.unseen("The porter says: "), words], more]]


def _more(visit: Visit) -> Node:
    assert visit.counsel
    if visit.counsel.is_deep and visit.has_clerk:  # or the notebook would seem to contradict him
        return w.button(do.TAKE_HELP("detective"), "Work out my notes like this", None, "plain")
    return [
        visit.guided and visit.counsel.rule and h.p(".how")[visit.counsel.rule],
        visit.is_ready and not visit.told and w.button(do.TELL_ME, "Tell me", "mail-open", "plain"),
    ]


def _pictures(view: View, cast: Cast, counsel: Counsel, *, told: bool) -> Node:
    move, pictures = counsel.advice.move, counsel.advice.cards
    if told:
        pictures = tuple((card, "envelope") for card in move[1:])
    if pictures:
        return h.div(".proposal")[(_picture(*each) for each in pictures)]
    if move[0] == "accuse":
        return h.div(".proposal")[cards.envelope()]
    if move[0] not in ("snoop", "all-snoop"):
        return None
    seat = int(move[1]) if move[0] == "snoop" else view.neighbour(view.player, move[1])
    return h.div(".proposal")[cameo(seat, cast[seat])]


@w.rendered_once
def _picture(card: str, standing: str) -> Node:
    symbol, words = _STANDINGS[standing]
    is_wanted = standing in ("find-out", "envelope")
    return h.div[
        cards.face(card), h.span(class_=["standing", {"found": is_wanted}])[w.icon(symbol), h.span[words]]
    ]
