"""A round of Quick five being played. It has documents of its own, so an evening's game is left alone."""

from functools import partial

from gamenight.cadoo import quick
from gamenight.cadoo.cards import LEVELS
from gamenight.cadoo.quick import Round
from gamenight.rules import Move
from gamenight_web.page.games.cadoo import tunes
from gamenight_web.page.games.cadoo.actions import POINT, PRACTISE, SPEAK
from gamenight_web.page.games.cadoo.conductor import Conductor
from gamenight_web.page.games.cadoo.decks_ahead import read_decks_ahead
from gamenight_web.page.games.cadoo.quick_five import actions as do
from gamenight_web.page.games.cadoo.quick_five import lobby_screens, puzzle_screens
from gamenight_web.page.games.cadoo.quick_five.dealing import deal, own_questions
from gamenight_web.page.games.cadoo.quick_five.records import ANYONE, ATTEMPT, LONGEST_ROUND_MS, Attempt
from gamenight_web.page.games.cadoo.quick_five.scorebook import Scorebook
from gamenight_web.page.games.cadoo.screens import practice, words
from gamenight_web.page.games.cadoo.speller import Speller, speller_for, word_of
from gamenight_web.page.household.people import household, keep
from gamenight_web.page.household.seating import NEWCOMER, NoSeats
from gamenight_web.page.play.game import MORE
from gamenight_web.page.play.seat import PICK, PLAY
from gamenight_web.page.ui.actions import HARMLESS, HELP, REPEATS, on
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.sheets import PlainSheet, Question

FRAME_LEVEL = 3  # A blog's reader is asked nothing, and is most likely grown up.
LONGEST_THOUGHT = 90  # seconds; after that, the player has walked away


