"""Who's playing, and its sheets: what is stored, the address and the taps of each."""

from tests.page.households import at_home, family

SOFA, TRAIN = "?game=cadoo#new", "?game=clueno#new"


def people_scenes(names):
    five, crowd = at_home(family(5, names), 3, rivals=("bolt", "sprocket")), family(16, names)
    return {
        "sofa-first": ({}, SOFA),
        "sofa": (five, SOFA),
        "sofa-teams": (at_home(crowd[:5]), SOFA),
        "sofa-crowded": (at_home(crowd), SOFA),
        "sofa-together": (at_home(crowd[:7], way="together"), SOFA),
        "sofa-options": (five, SOFA, ("options",)),
        "teams": (at_home(crowd[:7]), SOFA, ("teams",)),
        "teams-too-few": (at_home(crowd[:7]), SOFA, ("teams", "team-count 2")),
        "team-names": (at_home(crowd[:7]), SOFA, ("teams", "names")),
        "moods": ({}, SOFA, ("moods",)),
        "everyone": (at_home(crowd, 9), SOFA, ("everyone",)),
        "person": (five, SOFA, ("person ada", "face panda")),
        "person-new": (five, TRAIN, ("newcomer",)),
        "train-first": ({}, TRAIN),
        "train": (five, TRAIN),
        "train-options": (five, TRAIN, ("options",)),
    }
