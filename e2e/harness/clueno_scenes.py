"""Clueno's play screens, each as what is stored, the address and the taps that lead to it."""

import json
from dataclasses import replace

from gamenight.clueno import characters, porter, stage
from gamenight.clueno.characters import RIVALS
from gamenight_web.page.platform.headless import MemoryStorage
from tests.page.phone import Phone
from tests.page.saves import clueno, has_a_deep_lesson, stored


def picking(move):
    words = move.split()
    return [" ".join(["pick", *words[:count]]) for count in range(1, len(words) + 1)]


def clueno_scenes(names):
    def scene(until, *taps, briefed=True, seats=None, **table):
        match = clueno(until, names[:seats])
        table = {"briefed": match.view(None).turn * briefed, "by_hand": True, **table}
        return stored(match, **table), "?game=clueno", taps

    return {**_turns(scene, len(names)), **_porter(scene), **_stage(scene), **_ending(scene)}


def _left_long_ago(storage, suffix, taps):
    """Only the newest format has a date, so a Phone saves the game again."""
    phone = Phone(MemoryStorage(storage), suffix)
    phone.tap("lift", "pick accuse")
    saved = {**json.loads(phone.app.store.text("clueno")), "evening": "2026-01-04"}
    return {"gamenight:clueno": json.dumps(saved)}, suffix, taps


def _holding(card):
    return lambda view: view.turn > 8 and view.phase == "choose" and view.actions[0].startswith(card)


def _finished(kind):
    return lambda view: (
        view.turn > 6 and view.phase == "finish" and (view.turn, kind) in {e[:2] for e in view.events}
    )


def _turns(scene, size):
    suggest = _holding("suggest")
    asking, accusing = picking("suggest plum car"), picking("accuse plum car stonehenge")
    detectives = [{"help": "detective", "marks": {"car 1": "maybe"}}]
    bots = ["", *["easy"] * (size - 1)]
    return {
        "curtain-first": scene(lambda view: True),
        "curtain": scene(suggest),
        "briefing": scene(lambda view: True, "lift", briefed=False, seats=3),
        "recap": scene(lambda view: suggest(view) and view.player == 0, briefed=False, bots=bots),
        "first-recap": scene(
            lambda view: (
                view.turn == 4 and view.phase == "choose" and any(e.kind == "showed" for e in view.events)
            ),
            "lift",
            "briefed",
            briefed=False,
            seats=4,
        ),
        "reminder": _left_long_ago(*scene(suggest, "lift", notebooks=[{"help": "pencil"}] * size)),
        "turn": scene(suggest, "lift", seats=4),
        "turn-of-three": scene(_holding("sleuth"), "lift", seats=3),
        "hand": scene(suggest, "lift", "pane hand", seats=3),
        "suggest": scene(suggest, "lift", *asking[:2]),
        "planned": scene(lambda view: view.phase == "suggest", "lift"),
        "ask": scene(suggest, "lift", *asking),
        "travel": scene(_holding("travel"), "lift", "pick travel"),
        "snoop": scene(
            lambda view: _holding("snoop")(view) and view.player != 1, "lift", "pick snoop", "pick snoop 1"
        ),
        "tip": scene(_holding("tip:red"), "lift", "pick tip red"),
        "answer": scene(lambda view: view.phase == "answer" and len(view.moves) > 1, "lift"),
        "shown": scene(_finished("suggested"), "lift"),
        "sleuthed": scene(_finished("sleuthed"), "lift"),
        "moved": scene(_finished("moved"), "lift"),
        "notebook": scene(
            suggest, "lift", "pane notes", "tab destination", seats=4, notebooks=detectives * 4
        ),
        "notebook-full": scene(suggest, "lift", "pane notes", "tab destination"),
        "notebook-more": scene(suggest, "lift", "pane notes", "tab more"),
        "history": scene(suggest, "lift", "pane notes", "tab more", "pane history"),
        "accuse": scene(suggest, "lift", *accusing[:3]),
        "accuse-hold": scene(suggest, "lift", *accusing),
        "verdict": scene(suggest, "lift", *accusing, "play accuse plum car stonehenge"),
        "clueno-menu": scene(suggest, "menu"),
        "blank-notes": scene(suggest, "menu", "blank-notes"),
    }


