"""Choosing the next control from those on the screen, so that any driver can play a game to a win."""

import json


def next_cadoo_action(actions, rng):
    """Mostly succeeds. None once the game is over."""
    if "rematch" in actions:
        return None
    if "play miss" in actions and rng.random() < 0.1:
        return "play miss"
    return _first_of(
        actions,
        rng,
        "onward",
        "play place",
        "pick place",
        "play roll",
        "play start",
        "play look",
        "go",
        "play got-it",
        "play answer",
        "pick answer",
        "uncover",
        "play guessed",
        "play miss",  # the band, whose run cannot be read from its controls
    )


def next_clueno_action(actions, rng, envelope=None):
    """Takes ordinary turns, until it is handed the envelope's cards to accuse. None once the game is over."""
    if "rematch" in actions:
        return None
    if "look" in actions:  # back from the pages behind the ending
        return "look"
    picks = _starting(actions, "pick")
    if envelope:
        # The longest first, since a shorter pick would go back.
        accusation = ["pick", "accuse", *envelope]
        steps = [f"play accuse {' '.join(envelope)}", *(" ".join(accusation[:n]) for n in (5, 4, 3, 2))]
        if action := next((step for step in steps if step in actions), None):
            return action
    onward = [pick for pick in picks if pick not in ("pick", "pick accuse", "pick move")]
    longest = [pick for pick in onward if pick.count(" ") == max(other.count(" ") for other in onward)]
    plain = _first_of(
        actions, rng, "lift", "briefed", "understood", "skip", "turn-card", "front-page", "play"
    )
    return plain or rng.choice(longest or _starting(actions, "no-thanks"))


def envelope_of(saved):
    """Cheats as the docs say anyone can: from the game in localStorage."""
    return tuple(json.loads(json.loads(saved)["match"])["start"][:3])


def _starting(actions, words):
    return [action for action in actions if f"{action} ".startswith(f"{words} ")]


def _first_of(actions, rng, *starts):
    return next((rng.choice(found) for start in starts if (found := _starting(actions, start))), None)
