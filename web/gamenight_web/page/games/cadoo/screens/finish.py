"""The finish: who won and how, an award for everyone, and the drawings on a washing line."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from gamenight.cadoo import standing
from gamenight.cadoo.awards import Award
from gamenight.cadoo.state import Person
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo.cast import fitted_name
from gamenight_web.page.games.cadoo.crafts import Replay, Work
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.rematch import some_had_no_turn
from gamenight_web.page.games.cadoo.screens import board, mascot, pieces, practice, words
from gamenight_web.page.platform.canvas import Painter
from gamenight_web.page.play.seat import REMATCH
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import SCRAPBOOK
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen

_AWARDS_AT_ONCE = 4  # or one fewer, beside the button for more
MEDALS = {
    "finisher": "chequered-flag",
    "artist": "artist-palette",
    "sculptor": "amphora",
    "actor": "performing-arts",
    "noise-maker": "megaphone",
    "guesser": "crystal-ball",
    "puzzler": "puzzle-piece",
    "eagle-eye": "eagle",
    "quizzer": "light-bulb",
    "finder": "flashlight",
    "daredevil": "person-juggling",
    "musician": "drum",
    "blocker": "gloves",
    "streak": "fire",
    "comeback": "flexed-biceps",
    "opener": "rocket",
    "mystery": "magnifying-glass-tilted-left",
    "performer": "glowing-star",
    "explorer": "compass",
    "brave": "lion",
    "team-mate": "handshake",
}


class Picture(NamedTuple):
    work: Work
    title: str
    maker: Person


class Ending(NamedTuple):
    awards: Sequence[Award]
    row: int  # of awards
    pictures: Sequence[Picture]
    reopened: bool  # from the scrapbook


def finish(now: Moment, ending: Ending) -> Screen:
    view = now.view
    headline, how = words.ending(view, now.earlier)
    waiting = some_had_no_turn(view) and not now.earlier  # A rematch begins with them.
    again = f"{'Play again' if view.together else 'Round 2'}, so all get a go" if waiting else "Play again"
    result, boards = _together(now) if view.together else _race(now, how)
    note = bool(practice.missed_words(view)) and practice.note()
    hung = list(enumerate(ending.pictures))[-(1 if note else 4 if now.wide else 3) :]
    washing: list[Node] = [_hung(now, number, picture) for number, picture in hung] + [note] * bool(note)
    body = [
        pieces.bar(now, undo=now.can_undo),
        h.div(".stage.party")[
            w.art("confetti-wide" if now.wide else "confetti"), w.heading(h.span(".name")[headline]), result
        ],
        _awards(now, ending),
        washing and h.div(".washing")[washing],
        w.actions(w.button(SCRAPBOOK, "Back to the scrapbook", "images"))
        if ending.reopened
        else w.actions(
            w.button(SCRAPBOOK, "Scrapbook", "images", "side"),
            w.button(REMATCH, again, None if waiting else "refresh-cw"),
        ),
    ]
    canvases = {**boards, **{f"hung-{number}": Replay(picture.work, 0) for number, picture in hung}}
    classes = f"over {'won-together' if view.together else 'won-race'}{'' if washing else ' no-washing'}"
    return Screen("over", classes, body, canvases=canvases)


def _race(now: Moment, how: str) -> tuple[Node, dict[str, Painter]]:
    view = now.view
    winners = [person for person in view.people if person.seat in view.winners]
    counts = not view.lines and [
        h.span[w.unseen(f"{side.name}: "), board.tally(w.token(side.token), count)]
        for side, count in zip(view.sides, standing.counts(view), strict=True)
    ]
    result = [
        h.p(".how")[how],
        h.div(".result")[_winners(now, winners, "trophy"), board.board(view, view.board)],
        counts and h.p(".score")[counts],
    ]
    painter = board.painter_of(view)._replace(
        dropped=view.turns[-1].spot, winning=view.lines, since=now.moved_at
    )
    return result, {"board": painter}


def _together(now: Moment) -> tuple[Node, dict[str, Painter]]:
    view, match = now.view, now.view.together
    assert match
    remark = mascot.last_word(view)
    poke = w.tappable(do.POKE, "poke")[mascot.speech(remark), w.art(f"mascot-{remark.pose}")]
    score = h.p(".score", role="img", aria_label=words.ending(view)[1])[
        w.art("token-heart"), "{} – {}".format(*match.wins), w.art("token-pips")
    ]
    played = {f"board-{number}": each for number, each in enumerate(match.boards)}
    result = [
        h.div(".result")[_winners(now, view.people, "trophy-heart" if view.winners else ""), poke],
        h.div(".boards-played")[
            score, (board.board(view, each.board, canvas=name) for name, each in played.items())
        ],
    ]
    blank = board.painter_of(view)
    return result, {
        name: blank._replace(board=each.board, winning=each.lines) for name, each in played.items()
    }


def _winners(now: Moment, people: Sequence[Person], cup: str) -> Node:
    size = "one" if len(people) == 1 else "few" if len(people) < 5 else "many"
    return h.div(".podium")[
        h.div(class_=f"winners {size} of-{len(people)}")[
            size == "one" and w.picture("crown"),
            cup and w.art(cup),
            h.div[(now.cast.badge(person, token=size != "many") for person in people)],
        ]
    ]


def rows_of(awards: Sequence[Award]) -> int:
    return 1 if len(awards) <= _AWARDS_AT_ONCE else ceil(len(awards) / (_AWARDS_AT_ONCE - 1))


def _awards(now: Moment, ending: Ending) -> Node:
    rows = rows_of(ending.awards)
    in_a_row = ceil(len(ending.awards) / rows)
    first = ending.row % rows * in_a_row
    return h.div(".honours")[
        h.ul(class_=f"awards of-{in_a_row}", id=f"awards-{first}", aria_label="Awards")[
            (
                h.li[
                    w.tappable(do.AWARD(number))[
                        h.span(".prize")[
                            now.cast.badge(award.person), h.span(".medal")[w.picture(MEDALS[award.id])]
                        ],
                        h.span(".citation")[
                            fitted_name(award.person.name), " ", award.title, " ", h.small[award.sentence]
                        ],
                    ]
                ]
                for number, award in list(enumerate(ending.awards))[first : first + in_a_row]
            )
        ],
        rows > 1 and w.round_button(do.MORE_AWARDS, "More awards", "chevron-right"),
    ]


def _hung(now: Moment, number: int, picture: Picture) -> Node:
    return w.tappable(do.GALLERY(number), "hung", aria_label=picture.title)[
        h.canvas(id=f"hung-{number}", aria_hidden="true"), now.cast.badge(picture.maker)
    ]