class QuickFive(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._attempt = shell.store.get(ATTEMPT, None)
        self._scores = Scorebook(shell.store)
        self._conductor = Conductor(self)
        read_decks_ahead(self, quick.WRITTEN)
        self._presented: tuple[object, ...] = ()  # the moment that has been spoken
        self._written = ""  # a spelling that was built, and was none of its card's choices
        self._picked = ""  # the choice that one of the youngest has yet to confirm
        self._heard = False  # the band waits to be asked, since its player may be somewhere quiet
        self._since: float | None = None  # when the clock last started; it stops while nobody can see
        # Whoever comes from Home may not be the one who played last, but a reload returns to the same place.
        is_framed, is_reload = shell.device.status().framed, shell.came_from == shell.route
        self._choosing = not (self._attempt and (is_framed or is_reload))
        if is_framed and not self._under_way:
            self._deal(ANYONE, self._attempt.round.level if self._attempt else FRAME_LEVEL)

    @property
    def _under_way(self) -> Attempt | None:
        return self._attempt if self._attempt and self._attempt.round.phase != "over" else None

    def screen(self) -> Screen:
        attempt, home = self._attempt, household(self.shell.store)
        if self._choosing or attempt is None:
            cards, note = own_questions(self.shell)
            return lobby_screens.choosing(
                [
                    (each, self._scores.best(each, each.age), self._scores.spellings(each, cards[each.age]))
                    for each in home.people
                ],
                [self._scores.best(None, level) for level in LEVELS],
                f"Carry on with {self._whose_round()}" if self._under_way else "",
                note,
            )
        dealt, conductor, status = attempt.round, self._conductor, self.shell.device.status()
        if dealt.phase == "over":
            person = home.find(attempt.person)
            # The pack may have been turned off since.
            spellings = self._scores.spellings(
                person, [*dealt.cards, *own_questions(self.shell).by_level[dealt.level]]
            )
            best = self._scores.best(person, dealt.level)
            return lobby_screens.result(attempt, person, best, spellings, framed=status.framed)
        if dealt.phase == "puzzle" and dealt.band:
            return puzzle_screens.copying(
                dealt, conductor.lit, listening=conductor.listening, heard=self._heard
            )
        if isinstance(self.part, Speller):
            return puzzle_screens.spelling(dealt, self.part.slate())
        if dealt.phase == "puzzle":
            nameless = attempt.person == ANYONE
            return puzzle_screens.solving(dealt, self._picked, speaks=status.can_speak, nameless=nameless)
        if dealt.phase == "study":
            return puzzle_screens.studying(dealt, speaks=status.can_speak)
        return puzzle_screens.marked(dealt, self._written, speaks=status.can_speak)

    def settle(self, *, watched: bool) -> None:
        attempt = None if self._choosing else self._attempt
        if not (watched and attempt and attempt.round.phase in ("study", "puzzle")):
            self._stop_the_clock()
        elif self._since is None:
            self._since = self.shell.device.now()
        if watched and attempt:
            self._present(attempt.round)
            self._open_the_speller(attempt.round)
        elif self._conductor.listening:  # The band waits to be asked again.
            self._fall_silent()

    def is_stale(self) -> bool:
        return self.shell.store.get(ATTEMPT, None) != self._attempt

    @on(do.PLAYER)
    def start_for(self, id_: str) -> None:
        if person := keep(self.shell.store, self.shell.device.rng).find(id_):
            self._start(person.id, person.age)

    @on(do.LEVEL)
    def start_at(self, level: str) -> None:
        self._start(ANYONE, int(level))

    @on(NEWCOMER)
    def add_person(self) -> None:
        def open_sheet() -> None:
            from gamenight_web.page.household.person_sheet import PersonSheet

            self.shell.ask(PersonSheet(self.shell, NoSeats(self.shell.store), "", "cadoo"))

        self.shell.load([MORE], open_sheet)

    @on(do.AGAIN)
    def start_again(self) -> None:
        assert self._attempt
        person = household(self.shell.store).find(self._attempt.person)
        self._deal(*(person.id, person.age) if person else (ANYONE, self._attempt.round.level))

    @on(do.CHOOSE, HARMLESS)
    def choose(self) -> None:
        self._choosing = True
        self._fall_silent()

    @on(do.RESUME, HARMLESS)
    def resume(self) -> None:
        self._choosing = False

    @on(do.TUNE, REPEATS)
    def copy_the_band(self, *move: str) -> None:
        assert self._attempt
        if move == ("again",):
            self._heard = True
            self.shell.device.speak("")
            self._conductor.perform(self._attempt.round.card.run)
        elif self._conductor.listening:
            return
        else:
            self._conductor.echo(move[1])
        if self._heard:  # Before that, the instruments can be tried for nothing.
            self.play(*move)

    @on(PICK, HARMLESS)
    def pick(self, _verb: str, choice: str) -> None:
        self.point_at(choice)

    @on(POINT, HARMLESS)
    def point_at(self, choice: str) -> None:
        assert self._attempt
        self._picked = choice
        if tunes.has_voice(self.shell):
            self.shell.device.speak(words.are_you_sure(self._attempt.round.card, int(choice)))

    @on(PLAY)
    def play(self, *move: str) -> None:
        self._stop_the_clock()
        assert self._attempt
        before, after = self._attempt.round, self._attempt.round.play(move)
        self._written = self._picked = ""
        self.show_part(None)
        self._keep(self._attempt._replace(round=after))
        if after.phase == "over":
            self._finish(self._attempt)
        elif after.results != before.results:
            self._heard = False
            self._scores.mark(self._attempt)
            if move == ("miss",):
                self._conductor.stop()
            self.shell.sound("rising" if after.results[-1] else "falling")
        elif after.tried.slips > before.tried.slips:
            self.shell.sound("falling")
            self._conductor.perform(after.card.run)

    @on(SPEAK, HARMLESS)
    def speak(self) -> None:
        assert self._attempt
        self.shell.device.speak(self._spoken(self._attempt.round))

    @on(PRACTISE, HARMLESS)
    def list_missed_words(self) -> None:
        cards, people = own_questions(self.shell).by_level, household(self.shell.store).people
        missed = [(each.name, self._scores.spellings(each, cards[each.age]).missed) for each in people]
        self.shell.ask(PlainSheet(self.shell, partial(practice.word_list, missed)))

    @on(HELP, HARMLESS)
    def explain(self) -> None:
        self.shell.ask(PlainSheet(self.shell, lobby_screens.how_to_play))

    def _start(self, person: str, level: int) -> None:
        def begin() -> None:
            if person == ANYONE:  # They may be somebody else.
                self._scores.forget_nameless_marks()
            self._deal(person, level)

        going = self._under_way
        if going and (going.person, going.round.level) == (person, level):
            self.resume()
        elif going and going.round.results:
            answers = ("Start a new one", begin), ("Not now", None)
            why = f"Starting a new one would end {self._whose_round()}."
            self.shell.ask(Question(self.shell, "A round is under way", why, *answers))
        else:
            begin()

    def _whose_round(self) -> str:
        person = self._attempt and household(self.shell.store).find(self._attempt.person)
        return f"{person.name}’s round" if person else "the last round"

    def _deal(self, person: str, level: int) -> None:
        self._fall_silent()
        self.show_part(None)
        self._choosing, self._since, self._picked = False, None, ""
        spellings = self._scores.spellings(
            household(self.shell.store).find(person), own_questions(self.shell).by_level[level]
        )
        self._keep(Attempt(deal(self.shell, level, spellings, has_voice=tunes.has_voice(self.shell)), person))

    def _finish(self, attempt: Attempt) -> None:
        if beat_best := self._scores.keep_if_best(attempt):
            self.shell.device.celebrate()
        self._keep(attempt._replace(beat_best=beat_best))
        self.shell.sound("fanfare" if beat_best else "rising")

    def _present(self, dealt: Round) -> None:
        """Once for each moment: the youngest hear the card."""
        moment = (dealt.at, dealt.phase)
        if moment == self._presented:
            return
        self._presented = moment
        is_read_out = dealt.level == 1 and tunes.has_voice(self.shell)
        self.shell.device.speak(self._spoken(dealt) if is_read_out else "")

    def _spoken(self, dealt: Round) -> str:
        """In writing, a spelling's word would be its answer, so only the voice has it."""
        word = word_of(self.shell, dealt.card) if dealt.phase == "puzzle" else ""
        return f"Which one spells {word}?" if word else puzzle_screens.spoken(dealt)

    def _open_the_speller(self, dealt: Round) -> None:
        if dealt.phase == "puzzle" and dealt.level > 1 and not self.part:
            self.part = speller_for(self.shell, dealt.card, self._hand_in)
        if self.part:
            self.part.settle(watched=True)

    def _hand_in(self, move: Move, written: str) -> None:
        self.play(*move)
        self._written = written if move == ("miss",) else ""

    def _fall_silent(self) -> None:
        self._presented, self._heard = (), False
        self._conductor.stop()
        self.shell.device.speak("")

    def _stop_the_clock(self) -> None:
        since, self._since = self._since, None
        if since is not None and self._attempt:
            seconds = max(0, min(self.shell.device.now() - since, LONGEST_THOUGHT))
            total = min(self._attempt.milliseconds + round(seconds * 1000), LONGEST_ROUND_MS)
            self._keep(self._attempt._replace(milliseconds=total))

    def _keep(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.shell.store.put(ATTEMPT, attempt)
