"""The screens of a card, from lying face down to its verdict."""

from gamenight.cadoo.cards import BAND, COMBO, Card
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo.crafts import Craft
from gamenight_web.page.games.cadoo.moment import PRE_READER, Moment
from gamenight_web.page.games.cadoo.screens import band, card, letters, mascot, pieces, scene, tiles, words
from gamenight_web.page.games.cadoo.screens.timer import countdown, waiting
from gamenight_web.page.play.seat import PICK, PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen


def face_down(now: Moment, *, rolled: bool) -> Screen:
    flip = w.button(PLAY("look" if now.view.study else "start"), "Flip it!", "play")
    return _dealt(now, card.face_down(now.card.kind, do.FLIP), flip, rolled)


def hint(now: Moment, options: Node, *, rolled: bool) -> Screen:
    style = words.STYLES[now.card.kind]
    inside = [
        h.p(".rule")[style.rule, now.in_a_team and h.b[words.who_guesses(now.view)]],
        card.text_of(now),
        _secret(now, "Look again" if now.peeked else "See the secret", pointed_at=not now.peeked),
        h.div(".card-options")[_pass_it_on(now), options],
    ]
    start: Node = w.button(PLAY("start"), style.start, "play")
    if not now.peeked:  # The big button is where a thumb goes, so it must not start the timer yet.
        peek = w.button(do.EYES_SHUT, "Peek", "eye", "main secret")
        start = [w.button(PLAY("start"), "Start", "play", "side"), peek]
    return _dealt(now, card.face_up(now.card.kind, inside), start, rolled)


def _dealt(now: Moment, stage: Node, start: Node, rolled: bool) -> Screen:
    can_swap = ("swap",) in now.view.moves
    to_read = now.step == "face-down" and now.needs_a_grown_up and now.card.kind != BAND
    get_ready = f"Grown-up, get ready to read this card to {now.player.name}." if to_read else ""
    if now.helper:
        get_ready = f"{now.helper.name} flips the card, and watches the timer."
    body = [
        pieces.bar(now, not now.wide and pieces.whose_turn(now)),
        stage,
        h.div(".aside")[
            now.wide and pieces.whose_turn(now), waiting(now.timer), mascot.tip(now.lesson or get_ready)
        ],
        w.actions(can_swap and w.button(PLAY("swap"), "Swap", "shuffle", "side"), start),
        rolled and can_swap and h.div("#rolling.rolling", aria_hidden="true")[card.die(now.card.deck)],
    ]
    return Screen(f"card-{len(now.view.turns)}-{can_swap}", f"carded {now.step}", body)


def studying(now: Moment) -> Screen:
    inside = [card.text(words.to_remember(now.card)), scene.puzzle(now.card.preview)]
    main = w.button(PLAY("start"), "Hide them", "eye-off")
    return _running(now, card.face_up(now.card.kind, inside), None, main)


def challenge(now: Moment) -> Screen:
    shown, has_secret = now.card, now.view.decoder is not None
    must_check = has_secret and shown.deck != COMBO and not now.peeked
    picture = card.picture_or_mascot(shown, "think") if has_secret else card.illustration(shown)
    inside = [
        card.text_of(now),
        shown.scene and scene.puzzle(shown.scene, choices=shown.choices * (now.player.level == PRE_READER)),
        shown.choices and scene.choices(shown.choices, PICK, now.picked),
        not (shown.scene or shown.choices) and picture,
        has_secret and _answer_button(now, must_check),
    ]
    if now.is_getting_ready:
        main: Node = w.button(do.GO, "Ready? Go!", "timer")
    elif not shown.choices:
        main = _success(now, "plain" if must_check else "main")
    elif now.picked:
        main = w.button(PLAY("answer", now.picked), "That one!", "check")
    else:
        main = w.button(PLAY("answer"), "Pick one", "pointer", off=True)
    advice = h.div(".advice")[mascot.tip(now.lesson) or _advice(now)]
    return _running(now, card.face_up(shown.kind, inside, shown.scene), advice, _no_luck(), main)


def spelling(now: Moment, slate: letters.Slate) -> Screen:
    advice = h.div(".advice")["Time’s up! Check the word." if now.time_is_up else _advice(now)]
    return _running(now, letters.stage(slate), advice, _no_luck(), letters.buttons(slate))


def crafting(now: Moment, craft: Craft) -> Screen:
    """Nothing here changes size as the time runs out, which would end the stroke under way."""
    caption: Node = [now.cast.badge(now.player), h.span(".one-line")[_how_it_is_going(now)]]
    clue = h.p[h.b["Hint: "], now.card.text, now.in_a_team and h.b[f" {words.who_guesses(now.view)}"]]
    beside = h.div(".craft-hint")[clue, _answer_button(now, False)]
    screen = _running(now, h.div(".stage")[craft.markup(caption)], beside, _no_luck(), _success(now))
    return screen._replace(classes="crafting running", canvases={"craft": craft})


