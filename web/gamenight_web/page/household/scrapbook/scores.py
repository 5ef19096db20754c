"""The slate of wins beside the book, and the whole tally that it opens."""

from gamenight.english import counted
from gamenight_web.page.household.faces import face
from gamenight_web.page.household.people import household
from gamenight_web.page.household.scrapbook.summary import Record
from gamenight_web.page.household.scrapbook.tally import Score, Tally
from gamenight_web.page.play.memories import Who
from gamenight_web.page.storage.store import Store
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.sheets import sheet

SHOW_TALLY = Action("tally")
HUDDLED = 3
CHALKED = range(2, 11)  # One stroke looks like a slip of the chalk, and eleven do not fit.


def of_today(tally: Tally, store: Store) -> list[Score]:
    """By the names and faces that people have now. Whoever was removed is on their pages, but not here."""
    home = household(store)
    scores: dict[str, Score] = {}
    for key, score in tally.scores.items():
        person = home.find(score.who.id) if score.who.id else None
        if person and person.id in scores:  # two devices knew them apart
            who, games, wins, awards = scores[person.id]
            scores[person.id] = Score(who, games + score.games, wins + score.wins, awards + score.awards)
        elif person:
            scores[person.id] = score._replace(who=Who(person.id, person.name, person.face))
        elif not score.who.id:
            scores[key] = score
    return sorted(scores.values(), key=lambda score: (not score.who.id, score.who.name.casefold()))


def slate(scores: list[Score], most: int) -> Node:
    """Nobody is shown with nought, so a non-winner has their awards counted. The rest are a huddle."""
    ranked = sorted(scores, key=lambda score: -score.wins)
    named = most if len(ranked) <= most else most - 1
    shown, rest = ranked[:named], ranked[named:]
    return w.tappable(SHOW_TALLY, "slate")[
        h.b(".slate-title")["Wins" if shown and shown[-1].wins else "Tally"],
        [_chalked(who, wins, awards.total()) for who, _, wins, awards in shown]
        or h.small["Wins are chalked up here"],
        bool(rest) and _huddle(rest),
        w.unseen("Open the whole tally"),
    ]


def _huddle(scores: list[Score]) -> Node:
    unshown = len(scores) - HUDDLED
    return h.span(".slate-score.slate-rest")[
        (face(score.who.face) for score in scores[:HUDDLED]), unshown > 0 and h.b[f"+{unshown}"]
    ]


@w.rendered_once
def _chalked(who: Who, wins: int, awards: int) -> Node:
    name = h.span(".one-line")[who.name]
    score: Node = [h.b[name], counted(wins, "win") if wins else counted(awards, "award")]
    if wins in CHALKED:
        score = [h.b[name, f": {wins}"], _marks(wins)]
    return h.span(".slate-score")[face(who.face), h.span[score]]


def tally_sheet(scores: list[Score], tally: Tally) -> Screen:
    """In the order of the alphabet, so that nobody comes last."""
    rivals = tally.summary.rivals
    return sheet(
        "tally",
        "Our tally",
        h.ul(".tally-rows")[map(_row, scores)]
        if scores
        else h.p["Finish a game, and it will be counted here."],
        bool(rivals) and h.h3["Our family against…"],
        bool(rivals)
        and h.ul(".tally-rows")[(_rival(key, tally.names.get(key, key), rivals[key]) for key in rivals)],
        classes="roomy" if len(scores) > 2 else "",
    )


def _row(score: Score) -> Node:
    numbers = ((score.games, "game"), (score.wins, "win"), (score.awards.total(), "award"))
    return h.li[
        face(score.who.face),
        h.div[
            h.b[score.who.name],
            h.small[" · ".join(counted(number, noun) for number, noun in numbers if number)],
            h.ul(".award-tags")[
                (h.li[title, f" × {times}" * (times > 1)] for title, times in score.awards.most_common())
            ],
        ],
    ]


def _rival(key: str, name: str, record: Record) -> Node:
    return h.li[w.art(key), h.div[h.b[name], h.small[f"{record.words} · {counted(record.games, 'game')}"]]]


def _marks(wins: int) -> Node:
    strokes = (
        f"M{x - 25} 13l24-8" if mark % 5 == 4 else f"M{x} 2v14"
        for mark in range(wins)
        for x in [4 + mark // 5 * 30 + mark % 5 * 5.5]
    )
    return h.svg(".slate-marks", viewBox="0 0 58 18", aria_hidden="true")[h.path(d="".join(strokes))]
