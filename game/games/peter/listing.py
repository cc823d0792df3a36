"""What the box knows of Black Peter without loading its code."""

import re

from ...typed_text import is_date
from .. import Listing

LISTINGS = (
    Listing(
        "peter",
        "peter",
        variants={
            "classic": ("KH", "KD", "BP"),
            "animals": ("lion-1", "turtle-1", "octopus-1", "BP"),
            "animals-small": ("frog-1", "BP"),
            "colours": ("red-1", "yellow-1", "blue-1"),
            "numbers": ("3-numeral", "3-dots"),
            "letters": ("a-capital", "a-small"),
            "words": ("fox-1", "fox-word"),
            "jack": ("7H", "7D", "JS"),
            "vieux-garcon": ("2C", "2S", "JS"),
            "old-maid": ("5H", "5C", "QS"),
            "babanuki": ("AD", "AS", "JOKER"),
            "jijinuki": ("3D", "3C", ""),
        },
        seats=range(2, 7),
        usual_seats=3,
        youngest=3,
        minutes=3,
        options={"pairs": ("auto", "manual"), "device": ("pass", "flat"), "small": ("0", "1")},
        habits=("pairs",),
        switches=("coach", "tap_twice"),
        extras={
            "puzzle": lambda value: re.fullmatch("today|practice-[1-5]", value) or is_date(value),
            "friend": lambda marks: re.fullmatch("[01]{5}", marks),
        },
        fragments=("watch",),
        look_alikes=("jack", "vieux-garcon", "old-maid", "babanuki", "jijinuki"),
        for_a_class={"pairs": "manual"},
        for_small_children={"variant": "animals-small", "level": "easy", "pairs": "manual"},
        small_decks=("animals-small", "colours", "numbers", "letters", "words"),
        takes_own_decks=True,
    ),
)
