"""What the shell gets once Cadoo has been downloaded."""

from gamenight.cadoo import deck
from gamenight_web.page.games.cadoo.cover.pastimes import QUICK_FIVE, STUDIO
from gamenight_web.page.games.cadoo.lessons import TAUGHT
from gamenight_web.page.games.cadoo.memories import MEMORIES
from gamenight_web.page.games.cadoo.own_cards import parts as own_cards
from gamenight_web.page.games.cadoo.play import SLOT
from gamenight_web.page.games.cadoo.quick_five import lobby_screens
from gamenight_web.page.games.cadoo.quick_five.marks import MARKS
from gamenight_web.page.games.cadoo.quick_five.page import QuickFive
from gamenight_web.page.games.cadoo.quick_five.records import ATTEMPT, BESTS
from gamenight_web.page.games.cadoo.retired_pictures import RETIRED_PICTURES
from gamenight_web.page.games.cadoo.screens.finish import MEDALS
from gamenight_web.page.games.cadoo.screens.help import how_to_play
from gamenight_web.page.games.cadoo.screens.pieces import POINTING_HAND
from gamenight_web.page.games.cadoo.screens.words import STYLES
from gamenight_web.page.games.cadoo.studio import desk
from gamenight_web.page.games.cadoo.studio import screens as studio_screens
from gamenight_web.page.games.cadoo.studio.page import Studio
from gamenight_web.page.games.cadoo.table import CadooTable
from gamenight_web.page.play.game import Game


def _pictures() -> set[str]:
    return (
        deck.pictures()
        | RETIRED_PICTURES
        | {style.picture for style in STYLES.values()}
        | {*MEDALS.values(), POINTING_HAND, "hourglass-not-done", "trophy", "crown", *own_cards.PICTURES}
        | lobby_screens.PICTURES
        | studio_screens.PICTURES
    )


GAME = Game(
    SLOT,
    CadooTable,
    how_to_play,
    (*own_cards.DOCUMENTS, TAUGHT, ATTEMPT, BESTS, MARKS, *desk.DOCUMENTS),
    {**own_cards.PAGES, QUICK_FIVE.page: QuickFive, STUDIO.page: Studio},
    _pictures,
    memories=MEMORIES,
    before_play=own_cards.before_play,
)
