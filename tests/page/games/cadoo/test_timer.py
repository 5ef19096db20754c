"""Cadoo's timer on the page: running, pausing and ringing."""

import pytest

from gamenight_web.page.ui.sounds import SOUNDS
from tests.page.games.cadoo.running import running
from tests.page.games.cadoo.test_studio import scribble
from tests.page.playing import resume
from tests.page.saves import cadoo, card_of


def test_the_timer_follows_the_clock_while_the_page_is_asleep_or_reloading():
    phone = running()
    phone.device.clock += 20
    phone.wait(0)
    assert "40seconds" in phone.text
    phone.device.clock += 15
    phone.reload()
    assert "25seconds" in phone.text
    assert phone.device.awake


@pytest.mark.parametrize(("paused_at", "left"), [(10, 45), (60, 0)])
def test_a_stroke_starts_a_paused_timer_that_has_time_left(paused_at, left):
    phone = running(card_of("draw"))
    phone.wait(paused_at)
    phone.tap(*phone.offers("timer"))
    phone.wait(100)
    scribble(phone)
    phone.wait(5)
    assert (phone.saved.table.timer.seconds(phone.device.now()), phone.device.awake) == (left, bool(left))


def test_a_paused_timer_stays_paused_through_a_reload():
    phone = running()
    phone.wait(10)
    phone.tap("timer")
    phone.wait(500)
    phone.reload()
    assert "50seconds" in phone.text
    assert not phone.device.awake
    phone.tap("timer")
    phone.wait(1)
    assert "49seconds" in phone.text


def test_the_timer_ticks_rings_and_flashes_but_fails_nobody():
    phone = running(timers=[30, 60, 60, 60])
    phone.wait(100)
    assert [notes for (notes,) in phone.asked("play")[1:]] == [SOUNDS["tick"]] * 5 + [SOUNDS["ring"]]
    assert 'class="flash"' in phone.markup
    assert not phone.device.awake
    phone.tap("play got-it")


@pytest.mark.parametrize(("level", "waits"), [(1, True), (2, False)])
@pytest.mark.parametrize("kind", ["stunt", "go-find"])
def test_the_youngest_get_ready_for_a_task_before_their_timer_starts(kind, level, waits):
    phone = resume(cadoo(card=card_of(kind, level), levels=[level] * 4))
    phone.tap("play start")
    phone.wait(20)
    assert (phone.app.page.moment().timer.left == 60, "go" in phone.actions) == (waits, waits)
    phone.tap(*phone.offers("go"))
    phone.wait(5)
    assert (phone.app.page.moment().timer.left < 60, "play got-it" in phone.actions) == (True, True)


@pytest.mark.parametrize("reload", [False, True])
def test_the_timer_runs_on_when_the_clock_is_set_back(reload):
    phone = running()
    phone.device.clock -= 3600
    phone.reload() if reload else phone.app.refresh()
    phone.wait(10)
    assert "50seconds" in phone.text
