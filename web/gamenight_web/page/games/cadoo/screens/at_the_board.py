"""The screens that show the board: the start of a turn, placing a token, and the mascot's reply."""

from collections.abc import Sequence

from gamenight.cadoo import standing
from gamenight.cadoo.board import SPOTS, Board, Lock
from gamenight.cadoo.together import FAMILY
from gamenight.cadoo.view import View
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo.board_painter import BoardPainter
from gamenight_web.page.games.cadoo.cast import fitted_name
from gamenight_web.page.games.cadoo.crafts import Work
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.screens import board, made, mascot, pieces, words
from gamenight_web.page.platform.canvas import Painter
from gamenight_web.page.play.seat import PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen


def rolling(now: Moment, work: Work | None) -> Screen:
    """`work` was made in the last turn."""
    view = now.view
    last = view.turns[-1] if view.turns else None
    painter = board.with_threats(view)._replace(open=frozenset(standing.last_spots(view)))
    if last and not view.together:
        painter = painter._replace(dropped=last.spot, since=now.moved_at)
    is_told = view.together and view.together.reply  # along with the mascot's move
    answer, canvases = (None, {}) if is_told else _last_answer(now, work)
    lesson = now.lesson or words.new_round(view, now.earlier)
    note = answer or mascot.tip(lesson) or mascot.tip(words.at_stake(view), "oops")
    if last and last.result == "locked" and last.guesser is not None:
        locks = view.board.locks((last.side, last.guesser))
        painter = painter._replace(open=frozenset(), wanted=(), locked=frozenset(lock.spot for lock in locks))
        note, canvases = mascot.tip(words.outcome(view, last), "oops"), {}
    body = [
        pieces.bar(now),
        _banner(
            now.cast.ring(now.player), now.cast.badge(now.player, token=True), now.player.name, "your turn!"
        ),
        h.div(".stage.table-top")[board.board(view, view.board), board.sides(now)],
        note and h.div(".aside")[note],
        h.div(".throw")[_die(), pieces.undo(now)],
    ]
    return Screen(f"roll-{len(view.turns)}", "boarded roll", body, canvases={"board": painter, **canvases})


@w.rendered_once
def _banner(ring: str, badge: str, name: str, line: str) -> Node:
    return h.div(class_=f"turn-banner {ring}")[
        badge, w.heading(fitted_name(name), w.unseen(", "), h.small[line])
    ]


@w.rendered_once
def _die() -> Node:
    return w.tappable(PLAY("roll"), "die-button", data_flick=True)[
        w.art("die"), h.b["Roll!", w.unseen(" the die")], pieces.hand()
    ]


def welcoming(now: Moment) -> Screen:
    """Where the game stood, before the card that was left unfinished."""
    view, player = now.view, now.player
    body = [
        pieces.bar(now),
        _banner(now.cast.ring(player), now.cast.badge(player, token=True), player.name, "still your turn!"),
        h.div(".stage.table-top")[board.board(view, view.board), board.sides(now)],
        h.div(".aside")[mascot.tip(words.where_we_were(now.card, player), "cheer")],
        w.actions(w.button(do.CARRY_ON, "Back to the card", "arrow-right")),
    ]
    return Screen("welcome-back", "boarded roll", body, canvases={"board": board.with_threats(view)})


