"""What Clueno's controls do, besides the actions that every game has."""

from gamenight_web.page.ui.actions import Action

# At the table
LIFT, HIDE, LEAVE, BLANK_NOTES, PRINT = map(Action, ("lift", "hide", "leave", "blank-notes", "print"))
# On the stage
SKIP, NEXT, PAUSE, AGAIN, MUTE = map(Action, ("skip", "next", "pause", "again", "mute"))
# In a private turn
BRIEFED, UNDERSTOOD, PEEK, ACTION, PANE = map(Action, ("briefed", "understood", "peek", "action", "pane"))
ASK_PORTER, NO_THANKS, TELL_ME, PORTER = map(Action, ("ask-porter", "no-thanks", "tell-me", "porter"))
# In the notebook
TAB, CELL, WHY, CLOSE_WHY, MARK = map(Action, ("tab", "cell", "why", "close-why", "mark"))
FIRST, NOTEBOOK_HELP, TAKE_HELP, NOTE = map(Action, ("first", "notebook-help", "take-help", "note"))
# At the end
TURN_CARD, FRONT_PAGE, LOOK, TURN = map(Action, ("turn-card", "front-page", "look", "turn"))
