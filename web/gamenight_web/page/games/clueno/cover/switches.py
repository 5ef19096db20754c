"""Clueno's switches that its set-up offers."""

from gamenight_web.page.ui.switches import Switch

STAGE = Switch(
    "stage", "The table watches", "Each turn is played out face up for everyone", default=True, symbol="drama"
)