def _how_it_is_going(now: Moment) -> str:
    if now.time_is_up:
        return "Did it count?"
    doing = f"{now.player.name} is {'drawing' if now.card.kind == 'draw' else 'sculpting'}"
    return f"Paused. {doing}" if now.timer and not now.timer.running else doing


def lifting(now: Moment) -> Screen:
    reveal = now.view.reveal
    assert reveal
    inside = [card.text_of(now), tiles.covered(reveal), tiles.lifts(reveal.left, len(reveal.lifted))]
    main = w.button(do.UNCOVER, "I know it!", "message-circle", "main" if reveal.lifted else "plain")
    advice = h.p(".advice")["Say it out loud first!"]
    return _running(now, card.face_up(now.card.kind, inside), advice, _no_luck(), main)


def uncovered(now: Moment, secret: Card) -> Screen:
    solution = h.p(".solution")[h.b(dir="auto")[secret.answer], words.also(secret)]
    inside = [card.picture_or_mascot(secret, "cheer"), solution]
    advice = h.p(".advice")[f"Is that what {now.player.name} said?"]
    return _running(now, card.face_up(secret.kind, inside), advice, _no_luck(), _success(now))


def copying(now: Moment, lit: str) -> Screen:
    playing = now.view.band
    assert playing
    return _running(now, band.stage(playing, lit, listening=now.waiting), None)


def _running(now: Moment, stage: Node, beside: Node, *buttons: Node) -> Screen:
    who, timer = pieces.whose_turn(now), now.timer and countdown(now.timer, now.wide)
    if now.wide and now.step == "craft":  # The pad's caption says who it is, and the hint needs the room.
        who = h.div(".visually-hidden")[who]
    body = [
        pieces.bar(now, not now.wide and h.div(class_={"timed": bool(timer)})[who, timer]),
        stage,
        (now.wide or bool(beside)) and h.div(".aside")[now.wide and [who, timer], beside],
        buttons and w.actions(*buttons),
        now.time_is_up and h.div("#flash.flash"),
    ]
    return Screen(f"{now.step}-{len(now.view.turns)}", f"carded running {now.step}", body)


def _no_luck() -> Node:
    return w.button(PLAY("miss"), "No luck", "skip-forward", "side")


def _success(now: Moment, look: str = "main") -> Node:
    label = "Guessed!" if now.card.deck == COMBO else "Did it!" if now.view.decoder is None else "Got it!"
    return w.button(PLAY("got-it"), label, "check", look)


def _advice(now: Moment) -> Node:
    name = now.player.name
    if now.time_is_up:
        return f"Time’s up! {'Tap their answer.' if now.card.choices else 'Did it count? You decide.'}"
    if now.is_getting_ready:
        return f"Get ready, {name}. The timer will wait."
    if now.peeked and now.card.deck != COMBO:
        return f"Was {name} right?"
    if now.timer and not now.timer.running:
        return w.button(do.TIMER, "Paused. Carry on!", "play", "plain")
    if now.card.deck == COMBO:
        return f"Go, {name}! {words.who_guesses(now.view)}"
    return "Your whole team can help!" if now.in_a_team else f"Go, {name}!"


def _pass_it_on(now: Moment) -> Node:
    team = now.cast.of_seat(now.view.side)
    if len(team) < 2:
        return None
    other = team[(now.player.member + 1) % len(team)]
    return w.tappable(do.PERFORMER(other.member), "performer")[
        now.cast.badge(other), h.span(".name")[f"Let {other.name} do it"]
    ]


def _secret(now: Moment, label: str, *, pointed_at: bool) -> Node:
    return w.tappable(do.EYES_SHUT, "scribble art-scribble")[
        h.span(class_=["peek", {"next": pointed_at}])[
            now.cast.badge(now.player, wearing="goggles"), label, pointed_at and pieces.hand()
        ]
    ]


def _answer_button(now: Moment, is_next: bool) -> Node:
    if now.checks_alone:
        return _red_button(do.UNCOVER, "Show the answer", is_next)
    return _red_button(do.EYES_SHUT, "Peek" if now.card.deck == COMBO else "Check the answer", is_next)


@w.rendered_once
def _red_button(action: Action, label: str, is_next: bool) -> Node:
    return w.tappable(action, "peek next" if is_next else "peek")[w.art("goggles"), label]
