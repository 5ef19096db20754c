"""Real paper and real clay, in place of the screen's."""

from gamenight.cadoo.view import View
from gamenight_web.page.platform.device import Task
from gamenight_web.page.ui.page import Shell
from gamenight_web.page.ui.sheets import Question
from gamenight_web.page.ui.switches import Switch, set_switch, settings

OFF_SCREEN = {  # by the kind of card
    "draw": Switch("real_paper", "We have real paper", "Draw on that, not the screen", symbol="pencil"),
    "sculpt": Switch("real_clay", "We have real clay", "Dough or foil will do", symbol="shapes"),
}
_THINGS = {"draw": "paper and a pen", "sculpt": "clay, dough or foil"}


def ask_first(shell: Shell, view: View, start: Task) -> bool:
    """Whether it has asked what to use. It asks only those with a remote, and only until they have said."""
    kind = view.card.kind if view.card else ""
    switch = OFF_SCREEN.get(kind)
    if not switch or not shell.device.status().by_remote or switch.name in settings(shell.store):
        return False

    def choose(*, is_real: bool) -> None:
        set_switch(shell.store, switch.name, is_real)
        start()

    text = f"Arrow keys are slow for this. Have you got {_THINGS[kind]}? The timer starts when you choose."
    answers = (switch.label, lambda: choose(is_real=True)), ("Use the arrows", lambda: choose(is_real=False))
    shell.ask(Question(shell, "What will you use?", text, *answers))
    return True