def placing(now: Moment, work: Work | None) -> Screen:
    view, spot = now.view, now.picked
    sides = (
        (FAMILY,) if view.together else (view.side,) if view.guesser is None else (view.side, view.guesser)
    )
    chosen = (spot, sides) if ("place", spot) in view.moves else None
    locked = frozenset(lock.spot for lock in view.locks)
    explained = [lock for lock in view.locks if lock.spot == spot] or view.locks
    threats = board.with_threats(view)
    painter = threats._replace(
        open=frozenset(spot for _, spot in view.moves),
        locked=locked,
        threatened=tuple(lock.line for lock in explained) or threats.threatened,
        wanted=tuple(each for each in threats.wanted if each[0] not in {spot, *locked}),
        chosen=chosen,
    )
    note = (
        _why_locked(view, explained, is_picked=spot in locked)
        if explained
        else mascot.tip(now.lesson or words.winning_spot(view) or _stake(view), "cheer")
    )
    main = (
        w.button(PLAY("place", spot), "Put it here", "check")
        if chosen
        else w.button(PLAY("place"), "Pick a spot", "pointer", off=True)
    )
    sharers = [person for person in (now.player, view.guessed_by or now.helper) if person]
    faces, name = now.cast.huddle(sharers, token=True), (now.helper or now.player).name
    body = [
        pieces.bar(now, not now.wide and faces),
        _banner(now.cast.ring(now.player), faces, name, "pick a spot!")
        if now.wide
        else h.div(".lead")[w.heading(h.span(".name")[f"{name}, pick a spot!"])],
        h.div(".stage.table-top")[board.board(view, view.board, picked=spot), board.sides(now)],
        h.div(".aside")[made.beside(note, work)],
        w.actions(pieces.undo(now), main),
    ]
    return Screen(
        f"place-{len(view.turns)}", "boarded place", body, canvases={"board": painter, **made.canvases(work)}
    )


def _stake(view: View) -> str:
    if view.guesser is None:
        return words.at_stake(view) or "You did it! Any open spot is yours."
    who = view.guessed_by.name if view.guessed_by else view.sides[view.guesser].name
    return f"{who} guessed it{'!' if view.together else ', so you share the spot.'}"


def replying(now: Moment, work: Work | None) -> Screen:
    view, match = now.view, now.view.together
    assert match
    finished, spot = match.just_finished, match.reply and match.reply.spot
    shown = finished.board if finished else view.board
    if now.waiting:
        shown = Board(
            tuple(() if at == spot else sides for at, sides in zip(SPOTS, shown.tokens, strict=True))
        )
        painter = BoardPainter(shown, (), dropped=view.turns[-1].spot, since=now.moved_at)
    else:
        painter = board.with_threats(view)._replace(
            board=shown,
            dropped=spot or (view.turns[-1].spot if match.reply is None else None),
            lit=frozenset([spot] if spot else []),
            winning=finished.lines if finished else (),
            since=now.moved_at,
        )
    answer, canvases = _last_answer(now, work)
    note = answer or mascot.tip(now.lesson, "sly")
    remark = mascot.THINKING if now.waiting else mascot.reply(view)
    can_finish = finished and not now.waiting and ("stop",) in view.moves
    label, look = ("Finish for today", "plain") if now.wide else ("Finish", "side")
    finish = can_finish and w.button(PLAY("stop"), label, "party-popper", look)
    beside, below = (finish, None) if now.wide else (None, finish)
    wins = (match._replace(boards=match.boards[:-1]) if finished and now.waiting else match).wins
    body = [
        pieces.bar(now),
        h.div(".lead.reaction")[w.heading(mascot.speech(remark)), w.art(f"mascot-{remark.pose}")],
        h.div(".stage.table-top")[board.board(view, shown), board.match_score(shown, wins)],
        (note or beside) and h.div(".aside")[note, beside],
        w.actions(pieces.undo(now), below, pieces.next_player(now)),
    ]
    return Screen(f"reply-{len(view.turns)}", "boarded reply", body, canvases={"board": painter, **canvases})


def _why_locked(view: View, locks: Sequence[Lock], *, is_picked: bool) -> Node:
    return h.p(".tip")[
        w.token(view.sides[locks[0].side].token),
        h.span[h.b[words.locked(view, locks, is_picked=is_picked)], " You can only win on a SOLO."],
    ]


def _last_answer(now: Moment, work: Work | None) -> tuple[Node, dict[str, Painter]]:
    """With the canvas of what was made for it. A lesson takes its place."""
    if now.lesson or not (played := words.still_to_tell(now.view)):
        return None, {}
    picture = w.picture(played.picture) if played.picture else w.art("mascot-cheer")
    told = h.p[h.b(class_={"alone": not played.fact})[words.answer(played)], " ", played.fact]
    return made.beside(h.div(".reveal.paper")[picture, told], work), made.canvases(work)
