"""Eyes shut! The only dark screen, so that it is noticed from across a room."""

from gamenight.cadoo.cards import COMBO, Card
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.screens import pieces, words
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen

MOST_FACES = 7
LONG_SECRET = 16  # letters


def eyes_shut(now: Moment, secret: Card | None, *, holding: bool, short_taps: int, is_over: bool) -> Screen:
    """`secret` is given only while it is being looked at."""
    player, peeker = now.player, now.peeker
    others = [person for person in now.view.people if person not in (peeker, now.whisperer)]
    watchers = others if peeker == player else now.cast.of_seat(player.seat)
    name = h.b[peeker.name]
    who: Node = ["Only ", name, " looks"] if now.card.deck == COMBO else [name, " checks the answer"]
    if now.whisperer:
        who = [h.b[now.whisperer.name], " whispers it to ", name]
    youngest = sorted(watchers, key=lambda each: each.level)[:MOST_FACES]  # who need their faces most
    faces = [h.li[now.cast.badge(person, wearing="mask"), h.b(".name")[person.name]] for person in youngest]
    looks = {"holding": holding, f"wiggle-{short_taps % 2}": short_taps > 0}
    hold = h.button("#decode", class_=["button main secret", looks], type="button", data_press=do.DECODE)[
        now.cast.badge(peeker),
        h.span["Tap to hide" if secret and not holding else [w.hold_or_tap(capital=True), " to peek"]],
        w.icon("pointer"),
        secret and w.unseen(f". {secret.answer}. {words.also(secret)}"),
    ]
    # A small finger or a television's remote may be unable to hold.
    no_hold = short_taps > 0 and w.button(
        do.DECODE("toggle"), "Hide it" if secret and not holding else "Can’t hold? Show it", "eye", "plain"
    )
    peeking = h.div(".peeker")[now.cast.badge(peeker, wearing="goggles"), h.p(".name")[who]]
    body = [
        pieces.bar(now),
        h.div(".stage.night-sky")[_lens(secret) if secret else h.div(".moon")[w.art("mascot-hide")]],
        h.div(".lead")[w.heading("Eyes shut!"), h.ul(class_=["watchers", {"crowd": len(faces) > 3}])[faces]],
        h.div(".aside")[no_hold or peeking],
        w.actions(w.button(do.EYES_OPEN, "Eyes open!", "eye"))
        if is_over
        else w.actions(w.round_button(do.EYES_OPEN, "Back to the card", "arrow-left"), hold),
    ]
    return Screen("eyes-shut", "eyes-shut", body)


def _lens(secret: Card) -> Node:
    return h.div(".lens")[
        w.picture(secret.picture) if secret.picture else w.art("goggles"),
        h.p[
            h.b(class_={"long": len(secret.answer) > LONG_SECRET}, dir="auto")[secret.answer],
            h.small[words.also(secret)],
        ],
    ]
