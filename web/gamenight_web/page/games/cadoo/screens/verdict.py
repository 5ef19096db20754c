"""Just after a card: whether it was right, what it was, and who guessed it."""

from gamenight.cadoo.cards import BAND, Card
from gamenight.cadoo.state import Person
from gamenight.english import listed
from gamenight.rules import Move
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo.crafts import Work
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.own_cards.spelling import is_spelling
from gamenight_web.page.games.cadoo.screens import band, card, made, mascot, pieces, scene, words
from gamenight_web.page.play.seat import PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen


def marked(now: Moment) -> Screen:
    right = now.view.phase == "place"
    main = w.button(do.ONWARD, "Pick a spot", "arrow-right") if right else _onward(now)
    shown = marking(now.card, now.answered, right=right)
    return _verdict(now, "cheer" if right else "oops", words.ruling(right), shown, main)


def marking(played: Card, answered: int | None, written: str = "", *, right: bool) -> Node:
    """A card that the page has marked, with its puzzle still in sight. `written` is a wrong spelling."""
    if written:
        played, answered = played._replace(choices=(written, played.answer)), 0
    if not played.choices:
        notes = tuple(played.answer.split())
        missed = "The tune was" if notes == played.run else "Backwards, the tune goes"
        tune = [card.text("You played" if right else missed), band.run(notes, len(notes))]
        return card.face_up(played.kind, tune)
    is_all_words = not (played.scene or played.preview or is_spelling(played))
    inside = [
        is_all_words and not right and h.p(".was-asked", dir="auto")[played.text],
        card.text(played.fact or words.answer(played)),
        scene.solved(played),
        scene.marked(played, answered),
    ]
    return card.face_up(played.kind, inside, played.preview or played.scene)


def missed(now: Moment, work: Work | None) -> Screen:
    """The answer waits for another tap, so that a slip can be undone with the secret still kept."""
    mystery = (
        made.picture() if work else h.div(".mystery.scribble.art-scribble", aria_hidden="true")[h.b["?"]]
    )
    inside = [card.text("How is it spelled?" if is_spelling(now.card) else words.asked(now.card)), mystery]
    main = w.button(do.ONWARD, "What was it?", "search")
    return _verdict(now, "think", "Good try!", card.face_up(now.card.kind, inside), main)._replace(
        canvases=made.canvases(work)
    )


def told(now: Moment, work: Work | None) -> Screen:
    played = now.card
    if now.written:
        shown = marking(played, None, now.written, right=False)
        return _verdict(now, "oops", words.ruling(False), shown, _onward(now))
    inside = [
        h.div(".side-by-side")[
            work and made.picture(),
            played.scene and played.kind != BAND and scene.puzzle(played.scene),
            (played.picture or not (work or played.scene)) and card.picture_or_mascot(played, "cheer"),
        ],
        h.p(".solution")[h.b(dir="auto")[played.answer], played.fact],
    ]
    return _verdict(now, "cheer", "It was…", card.face_up(played.kind, inside), _onward(now))._replace(
        canvases=made.canvases(work)
    )


def _verdict(now: Moment, pose: str, title: str, shown: Node, main: Node) -> Screen:
    body = [
        pieces.bar(now),
        shown,
        h.div(".aside.ruling")[w.art(f"mascot-{pose}"), w.heading(title)],
        w.actions(pieces.undo(now), main),
    ]
    return Screen(now.step, f"carded running {now.step}", body)


def _onward(now: Moment) -> Node:
    if not now.view.together:
        return pieces.next_player(now)
    face = h.span(".portrait.seat-family")[w.art("mascot")]
    return w.tappable(do.ONWARD, "button main")[face, h.span["Mascot’s go"], w.icon("arrow-right")]


def guessing(now: Moment) -> Screen:
    """A first-release game knows only the guesser's side, so there a team shares one button."""
    guessers: dict[Move, list[Person]] = {}
    for person in now.view.guessers:
        guessers.setdefault(now.view.guess(person), []).append(person)
    buttons = [
        w.tappable(PLAY(*move), "paper")[
            now.cast.huddle(people, token=True), h.b(".name")[listed(person.name for person in people)]
        ]
        for move, people in guessers.items()
    ]
    size = "few" if len(buttons) < 5 else "many"
    body = [
        pieces.bar(now, card.deck_tag(now.card.deck)),
        h.div(".lead")[w.heading("Who guessed it first?")],
        h.div(".stage")[w.scroller("Who guessed", h.div(class_=f"guessers {size}")[buttons])],
        mascot.tip(now.lesson),
        w.actions(pieces.undo(now)),
    ]
    return Screen(f"guesser-{len(now.view.turns)}", "guesser", body)
