"""The rest of what only one player sees: their briefing, recap, hand, history, answers and verdict."""

from collections.abc import Sequence

from gamenight.clueno.cards import NAMES
from gamenight.clueno.view import View
from gamenight.english import listed
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno import deeds
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.notebook import Notebook
from gamenight_web.page.games.clueno.screens import cards, news, porter
from gamenight_web.page.games.clueno.screens.panel import Panel, accuse_button, notes_button, rule
from gamenight_web.page.play.seat import PICK, PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node


def _back() -> Node:
    return w.button(do.PANE, "Back")


def briefing(notebook: Notebook, *, has_news: bool, by_hand: bool, by_porter: bool) -> Panel:
    aim = "One suspect, one vehicle and one destination are in the envelope. Name all three to win."
    stage = w.scroller(
        "Your cards",
        porter.says(f"Welcome aboard! {aim}") if by_porter else h.p(".prompt")[aim],
        rule("Yours, so not the answer"),
        cards.faces(notebook.order, f"dealt of-{len(notebook.order)}"),
        h.p(".help-note")[
            "Find out what the others hold. The three cards that nobody has are the answer.",
            not by_hand and " When someone asks for one of yours, the app shows it for you.",
        ],
    )
    return Panel("briefing", stage, [w.button(do.BRIEFED, "Next" if has_news else "Start my turn")])


def recap(title: str, told: Sequence[deeds.Deed], cast: Cast) -> Panel:
    buttons = [notes_button(), w.button(do.BRIEFED, "Start my turn")]
    return Panel("recap", news.ticket(title, told, cast), buttons)


def reminder(told: Sequence[deeds.Deed], cast: Cast, pending: Sequence[str], *, in_pencil: bool) -> Panel:
    """Nobody remembers why they began to pick those cards, or that they chose to make their own marks."""
    begun = "an accusation" if "accuse" in pending else "a move"
    unplayed = f" You had begun {begun}: “My picks” goes back to it." * bool(pending)
    aside: list[Node] = [h.p(".tip")[f"To win, name the three cards that nobody holds.{unplayed}"]]
    if in_pencil:
        offer = w.button(do.TAKE_HELP("clerk"), "Fill it in for me", "notebook-pen", "plain")
        aside += [h.p(".help-note")["You chose to mark your notebook yourself."], offer]
    buttons = [notes_button(), w.button(do.BRIEFED, "Carry on")]
    if pending:
        buttons[1:] = w.button(PICK, "Carry on"), w.button(do.BRIEFED, "My picks", "eye", "side")
    return Panel("reminder", news.ticket("Welcome back! Latest first", told, cast), buttons, aside=aside)


def notes(view: View, notebook: Node) -> Panel:
    can_accuse = any(move[0] == "accuse" for move in view.moves[:1] + view.moves[-1:])
    buttons = [
        w.button(do.PANE("history"), "History", "history", "side"),
        _back(),
        can_accuse and accuse_button(),
    ]
    return Panel("notes", notebook, buttons, "Notebook")


def history(view: View, cast: Cast) -> Panel:
    told = news.ticket("Latest first", deeds.since(view, 0)[::-1], cast, numbered=True)
    return Panel("history", told, [_back()], "History")


def hand(order: Sequence[str]) -> Panel:
    options = [
        w.tappable(do.FIRST(card), id=f"held-{card}")[cards.face(card), h.span(".standing")[place]]
        for place, card in zip(("1st", "2nd", "3rd", "4th", "5th", "6th"), order, strict=False)
    ]
    stage = [
        h.p(".prompt")["Which would you rather show? Tap a card to put it first."],
        h.div(".gallery.of-6")[options],
        h.p(".help-note")["If you have shown the asker a card that fits, the app shows that one again."],
    ]
    return Panel("hand", stage, [_back()], "Your hand")


def answering(view: View, picks: Sequence[str], visit: porter.Visit | None) -> Panel:
    """Always a tap to choose and a tap to confirm, so that the table learns nothing by counting."""
    assert view.question
    asker, question = view.names[view.player], view.question
    wanted = (
        deeds.asked_for(question.topic, boxed=view.boxed)
        if question.topic
        else listed((NAMES[card] for card in question.cards), "or")
    )
    options = [
        w.choice(
            PICK(*move),
            tuple(picks) == move,
            "reply",
            [cards.face(card) for card in move[1:]] or h.span(".none")[w.icon("x"), "I have none"],
        )
        for move in view.moves
    ]
    stage = w.scroller(
        "Your answer",
        h.p(".prompt")[f"{asker} asks you for {wanted}. Tap your answer."],
        h.div(".replies")[options],
    )
    main = w.button(PLAY(*picks), "Give this answer", "check", off=tuple(picks) not in view.moves)
    return Panel("answer", [stage, porter.note(visit)], [notes_button(), main], "Your answer")


def verdict(view: View, *, peeking: bool, secret: bool) -> Panel:
    """With people about, the envelope opens only while it is held."""
    assert view.envelope
    guess = ", ".join(NAMES[card] for event in view.events if event.kind == "accused" for card in event.cards)
    contents = (
        cards.faces(view.envelope)
        if peeking or not secret
        else h.span(".sealed")[cards.envelope(), h.b[w.hold_or_tap(capital=True), " to look inside"]]
    )
    advice = "You may look in the envelope, but keep it secret!" if secret else "The envelope holds these."
    stage = w.scroller(
        "The envelope",
        h.p(".prompt")[f"At least one is wrong: {guess}. {advice}"],
        h.button("#envelope.peek-inside", type="button", data_press=do.PEEK)[contents]
        if secret
        else contents,
        h.p(".tip")["You take no more turns, but your cards still answer the others’ questions."],
    )
    return Panel(
        "verdict",
        stage,
        [w.button(do.UNDERSTOOD, "My lips are sealed" if secret else "Watch the rest")],
        "Not this time",
    )
