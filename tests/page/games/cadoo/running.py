"""A Phone on which a card has just been started."""

from tests.page.playing import resume
from tests.page.saves import cadoo, card_of

ACT = card_of("act", 1)


def running(card=ACT, **options):
    phone = resume(cadoo(card=card, **options))
    phone.tap("play start")
    return phone
