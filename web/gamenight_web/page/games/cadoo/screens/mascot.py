"""What the mascot says, and the bubbles that he says it in."""

from typing import NamedTuple

from gamenight.cadoo import standing
from gamenight.cadoo.together import FAMILY, MASCOT
from gamenight.cadoo.view import View
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node


class Remark(NamedTuple):
    """The mascot's pose, and what he says: quietly, and then loudly."""

    pose: str
    lead: str
    shout: str

    @property
    def words(self) -> str:
        return f"{self.lead} {self.shout}"


THINKING = Remark("think", "Hmm…", "Let me see")
_BOASTS = (
    ("My go!", "Ta-da!"),
    ("This spot", "is mine!"),
    ("Hop, skip…", "Plonk!"),
    ("Room for", "one more!"),
)
_SNORES = (
    ("I slept through my go!", "Zzz…"),
    ("Too sleepy for my go…", "Yawn!"),
    ("I’ll skip my go. I’m", "napping!"),
    ("My go? Five more minutes…", "Zzz…"),
    ("Oh! Did I miss my go?", "Snore!"),
)


def reply(view: View) -> Remark:
    """What the mascot says about his move."""
    match = view.together
    assert match
    if finished := match.just_finished:
        how = "Four in a row!" if finished.lines else "The board’s full."
        return (
            Remark("oops", how, "Your board!")
            if finished.winner == FAMILY
            else Remark("cheer", how, "My board!")
        )
    close = {threat.side for threat in standing.threats(view)}
    if match.reply is None or match.reply.deed == "dozed":
        return Remark("sleep", *_SNORES[len(view.turns) % len(_SNORES)])
    if match.reply.deed == "blocked":
        return Remark("sly", "I need one more, and you’re" if MASCOT in close else "Hee hee!", "Blocked!")
    if FAMILY in close:
        return Remark("oops", "Three hearts?", "Uh-oh!")
    if MASCOT in close:
        return Remark("sly", "I need one more.", "Watch out!")
    return Remark("cheer", *_BOASTS[len(view.turns) % len(_BOASTS)])


def last_word(view: View) -> Remark:
    assert view.together
    if view.winners:
        return Remark("bravo", "You got me!", "Well played!")
    return Remark("cheer", "So close!" if view.together.wins[FAMILY] else "That was fun!", "Again?")


@w.rendered_once
def tip(line: str, pose: str = "think") -> Node:
    return line and h.p(".tip")[w.art(f"mascot-{pose}"), h.span[line]]


@w.rendered_once
def speech(remark: Remark) -> Node:
    return h.span(".speech")[remark.lead, " ", h.b[remark.shout]]
