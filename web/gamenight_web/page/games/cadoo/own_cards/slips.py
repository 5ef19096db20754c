"""The slips that a child might make in writing an English word."""

import re
from collections.abc import Iterator

# Everyday words that no rule gets wrong the way that children do.
_TRICKY = {
    "again": "agen agane",
    "any": "eny enny",
    "because": "becos becuase",
    "been": "bene beene",
    "busy": "bizzy buzy",
    "come": "comm kome",
    "does": "duz dous",
    "enough": "enuff enogh",
    "eye": "iye eey",
    "friend": "frend freind",
    "great": "grait graet",
    "hour": "ower houre",
    "knew": "nue knue",
    "knight": "nyte knite",
    "knot": "nott knott",
    "know": "noe knoe",
    "laugh": "larf laff",
    "many": "meny menny",
    "once": "wunce onse",
    "one": "wun wone",
    "people": "peeple pepole",
    "pretty": "pritty prety",
    "said": "sed siad",
    "says": "sez sais",
    "sugar": "shugar suger",
    "sure": "shure shor",
    "their": "thier thair",
    "there": "ther thair",
    "they": "thay thei",
    "through": "thrue throo",
    "two": "tuw twoo",
    "want": "wannt whant",
    "was": "woz wos",
    "water": "worter warter",
    "were": "wer wur",
    "what": "wot whot",
    "where": "wher whair",
    "which": "wich whitch",
    "who": "hoo whoo",
    "whole": "hoal whoal",
    "women": "wimmin wimen",
    "wrap": "rapp wrapp",
    "write": "ryte wryte",
    "wrote": "roat wroat",
}

_NO_ENDING = "(?!(?:ing|ed|er|y)$)"  # before one, a double letter tells "hopping" from "hoping"
_APOSTROPHES = (("['’]", ""), ("(.)(['’])", r"\2\1"))
_SILENT_LETTERS = (
    ("^[kg]n", "n"),
    ("^wr", "r"),
    ("^wh(?=o)", "h"),
    ("^wh", "w"),
    ("^([gr])h", r"\1"),
    ("^gu(?=[aeiy])", "g"),
    ("^isl", "il"),
    ("^bui", "bi"),
    ("m[bn]$", "m"),
    ("sw(?=er$|ord)", "s"),
    ("sc(?=[ei])", "s"),
    ("st(?=le|en$)", "s"),
    ("bt", "t"),
    ("dnes", "ns"),
    ("bru(?=ary)", "bu"),
    ("tch", "ch"),
    ("dge", "ge"),
    ("ould", "oud"),
    ("eau", "u"),
)
_SOUNDS_ALIKE = (
    ("ould", "ud"),
    ("sch", "sk"),
    ("alk", "ork"),
    ("[ao]ught", "ort"),
    ("eigh", "ay"),
    ("ight$", "ite"),
    ("ie(?=[^s])", "ei"),
    ("ei", "ie"),
    (rf"([^aeiou\W\d])\1{_NO_ENDING}", r"\1"),
    ("[st]ion", "shun"),
    ("ture$", "cher"),
    ("ous$", "us"),
    ("ful$", "full"),
    ("ph", "f"),
    ("ck", "k"),
    ("(?<!e)au", "or"),
    ("ea(?!u)", "ee"),
    ("ee", "ea"),
    (r"ai(\w)$", r"a\1e"),
    (r"oa(\w)$", r"o\1e"),
    (r"oo(\w)$", r"u\1e"),
    ("(?<=[^aeiou])a([dfklmnpst])e$", r"ai\1"),
    ("(?<=[^aeiou])o([dklmnpt])e$", r"oa\1"),
    ("c(?=[eiy])", "s"),
    ("(?<=.)[iu]r(?![aeiouyr])", "er"),
    (r"(?<=\w\w[^aeiou])le$", "el"),
    (r"(?<=\w\w\w)ent$", "ant"),
    (r"(?<=\w\w\w)er$", "a"),
    (r"(?<=\w\w[^aeiou])[ao](?=[^aeiouy])", "e"),
    (f"(?<=[^aeiou][aeiou])([lmnprst]){_NO_ENDING}(?=[aeiou].)", r"\1\1"),
    (r"(?<=\w\w[^aeiou])y$", "ey"),
)


def slips(word: str) -> Iterator[str]:
    """The likeliest first, and slips of the pen last. Some may be the word itself, or another real one."""
    small = word[:1].lower() + word[1:]
    for slip in _of(small):
        yield slip if small == word else slip[:1].upper() + slip[1:]


def _of(word: str) -> Iterator[str]:
    yield from _TRICKY.get(word, "").split()
    for pattern, replacement in (*_APOSTROPHES, *_SILENT_LETTERS, *_SOUNDS_ALIKE):
        yield re.sub(pattern, replacement, word, count=1)
    middle = max(1, len(word) // 2)
    if middle + 2 < len(word) and word[middle : middle + 2].isalpha():
        yield word[:middle] + word[middle : middle + 2][::-1] + word[middle + 2 :]
    for at in (len(word) - 1, middle - 1):
        if word[at].isalpha():
            yield word[: at + 1] + word[at].lower() + word[at + 1 :]
