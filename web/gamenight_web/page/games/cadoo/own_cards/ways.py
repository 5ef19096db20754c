"""What "Play these" asks: together or alone, and whether our cards join in."""

from collections.abc import Callable, Iterable

from gamenight.cadoo.cards import Card
from gamenight_web.page.games.cadoo.cover.pastimes import QUICK_FIVE
from gamenight_web.page.platform.device import Task
from gamenight_web.page.ui.page import Shell
from gamenight_web.page.ui.route import NEW, Route
from gamenight_web.page.ui.sheets import Question

TOGETHER, ALONE = Route("cadoo", NEW), Route("cadoo", QUICK_FIVE.page)


def suit_one(cards: Iterable[Card]) -> bool:
    """Quick five takes only those that the page can mark."""
    return any(card.choices for card in cards)


def ask(
    shell: Shell, title: str, cards: Iterable[Card], only: Callable[[Route], None], mixed: Task | None
) -> None:
    """`only` sets the cards to Only these, and goes to where they will be played. `title` names them."""
    answers: list[tuple[str, Task]] = [("Only these, as a group", lambda: only(TOGETHER))]
    if suit_one(cards):
        answers.append(("Only these, on my own", lambda: only(ALONE)))
    if mixed:
        answers.append(("Mixed in with other cards", mixed))
    text = f"{title}? Your choice stays until you change it in Own cards."
    shell.ask(Question(shell, "How will you play?", text, *answers))