def _porter(scene):
    def advised(verb):
        return lambda view: view.phase == "choose" and porter.advise(view).move[0] == verb

    def ready_after_a_swap(view):
        moves = (event for event in view.events if (event.turn, event.kind) == (view.turn, "moved"))
        has_swapped = view.phase == "finish" and any(event.other is not None for event in moves)
        return has_swapped and porter.advise(view).ready

    def unready(view):
        return view.phase == "choose" and not {"plum", "car", "stonehenge"} & set(view.hand)

    helped = {"seats": 4, "notebooks": [{"porter": True}] * 4}
    return {
        "porter-welcome": scene(lambda view: True, "lift", briefed=False, **helped),
        "porter": scene(advised("suggest"), "lift", **helped),
        "porter-lesson": scene(_finished("answered"), "lift", **helped),
        "porter-deep": scene(has_a_deep_lesson, "lift", **helped),
        "porter-moved": scene(_finished("moved"), "lift", **helped),
        "porter-moved-ready": scene(ready_after_a_swap, "lift", **helped),
        "porter-doubt": scene(unready, "lift", *picking("accuse plum car stonehenge"), **helped),
        "porter-ready": scene(advised("accuse"), "lift", **helped),
    }


def _stage(scene):
    def played(size, *kinds, cards=None):
        """The turn before the curtain, which began with these beats, watched again and paused on the last."""

        def until(view):
            beats = view.phase == "choose" and stage.beats(_onlooker(view), view.turn - 1)[: len(kinds)]
            return (
                beats and tuple(beat.kind for beat in beats) == kinds and cards in (None, len(beats[0].cards))
            )

        return scene(until, "again", "pause", *["next"] * (len(kinds) - 1), seats=size)

    def remarked(view):
        """Only the last seat is a rival, and it has spoken at the start of a person's turn or its own."""
        rival = next(each.id for each in RIVALS.values() if each.level == "top")
        is_due = view.phase == "choose" and view.player == 1 and view.turn > 1
        remark = is_due and characters.remark(_onlooker(view), {3: rival}, view.turn - 1)
        return remark and remark.beat == 0

    accusing = picking("accuse plum car stonehenge")
    wrongly = (*accusing, "play accuse plum car stonehenge", "understood", "pause", "next")
    return {
        "stage": played(4, "ask", "no", "yes"),
        "stage-of-six": played(6, "ask", "no", "no", "no", "yes"),
        "stage-sleuth": played(5, "sleuth", "yes", cards=5),
        "stage-swap": played(4, "swap"),
        "stage-snoop": played(3, "snoop"),
        "stage-all-snoop": played(4, "all-snoop"),
        "stage-tip": played(4, "tip"),
        "stage-wrong": scene(_holding("suggest"), "lift", *wrongly, seats=4),
        "stage-remark": scene(remarked, "again", "pause", "next", seats=4, bots=["", "", "", "top"]),
    }


def _onlooker(view):
    return replace(view, seat=None, events=tuple(event for event in view.events if event.seen_by is None))


def _ending(scene):
    def over(view):
        return view.phase == "over"

    return {
        "envelope": scene(over, "turn-card", "turn-card"),
        "envelope-empty": scene(over, *["turn-card"] * 3),
        "front-page": scene(over, opened=True, seats=4, bots=["", "", "", "top"]),
        "chart": scene(over, "look chart", opened=True),
        "replay": scene(over, "look chart", "look replay", "turn 2", opened=True),
        "hands": scene(over, "look chart", "look hands", opened=True),
        "getaway": scene(over, "look chart", "look getaway", opened=True),
    }
