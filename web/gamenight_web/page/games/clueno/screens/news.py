"""What has happened: listed on a ticket, or played out seat by seat."""

from collections.abc import Sequence

from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.deeds import Deed
from gamenight_web.page.games.clueno.screens.cameos import cameo
from gamenight_web.page.games.clueno.screens.cards import faces, thumbnails
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node


def ticket(title: str, told: Sequence[Deed], cast: Cast, *, numbered: bool = False) -> Node:
    return _ticket(title, [_entry(deed, cast, numbered) for deed in told], "Nothing has happened yet.")


def headlines(title: str, told: Sequence[Deed], cast: Cast, empty: str) -> Node:
    """The latest first, and each in a line or two, so that a whole round fits on a phone."""
    return _ticket(title, [_headline(deed, cast) for deed in reversed(told)], empty)


def _ticket(title: str, entries: Sequence[Node], empty: str) -> Node:
    return h.div(".ticket")[
        h.h2[title], w.scroller(title, h.ol[entries] if entries else h.p(".nothing")[empty])
    ]


@w.rendered_once
def _headline(deed: Deed, cast: Cast) -> Node:
    seat = deed.opening.seat
    replies = " ".join(reply.text for reply in deed.replies if not reply.passed)
    if deed.replies and not replies:
        is_a_suggestion = len(deed.opening.cards) > 1
        replies = (
            "No card was shown, but the asker may hold some." if is_a_suggestion else "No card was shown."
        )
    return h.li[cameo(seat, cast[seat]), h.p[h.b[deed.opening.text], replies and f" {replies}"]]


def played_out(deed: Deed, cast: Cast, moral: str, *, fresh: bool) -> Node:
    """Seat by seat, at one pace whatever the answers are."""
    is_one_card = sum(len(reply.cards) for reply in deed.replies) == 1
    picture = faces if is_one_card else thumbnails
    return h.div(class_=["story", {"fresh": fresh}])[
        h.p(".story-opening")[deed.opening.text],
        len(deed.opening.cards) > 1 and thumbnails(deed.opening.cards),
        h.ol(class_={"one-card": is_one_card})[
            (
                h.li(class_={"shown": bool(reply.cards)})[
                    cameo(reply.seat, cast[reply.seat]), h.p[reply.text], reply.cards and picture(reply.cards)
                ]
                for reply in deed.replies
            ),
            moral and h.li(".moral")[h.p[moral]],
        ],
    ]


@w.rendered_once
def _entry(deed: Deed, cast: Cast, numbered: bool) -> Node:
    opening = deed.opening
    return h.li[
        h.span(".when")[cameo(opening.seat, cast[opening.seat]), numbered and f"Turn {deed.turn}"],
        h.div[
            h.p[h.b[opening.text], opening.cards and thumbnails(opening.cards)],
            (
                h.p(class_={"private": reply.private})[reply.text, reply.cards and thumbnails(reply.cards)]
                for reply in deed.replies
            ),
        ],
    ]
