"""A round under way: pictures to remember, a puzzle, and how it went."""

from gamenight.cadoo.quick import LENGTH, Round
from gamenight_web.page.games.cadoo.actions import SPEAK
from gamenight_web.page.games.cadoo.moment import PRE_READER
from gamenight_web.page.games.cadoo.quick_five import actions as do
from gamenight_web.page.games.cadoo.screens import band, card, letters, scene, verdict, words
from gamenight_web.page.household.person import AGE_BANDS
from gamenight_web.page.play.seat import PICK, PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen


def studying(dealt: Round, *, speaks: bool) -> Screen:
    inside = [card.text(words.to_remember(dealt.card)), scene.puzzle(dealt.card.preview)]
    return _carded(
        dealt,
        "studying",
        card.face_up(dealt.card.kind, inside),
        _speak(speaks),
        w.button(PLAY("start"), "Hide them", "eye-off"),
    )


def solving(dealt: Round, picked: str, *, speaks: bool, nameless: bool) -> Screen:
    """The youngest tap while they look, so they pick and then confirm, as in an evening's game."""
    shown, confirms = dealt.card, dealt.level == PRE_READER
    puzzle = shown.scene and scene.puzzle(shown.scene, choices=shown.choices * confirms)
    choices = scene.choices(shown.choices, PICK, picked) if confirms else scene.choices(shown.choices)
    inside = [card.text(words.asked(shown)), puzzle, choices]
    label = f"Age {AGE_BANDS[dealt.level]}" if nameless else "Change player"
    change = w.button(do.CHOOSE, label, "pencil" if nameless else "users", "side")
    buttons = [change, _speak(speaks), w.button(PLAY("miss"), "Skip", "skip-forward", "side")]
    if picked:
        buttons = [_speak(speaks), w.button(PLAY("answer", picked), "That one!", "check")]
    return _carded(dealt, "challenge", card.face_up(shown.kind, inside, shown.scene), *buttons)


def spelling(dealt: Round, slate: letters.Slate) -> Screen:
    skip = w.button(PLAY("miss"), "Skip", "skip-forward", "side")
    screen = _carded(dealt, "challenge", letters.stage(slate), skip, letters.buttons(slate))
    return screen._replace(news=slate.news)


def copying(dealt: Round, lit: str, *, listening: bool, heard: bool) -> Screen:
    assert dealt.band
    body = [
        _bar(dealt),
        band.stage(dealt.band, lit, do.TUNE, listening=listening, heard=heard),
        _host("think", dealt.card.text),
    ]
    news = lit.capitalize() if listening and lit else dealt.card.text
    return Screen(f"five-{dealt.at}-band", "cadoo five carded band", body, news)


def marked(dealt: Round, written: str, *, speaks: bool) -> Screen:
    move = dealt.log[-1]
    shown = verdict.marking(
        dealt.card, int(move[1]) if move[0] == "answer" else None, written, right=dealt.results[-1]
    )
    onward = w.button(PLAY("next"), "Next" if dealt.at + 1 < LENGTH else "My stars", "arrow-right")
    return _carded(dealt, "marked", shown, _speak(speaks), onward)


def spoken(dealt: Round) -> str:
    if dealt.phase == "over":
        return f"You got {dealt.score} out of {LENGTH}."
    if dealt.phase == "marked":
        return f"{words.ruling(dealt.results[-1])} {words.answer(dealt.card)} {dealt.card.fact}".strip()
    if dealt.band:
        return f"{dealt.card.text} Press the yellow button to hear them."
    if dealt.phase == "study":
        return f"{words.to_remember(dealt.card)} Then tap the big button."
    return words.question(dealt.card)


def _carded(dealt: Round, look: str, shown: Node, *buttons: Node) -> Screen:
    host = _host("think", "")
    if dealt.phase == "marked":
        host = _host("cheer" if dealt.results[-1] else "oops", words.ruling(dealt.results[-1]))
    body = [_bar(dealt), shown, host, w.actions(*buttons)]
    return Screen(f"five-{dealt.at}-{dealt.phase}", f"cadoo five carded {look}", body, spoken(dealt))


def _speak(speaks: bool) -> Node:
    return speaks and w.button(SPEAK, "Say it", "speech", "side")


@w.rendered_once
def _host(pose: str, saying: str) -> Node:
    return h.div(class_=f"aside five-host {pose}")[w.art(f"mascot-{pose}"), saying and h.b[saying]]


def _bar(dealt: Round) -> Node:
    return _progress(dealt.results, dealt.at)


@w.rendered_once
def _progress(results: tuple[bool, ...], at: int) -> Node:
    pips = [h.span(".won")[w.picture("star")] if right else h.span(".lost")[w.icon("x")] for right in results]
    pips += [h.span(class_={"now": place == at})[place + 1] for place in range(len(results), LENGTH)]
    title = f"Quick five: puzzle {at + 1} of {LENGTH}, with {sum(results)} right"
    return w.bar([w.heading(w.unseen(title)), h.div(".five-pips", aria_hidden="true")[pips]])
