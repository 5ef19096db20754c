"""The menu: switches, backups, and ways to take the page elsewhere."""

from collections.abc import Callable

from gamenight_web.page.household.scrapbook import summary
from gamenight_web.page.shell import own_tab
from gamenight_web.page.shell.catalogue import Catalogue
from gamenight_web.page.shell.embed import Embed
from gamenight_web.page.shell.home import UPDATE
from gamenight_web.page.shell.offer import offer_file
from gamenight_web.page.storage import backup
from gamenight_web.page.storage.store import KEPT
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import HARMLESS, HOME, OPEN, SCRAPBOOK, Action, on
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.route import NEW, Route
from gamenight_web.page.ui.sheets import Question, parts, sheet
from gamenight_web.page.ui.switches import MOTION, SOUND, TAPS, settings

FILL, OWN_TAB, EMBED = map(Action, ("fill", "own-tab", "embed"))
EXPORT, BACKUP, ORIGINAL = map(Action, ("export", "backup", "original"))


class Menu(Page):
    def __init__(self, shell: Shell, catalogue: Catalogue, page_menu: Callable[[], Node]) -> None:
        super().__init__(shell)
        self._catalogue, self._page_menu = catalogue, page_menu

    def screen(self) -> Screen:
        store, status = self.shell.store, self.shell.device.status()
        chosen = settings(store)
        toggles = h.div(".plates")[(switch.plate(chosen) for switch in (SOUND, MOTION, TAPS))]
        content = parts(
            h.div(".plates")[self._ways()],
            self._page_menu(),
            [h.h3["This device"], toggles],
            [
                _backups((*store.problems, *store.names(KEPT))),
                w.button(EMBED, "Embed in a blog", "code", "plain"),
                _small_print(offline=status.offline),
            ],
        )
        return sheet("menu", "Menu", content, classes="roomy")

    def _ways(self) -> Node:
        route, status = self.shell.route, self.shell.device.status()
        is_at_a_table = bool(route.game) and not route.page
        return [
            route != Route() and _way(HOME, "Home", "house"),
            is_at_a_table and _way(OPEN(route.game, NEW), "New game", "plus"),
            route.name != summary.NAME and not is_at_a_table and _way(SCRAPBOOK, "Scrapbook", "images"),
            status.can_fill_screen and _way(FILL, "Full screen", "maximize"),
            status.framed and _way(OWN_TAB, "Open in its own tab", "external-link"),
            status.update and _way(UPDATE, "Update now", "sparkles"),
            (
                _way(OPEN(cover.name, link.page), link.label, link.symbol)
                for cover in self._catalogue.offered
                for link in cover.links
                if route.game in ("", cover.name)
            ),
        ]

    @on(ORIGINAL)
    def download_original(self, *words: str) -> None:
        """As a backup, so that it can be opened again if it is whole."""
        name = " ".join(words)
        first_name = name.removeprefix(KEPT).rpartition(".")[0] if name.startswith(KEPT) else name
        self._download(name, {first_name: self.shell.store.text(name) or ""})

    @on(EXPORT)
    def export(self) -> None:
        self._download("backup", self.shell.store.texts())

    def _download(self, name: str, texts: dict[str, str]) -> None:
        """A sandboxed frame drops a download without a word, and gives no way to find out."""
        shell = self.shell
        shell.device.download(f"gamenight-{name}.json", backup.dumps(texts))
        if shell.device.status().framed:
            why = (
                "A blog can stop the game inside it from saving files. "
                "If nothing arrived, take your games to a tab of their own, and save the backup there."
            )
            answers = ("Open in its own tab", self.open_in_own_tab), ("It arrived", None)
            shell.ask(Question(shell, "Did the file arrive?", why, *answers))

    @on(BACKUP)
    def open_backup(self, data: bytes) -> None:
        self.shell.load(self._catalogue.packs, lambda: offer_file(self.shell, self._catalogue, data))

    @on(EMBED, HARMLESS)
    def embed(self) -> None:
        self.shell.ask(Embed(self.shell, list(self._catalogue.covers.values())))

    @on(FILL)
    def fill_screen(self) -> None:
        self.shell.close()
        self.shell.device.fill_screen()

    @on(OWN_TAB)
    def open_in_own_tab(self) -> None:
        own_tab.open_with_saves(self.shell)


@w.rendered_once
def _way(action: Action, label: str, symbol: Icon) -> Node:
    return w.tappable(action, "plate")[h.span(".plate-icon")[w.icon(symbol)], h.b[label]]


@w.rendered_once
def _small_print(*, offline: bool) -> Node:
    return h.p(".small-print")[
        offline and "Ready to play offline. ",
        "An unofficial fan project with its own cards and art, unconnected with the games’ publishers. ",
        h.a(href="licences.txt", target="_blank", rel="noopener")["Licences"],
    ]


@w.rendered_once
def _backups(set_aside: tuple[str, ...]) -> Node:
    return h.div(".safe")[
        h.div[
            w.art("scrapbook"),
            h.div[
                h.h3["Keep it all safe"],
                h.p["Your games, people and pictures live only in this browser, which may clear them."],
            ],
        ],
        h.div(".pairs")[
            w.button(EXPORT, "Save a backup", "download", "plain"),
            w.file_button(BACKUP, "Open a backup", ".json,application/json"),
            (
                w.button(ORIGINAL(name), f"Set aside: {name.removeprefix(KEPT)}", "download", "plain")
                for name in set_aside
            ),
        ],
    ]
