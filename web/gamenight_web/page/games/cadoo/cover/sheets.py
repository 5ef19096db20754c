"""The sheets over the sofa: options, teams and the mascot's mood. They come with the game's pack."""

from collections.abc import Callable
from typing import Any

from gamenight.limits import CADOO_SIDES
from gamenight_web.page.games.cadoo import tunes
from gamenight_web.page.games.cadoo.cover.screen import MIX, QUIET, SEE_MOODS, SEE_TEAMS, SITTING
from gamenight_web.page.games.cadoo.cover.sofa import (
    CUSHIONS,
    MOODS,
    SOFA,
    TOGETHER,
    Lineup,
    balanced,
    line_up,
    sofa_of,
    teams_for,
)
from gamenight_web.page.household.everyone import people_to_change
from gamenight_web.page.household.names import COLOURS
from gamenight_web.page.household.people import household
from gamenight_web.page.household.picker import cameo, roster
from gamenight_web.page.household.setup import OPTIONS
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import CLOSE, HARMLESS, REPEATS, Action, on
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.sheets import PlainSheet, sheet
from gamenight_web.page.ui.sounds import Sound
from gamenight_web.page.ui.switches import settings

TOKEN, MOVE, TEAM_COUNT, MOOD, NAMES = map(Action, ("token", "move", "team-count", "mood", "names"))
_MOODS: dict[str, tuple[str, str, Sound]] = {
    "sleepy": ("sleep", "Easy to beat", "falling"),
    "playful": ("cheer", "He blocks you", "rising"),
    "crafty": ("sly", "Hard to beat", "rattle"),
}
_WITH_FEWER = "With fewer, the die decides more, and a game may end before everyone has had a go."


def _team_count(count: int, better: int) -> Node:
    return [f"{count} teams", count < better and h.small["Some may miss a go"]]


class _OverTheSofa(Page):
    @property
    def lineup(self) -> Lineup:
        return line_up(sofa_of(self.shell.store), household(self.shell.store))

    def change(self, **changes: Any) -> None:
        self.shell.store.put(SOFA, sofa_of(self.shell.store)._replace(**changes))

    @on(TOKEN, REPEATS)
    def next_colour(self, seat: str) -> None:
        """It swaps with whoever has that one."""
        tokens = self.lineup.tokens
        mine, theirs = tokens[int(seat)], (tokens[int(seat)] + 1) % CUSHIONS
        self.change(tokens=tuple({mine: theirs, theirs: mine}.get(each, each) for each in tokens))


class Options(_OverTheSofa):
    def screen(self) -> Screen:
        lineup, store = self.lineup, self.shell.store
        colours = [_recolour(lineup, seat) for seat in range(len(lineup.sides)) if lineup.way != TOGETHER]
        return sheet(
            "options",
            "Options",
            h.div(".plates")[SITTING.plate(settings(store)), QUIET.plate(settings(store))],
            colours and [h.h3["Tap a token to change its colour"], h.div(".pairs")[colours]],
            people_to_change(household(store)),
            classes="of-people",
        )


class Teams(_OverTheSofa):
    def screen(self) -> Screen:
        lineup = self.lineup
        better = teams_for(len(lineup.people))
        counts = (
            w.choice(TEAM_COUNT(count), count == len(lineup.sides), "chip", _team_count(count, better))
            for count in CADOO_SIDES
            if count <= len(lineup.people)
        )
        benches = (
            h.div(class_=f"team-bench seat-{lineup.tokens[seat]}")[
                _recolour(lineup, seat),
                roster(lineup.label(seat), (cameo(MOVE(each.id), each.name, each.face) for each in side)),
            ]
            for seat, side in enumerate(lineup.sides)
        )
        return sheet(
            "teams",
            "Teams",
            h.div(".chips")[counts],
            h.p[
                len(lineup.sides) < better and h.b[f"{better} teams play better. {_WITH_FEWER} "],
                "Tap a face to move them to the next team.",
            ],
            h.div(".team-benches")[benches],
            w.actions(
                w.button(NAMES, "Names", "pencil", "side"),
                w.button(MIX, "Mix", "shuffle", "side"),
                w.button(CLOSE, "Done", "check"),
            ),
            classes="of-people of-teams",
        )

    @on(NAMES, HARMLESS)
    def see_names(self) -> None:
        """On the sofa a team sits in a heap, where nobody can be tapped alone."""

        def screen() -> Screen:
            people, done = people_to_change(household(self.shell.store)), w.button(CLOSE, "Done", "check")
            return sheet("names", "Names and ages", people, w.actions(done), classes="of-people")

        self.shell.ask(PlainSheet(self.shell, screen))

    @on(MOVE)
    def move(self, id: str) -> None:
        """The last of a team changes places instead, so that no team is left empty."""
        sides = [list(side) for side in self.lineup.sides]
        for seat, side in enumerate(self.lineup.sides):
            for person in (each for each in side if each.id == id):
                onward = sides[(seat + 1) % len(sides)]
                sides[seat].remove(person)
                onward.append(person)
                sides[seat] = sides[seat] or [onward.pop(0)]
        self.change(teams=sofa_of(self.shell.store).with_teams(sides).teams)
        self.shell.sound("clack")

    @on(TEAM_COUNT, HARMLESS)
    def deal(self, count: str) -> None:
        if int(count) != len(self.lineup.sides):
            sides = balanced(self.lineup.people, [()] * int(count))
            self.change(teams=sofa_of(self.shell.store).with_teams(sides).teams)


class Moods(_OverTheSofa):
    def screen(self) -> Screen:
        cards = (_mood(mood, mood == self.lineup.mood) for mood in MOODS)
        done = w.actions(w.button(CLOSE, "That one!", "check"))
        return sheet("moods", "Pick his mood", h.div(".mood-cards")[cards], done, classes="of-moods")

    @on(MOOD, HARMLESS)
    def pick(self, mood: str) -> None:
        _, line, sound = _MOODS[mood]
        self.change(mood=mood)
        self.shell.sound(sound)
        if any(each.age == 1 for each in self.lineup.people):
            tunes.say(self.shell, f"{mood}. {line}.")


SHEETS: dict[str, Callable[[Shell], Page]] = {OPTIONS: Options, SEE_TEAMS: Teams, SEE_MOODS: Moods}


def _recolour(lineup: Lineup, seat: int) -> Node:
    token = lineup.tokens[seat]
    return w.tappable(TOKEN(seat), "recolour")[
        w.token(token),
        h.span(".one-line")[lineup.label(seat)],
        w.unseen(f": {COLOURS[token].lower()}. Change the colour"),
    ]


@w.rendered_once
def _mood(mood: str, chosen: bool) -> Node:
    pose, line, _ = _MOODS[mood]
    dice = (w.art("token-pips") if each <= MOODS.index(mood) else h.i for each in range(len(MOODS)))
    return w.choice(
        MOOD(mood),
        chosen,
        f"mood-card mood-{mood} tickable",
        h.span(".mood-pose")[w.art(f"mascot-{pose}")],
        h.span(".mood-words")[h.b[mood.capitalize()], h.small[line], h.span(".mood-dice")[dice]],
    )
