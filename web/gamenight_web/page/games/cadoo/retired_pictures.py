"""Pictures that no card shows any more. An old save may still hold a card that did."""

_NAMES = """
    adhesive-bandage angry-face ballet-shoes baseball books boomerang carousel-horse chess-pawn chopsticks
    compass crystal-ball dashing-away donkey eagle eight-thirty face-blowing-a-kiss fallen-leaf farmer
    fax-machine fearful-face fireworks five-thirty flag-in-hole flatbread floppy-disk footprints four-thirty
    globe-with-meridians green-apple green-circle green-square hamster high-heeled-shoe hot-beverage hot-face
    hot-pepper ice-cream infinity jar kiwi-fruit label left-right-arrow low-battery martial-arts-uniform
    musical-note national-park newspaper ok-hand one-piece-swimsuit orange-circle ox oyster passenger-ship
    person-golfing person-in-lotus-position poodle potted-plant purple-circle purple-square radio rat razor
    red-triangle rescue-workers-helmet ring-buoy school screwdriver seedling seven-thirty shorts
    smiling-face-with-hearts snow-capped-mountain snowman speaker-high-volume sunrise ten-oclock thermometer
    tropical-fish tulip turkey umbrella-on-ground wind-face wing woman wrench yawning-face
"""
RETIRED_PICTURES = frozenset(_NAMES.split())
