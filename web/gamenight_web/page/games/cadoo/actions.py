"""What Cadoo's controls do, besides the actions that every game has."""

from gamenight_web.page.ui.actions import Action

UNDO, ONWARD, PERFORMER, FLIP = map(Action, ("undo", "onward", "performer", "flip"))
EYES_SHUT, EYES_OPEN, DECODE = map(Action, ("eyes-shut", "eyes-open", "decode"))
SPEAK, TIMER, CRAFT, UNCOVER = map(Action, ("speak", "timer", "craft", "uncover"))
CARRY_ON, POINT, GO = map(Action, ("carry-on", "point", "go"))
LETTER, RUB_OUT, HEAR, SPELT, PRACTISE = map(Action, ("letter", "rub-out", "hear", "spelt", "practise"))
CANNOT_HEAR = Action("cannot-hear")
GALLERY, AWARD, MORE_AWARDS, POKE = map(Action, ("gallery", "award", "more-awards", "poke"))
