"""Around a round: who is playing, how they did, and the help."""

from collections.abc import Sequence

from gamenight.cadoo.quick import LENGTH
from gamenight_web.page.games.cadoo.quick_five import actions as do
from gamenight_web.page.games.cadoo.quick_five.marks import Progress
from gamenight_web.page.games.cadoo.quick_five.records import Attempt, Score
from gamenight_web.page.games.cadoo.screens import practice
from gamenight_web.page.household.faces import FACES, face
from gamenight_web.page.household.person import AGE_BANDS, CAKES, Person
from gamenight_web.page.household.seating import NEWCOMER
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import HOME, Action
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.sheets import sheet

_PRAISE = ("Tricky ones!", "A star for you!", "Good going!", "Well done!", "Brilliant!", "All five!")
MOST_LISTED = 6
PICTURES = {"star", "stopwatch"}


def choosing(
    players: Sequence[tuple[Person, Score | None, Progress]],
    anyone: Sequence[Score | None],
    resumable: str,
    about_own_cards: str,
) -> Screen:
    """`anyone` has the best at each level of those who gave no name. `resumable` labels an open round."""
    people = [
        _player(do.PLAYER(each.id), face(each.face), each.name, best, words.summary)
        for each, best, words in players
    ]
    newcomer = w.tappable(NEWCOMER, "five-player five-new")[w.icon("plus"), h.b["New person"]]
    ages = [
        _player(do.LEVEL(level), w.art(cake), f"Age {AGE_BANDS[level]}", best)
        for (level, cake), best in zip(CAKES.items(), anyone, strict=True)
    ]
    lists: Node = [
        h.div(".five-lead")[w.art("five-cards"), h.h2["Who’s puzzling?"]],
        about_own_cards and h.p(dir="auto")[about_own_cards],
        h.div(".five-players")[people, len(players) < len(FACES) and newcomer],
        any(words.missed for *_, words in players) and practice.note(),
        h.p["Or play with no name. Tap your age."],
        h.div(".five-players")[ages],
    ]
    body = [
        w.bar(w.heading(h.span["Quick five"])),
        h.div(".stage")[w.scroller("Who’s puzzling?", lists)],
        resumable and w.actions(w.button(do.RESUME, resumable, "play")),
    ]
    return Screen("five-who", "cadoo five five-around", body)


def result(
    attempt: Attempt, person: Person | None, best: Score | None, spellings: Progress, *, framed: bool
) -> Screen:
    """A frame has one reader, so it offers them its other pastimes in place of a next player."""
    score, dealt = attempt.score, attempt.round
    more = len(spellings.missed) - MOST_LISTED
    missed = ", ".join(spellings.missed[:MOST_LISTED]) + f" and {more} more" * (more > 0)
    tally = spellings.summary and f"{spellings.summary}."
    record = "A new best!" if attempt.beat_best else best and f"Best: {best.right} in {_time(best)}"
    ticket = h.div(".five-ticket.paper")[
        h.p[person and [face(person.face), h.span(".one-line")[person.name]]],
        h.h2[_PRAISE[score.right]],
        _stars(score.right),
        h.p[w.picture("stopwatch"), f"{score.right} of {LENGTH} in {_time(score)}"],
        record and h.p(class_=["five-record", {"new": attempt.beat_best}])[record],
        tally
        and h.div(".five-practice")[
            h.small[tally, missed and " To practise:"], missed and h.b(dir="auto")[missed]
        ],
    ]
    harder = dealt.level + 1
    is_too_easy = not (person or tally) and harder in AGE_BANDS and score.right >= LENGTH - 1
    body = [
        w.bar(w.heading(h.span["Quick five"])),
        h.div(class_=["stage five-result", {"with-words": bool(missed)}])[
            w.art("mascot-cheer" if score.right > 1 else "mascot-bravo"), ticket
        ],
        w.actions(
            w.button(HOME, "More games", "house", "side")
            if framed
            else w.button(do.CHOOSE, "Next player", "users", "side"),
            is_too_easy and w.button(do.LEVEL(harder), "Harder", "chart-line", "side"),
            w.button(
                do.AGAIN,
                "Practise" if missed and not spellings.untried else "Five more",
                None if is_too_easy else "refresh-cw",
            ),
        ),
    ]
    news = f"{score.right} of {LENGTH} in {_time(score)}. {record or ''} {tally}".strip()
    news += f" To practise: {missed}" * bool(missed)
    return Screen("five-result", "cadoo five five-around", body, news)


def how_to_play() -> Screen:
    lessons = [
        w.lesson(
            w.art("five-cards"), "Five puzzles, just for you", "Tap an answer, or copy the band’s tune."
        ),
        w.lesson(
            w.picture("star"),
            "A star for each",
            "Your best is kept. With the same stars, the quicker round is the better.",
        ),
        w.lesson(
            w.art(CAKES[1]),
            "No reading needed",
            "Ages 4 to 6 hear each card. With no voice, they get puzzles that are all pictures.",
        ),
    ]
    return sheet("help", "How to play Quick five", h.ol(".lessons")[lessons])


def _player(action: Action, picture: Node, name: str, best: Score | None, note: str = "") -> Node:
    return w.tappable(action, "five-player")[
        picture,
        h.b(".one-line")[name],
        _stars(best.right if best else 0),
        h.small[note or (f"Best: {_time(best)}" if best else "No best yet")],
    ]


@w.rendered_once
def _stars(count: int) -> Node:
    stars = [h.span(class_=["picture picture-star", {"unwon": place >= count}]) for place in range(LENGTH)]
    return h.span(".five-stars", role="img", aria_label=f"{count} of {LENGTH} stars")[stars]


def _time(score: Score) -> str:
    minutes, seconds = divmod(round(score.milliseconds / 1000), 60)
    return f"{minutes}:{seconds:02}"
