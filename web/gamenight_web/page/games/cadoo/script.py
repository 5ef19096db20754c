"""What is said at each step: aloud for a child who cannot read, and to screen readers. Never a secret."""

from collections.abc import Callable

from gamenight.cadoo.awards import awards
from gamenight.cadoo.cards import COMBO, KINDS
from gamenight.english import listed
from gamenight_web.page.games.cadoo.moment import Moment, Step
from gamenight_web.page.games.cadoo.play import waits_for_go
from gamenight_web.page.games.cadoo.screens import mascot, words

_ONWARD = "Press the big button."


def says(now: Moment) -> str:
    line = (
        _time_up(now)
        if now.time_is_up and now.step in ("challenge", "craft") and not now.picked
        else _LINES[now.step](now)
    )
    return " ".join(f"{line} {now.lesson if line and not (now.picked or now.peeked) else ''}".split())


def news(now: Moment) -> str:
    """For a screen reader, whose listener cannot see where the mascot went or which musician is lit."""
    match, band = now.view.together, now.view.band
    if now.step == "reply" and not now.waiting and match and match.reply and (spot := match.reply.spot):
        return f"The mascot takes {words.where(spot).lower()}. {says(now)}"
    return f"{says(now)} {', '.join(band.run)}." if band and now.waiting else says(now)


def _time_up(now: Moment) -> str:
    return f"Time’s up! {'Pick your answer.' if now.card.choices else 'Did it count? You all decide.'}"


def _roll(now: Moment) -> str:
    view = now.view
    last = words.outcome(view, view.turns[-1]) if view.turns and not view.together else ""
    return f"{last} {words.at_stake(view)} {now.cast.called(now.player)}, your turn! {now.phrases.roll}"


def _face_down(now: Moment) -> str:
    if now.helper:
        then = "Then watch the timer!" if now.timer else "Then cheer them on!"
        return f"{now.helper.name}, press the big button to flip {now.player.name}’s card. {then}"
    return f"{KINDS[now.card.kind].name}! Press the big button when you’re ready."


def _hint(now: Moment) -> str:
    card = now.card
    if now.peeked:
        return f"Eyes open! The hint is: {card.text} {now.player.name}, press the big button to start."
    return (
        f"{KINDS[card.kind].name}! {words.STYLES[card.kind].rule} The hint is: {card.text} "
        f"{now.player.name}, {now.phrases.peek} to see the secret."
    )


def _eyes_shut(now: Moment) -> str:
    name, hold = now.player.name, now.phrases.hold
    if now.whisperer:
        return f"Eyes shut, everyone! {now.whisperer.name}, {hold}, and whisper to {name}."
    if now.card.deck == COMBO:
        return f"Eyes shut, everyone! Only {name} looks. {name}, {hold}."
    side = now.view.sides[now.player.seat].name if now.in_a_team else name
    return f"Eyes shut, {side}! {now.peeker.name}, {hold} to check the answer."


def _challenge(now: Moment) -> str:
    card, eyes = now.card, "Eyes open!" if now.peeked else ""
    if card.deck == COMBO:
        eyes += f" {words.who_guesses(now.view)}" * now.in_a_team
        how = now.phrases.sculpt * (now.step == "craft" and card.kind == "sculpt")
        guessing = f"The hint is: {card.text} When someone guesses, press the tick."
        is_paused = now.timer and not now.timer.running
        go = now.phrases.carry_on if is_paused else f"Go, {now.player.name}!"
        return f"{eyes} {go} {how} {guessing}"
    if now.is_getting_ready:
        return f"{card.text} Get ready, then press the big button."
    if waits_for_go(now.view) and now.timer:
        return "Go! When you’ve done it, press the tick."
    if now.picked:
        return words.are_you_sure(card, int(now.picked))
    if card.choices:
        where = " at the bottom" * bool(card.scene)
        return f"{words.question(card)} {now.phrases.pick.title()} your answer{where}."
    if now.peeked:
        return "Eyes open! If it was right, press the tick."
    then = f"Say your answer, then {now.phrases.peek}." if now.view.decoder is not None else ""
    return f"{words.asked(card)} {then or 'When you’ve done it, press the tick.'}"


def _tiles(now: Moment) -> str:
    reveal = now.view.reveal
    assert reveal
    if not reveal.lifted:
        return f"{now.card.text} {now.phrases.pick.title()} a tile to lift it. You can lift {reveal.left}."
    more = f"You can lift {reveal.left} more." if reveal.left else "That’s all the tiles."
    return f"{more} Say what it is, then press the big button."


def _band(now: Moment) -> str:
    band = now.view.band
    assert band
    if now.waiting:
        return "Oops! Watch again." if band.slips else "Watch the band."
    return "Now you, backwards! The last note first." if band.backwards else f"Now you! {now.phrases.copy}"


def _marked(now: Moment) -> str:
    return f"{words.ruling(now.view.phase == 'place')} {_told(now)}"


def _missed(now: Moment) -> str:
    return f"{words.outcome(now.view, now.view.turns[-1])} Press the big button to see the answer."


def _told(now: Moment) -> str:
    return f"{words.answer(now.card)} {now.card.fact} {_ONWARD}"


def _place(now: Moment) -> str:
    view, name = now.view, now.player.name
    if locks := [lock for lock in view.locks if lock.spot == now.picked]:
        return f"{words.locked(view, locks, is_picked=True)} You can only win on a SOLO."
    if now.picked:
        return "Press the tick to put it there."
    if now.helper:
        return (
            f"Well done, {name}! {now.helper.name}, you {now.phrases.pick} a spot. {words.winning_spot(view)}"
        )
    who = view.guessed_by.name if view.guessed_by else view.sides[view.guesser or 0].name
    praise = "Well done!" if view.guesser is None else f"{who} guessed it!"
    which = " that has no padlock" * bool(view.locks)
    return f"{praise} {name}, {now.phrases.pick} a spot{which}. {words.winning_spot(view)}"


def _reply(now: Moment) -> str:
    if now.waiting:
        return ""
    view = now.view
    who = f"{now.cast.called(view.leader)} is next." if view.leader else ""
    if who and view.together and view.together.just_finished:
        who = f"Now for a new board! {who}"
    return f"{mascot.reply(view).words} {who} {_ONWARD}"


def _over(now: Moment) -> str:
    view = now.view
    remark = mascot.last_word(view).words if view.together else ""
    prizes = listed(f"{award.person.name}: {award.title}" for award in awards(view))
    return f"{' '.join(words.ending(view, now.earlier))} {remark} The awards go to {prizes}."


_LINES: dict[Step, Callable[[Moment], str]] = {
    "roll": _roll,
    "face-down": _face_down,
    "studying": lambda now: f"{words.to_remember(now.card)} They are going to hide.",
    "hint": _hint,
    "eyes-shut": _eyes_shut,
    "challenge": _challenge,
    "craft": _challenge,
    "tiles": _tiles,
    "uncovered": lambda now: "Here it is! Did you say it? If you did, press the tick.",
    "band": _band,
    "marked": _marked,
    "missed": _missed,
    "told": _told,
    "guesser": lambda now: f"Who guessed it first? {now.phrases.pick.title()} their face.",
    "place": _place,
    "reply": _reply,
    "over": _over,
    "welcome-back": lambda now: f"{words.where_we_were(now.card, now.player)} {_ONWARD}",
}
